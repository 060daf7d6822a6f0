// The built library, as its users get it.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';
import { build } from 'vite';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** A module that imports the library from `source`, and passes its findings to `report`. */
const program = (source: string, report: string) => `
  import { Grid, Pathfinder, smoothPath } from '${source}';
  const grid = new Grid({ width: 3, height: 2, costs: [1, 5, 1, 1, 1, 1] });
  const { nodes } = new Pathfinder(grid).find(0, 2);
  ${report}(JSON.stringify({ nodes, end: smoothPath(grid, nodes).at(-1) }));`;

const FINDINGS = { nodes: [0, 4, 2], end: { x: 2.5, y: 0.5 } };

/** `library` is its URL, on a server from which an empty page is already open. */
const test = base.extend<{ library: string }>({
  async library({ page }, use) {
    const files = sirv(`${ROOT}/lib`);
    const server = createServer((request, response) =>
      files(request, response, () => void response.setHeader('Content-Type', 'text/html').end()),
    ).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    await page.goto(origin);
    await use(`${origin}/pathfinding/index.js`);
    server.close().closeAllConnections();
  },
});

test('the library works in Node, under its package name', () => {
  const code = program('lost-astronaut/pathfinding', 'console.log');
  const options = { cwd: ROOT, encoding: 'utf8' } as const;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', code], options);
  expect(JSON.parse(output)).toEqual(FINDINGS);
});

test('the library works in a page, with no bundler', async ({ page, library }) => {
  await page.addScriptTag({ type: 'module', content: program(library, 'document.body.append') });
  await expect(page.locator('body')).toHaveText(JSON.stringify(FINDINGS));
});

test('the library works in a worker', async ({ page, library }) => {
  const message = await page.evaluate(
    (code) =>
      new Promise<string>((resolve, reject) => {
        const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
        const worker = new Worker(url, { type: 'module' });
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = (event) => reject(new Error(event.message ?? 'The worker did not load'));
      }),
    program(library, 'postMessage'),
  );
  expect(JSON.parse(message)).toEqual(FINDINGS);
});

test('Grid, Pathfinder and smoothPath bundle to under 20 kB gzipped', async () => {
  const entry = '\0entry';
  const source = `import { Grid, Pathfinder, smoothPath } from '/lib/pathfinding/index.js';
    console.log(Grid, Pathfinder, smoothPath);`;
  const result = await build({
    configFile: false,
    logLevel: 'silent',
    root: ROOT,
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === entry ? id : undefined),
        load: (id) => (id === entry ? source : undefined),
      },
    ],
    build: { write: false, rolldownOptions: { input: entry } },
  });
  if (!('output' in result)) throw new Error('Vite made no single bundle');
  expect(result.output).toHaveLength(1);
  const { code } = result.output[0];
  const bytes = gzipSync(code).length;
  console.log(`Grid, Pathfinder and smoothPath: ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThan(20_000);
  expect(code).toContain('smoothPath');
});
