import type { Browser } from 'puppeteer-core';
import type { Screen, Tab } from './tab.ts';

/** A new tab of a browser that Puppeteer has launched. Closing it closes the browser. */
export async function tabOf(browser: Browser, { pixelRatio, ...size }: Screen): Promise<Tab> {
  const page = await browser.newPage();
  await page.setViewport({ ...size, deviceScaleFactor: pixelRatio });
  const errors: string[] = [];
  const requests: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('request', (request) => requests.push(request.url()));
  return {
    browser: await browser.version(),
    goto: (url) => page.goto(url, { timeout: 60_000 }),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    moveMouse: (x, y) => page.mouse.move(x, y),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    errors: async () => errors,
    requests: async () => requests,
    close: () => browser.close(),
  };
}
