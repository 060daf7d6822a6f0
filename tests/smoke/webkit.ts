// Playwright drives only its own patched WebKit. WebKitGTK, which shares Safari's engine, speaks the
// W3C WebDriver protocol, and needs a display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { findBrowser } from '../e2e/support/find-browser.ts';
import type { OpenTab, Screen } from './tab.ts';
import { until } from './until.ts';

const driverPath = findBrowser({
  name: 'WebKitGTK driver',
  setting: 'WEBKIT_DRIVER_PATH',
  commands: ['WebKitWebDriver'],
  places: [],
  debianPackage:
    'webkit2gtk-driver dbus-x11 gstreamer1.0-plugins-base gstreamer1.0-plugins-good libgl1-mesa-dri',
});

const xvfbPath = findBrowser({
  name: 'xvfb-run',
  setting: 'XVFB_RUN_PATH',
  commands: ['xvfb-run'],
  places: [],
  debianPackage: 'xvfb xauth',
});

const browserPath = findBrowser({
  name: 'WebKitGTK MiniBrowser',
  setting: 'WEBKIT_PATH',
  commands: ['MiniBrowser'],
  places: ['lib/x86_64-linux-gnu', 'lib/aarch64-linux-gnu', 'libexec'].map(
    (folder) => `/usr/${folder}/webkit2gtk-4.1/MiniBrowser`,
  ),
  debianPackage: 'webkit2gtk-driver',
});

/** Runs once a page has loaded. An exception before that stops the game from starting at all. */
const RECORD_ERRORS = `
  const errors = (window.recordedErrors = []);
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  console.error = (...parts) => errors.push(parts.join(' '));`;

export const openTab: OpenTab = async (screen) => {
  const driver = await startDriver(screen);
  try {
    const args = ['--automation'];
    const { sessionId, capabilities } = await driver.send('POST', '/session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { binary: browserPath, args } } },
    });
    const send = (method: string, path: string, body?: object) =>
      driver.send(method, `/session/${sessionId}${path}`, body);
    const evaluate = (script: (...args: any[]) => unknown, ...args: unknown[]) =>
      send('POST', '/execute/sync', { script: `return (${String(script)})(...arguments)`, args });
    const mouse = (x: number, y: number, ...presses: string[]) => {
      const actions = [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        ...presses.map((type) => ({ type, button: 0 })),
      ];
      return send('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    };
    // WebDriver reports neither errors nor requests, so each page is asked for its own before it is left.
    const earlier = { errors: [] as string[], requests: [] as string[] };
    const errors = async (): Promise<string[]> => [
      ...earlier.errors,
      ...(await evaluate(() => (window as any).recordedErrors ?? [])),
    ];
    const requests = async (): Promise<string[]> => [
      ...earlier.requests,
      ...(await evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))),
    ];

    const toolbar = await evaluate(() => outerHeight - innerHeight);
    await send('POST', '/window/rect', { width: screen.width, height: screen.height + toolbar });
    return {
      browser: `WebKitGTK ${capabilities.browserVersion}`,
      async goto(url) {
        Object.assign(earlier, { errors: await errors(), requests: await requests() });
        await send('POST', '/url', { url });
        await send('POST', '/execute/sync', { script: RECORD_ERRORS, args: [] });
      },
      evaluate,
      moveMouse: (x, y) => mouse(x, y),
      click: (x, y) => mouse(x, y, 'pointerDown', 'pointerUp'),
      screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
      errors,
      requests,
      close: () => send('DELETE', '').finally(driver.stop),
    };
  } catch (error) {
    driver.stop();
    throw error;
  }
};

/** Starts WebKitWebDriver on a virtual display of its own. */
async function startDriver({ width, height, pixelRatio }: Screen) {
  const port = await freePort();
  const display = `-screen 0 ${(width + 200) * pixelRatio}x${(height + 200) * pixelRatio}x24`;
  const child = spawn(
    xvfbPath,
    ['--auto-servernum', '-s', display, driverPath, '--host=127.0.0.1', `--port=${port}`],
    {
      // In a process group of its own, so that the display and the browser end with it.
      detached: true,
      stdio: 'ignore',
      env: {
        ...process.env,
        GDK_BACKEND: 'x11',
        GDK_SCALE: String(pixelRatio),
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
        WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
      },
    },
  );
  const stop = () => {
    process.off('exit', stop);
    if (child.exitCode === null) process.kill(-child.pid!);
  };
  process.on('exit', stop);

  const send = async (method: string, path: string, body?: object): Promise<any> => {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await until('WebKitWebDriver answers', () => send('GET', '/status').catch(() => false));
  return { send, stop };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

// Node runs no exit listener when a signal ends it, and the display would outlive the test.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
