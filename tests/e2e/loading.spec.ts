import { readdirSync, readFileSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { expect, test as plainTest } from '@playwright/test';
import sirv from 'sirv';
import { expectLevel, SMALL } from './support/corridor-level.ts';
import { test } from './support/game.ts';
import { DIST, serveBuild } from './support/server.ts';

plainTest.use(SMALL);

plainTest('the bar follows Phaser’s bytes from a host that zips them @slow', async ({ page }) => {
  const name = readdirSync(`${DIST}/assets`).find((file) => file.startsWith('phaser'));
  const code = readFileSync(`${DIST}/assets/${name}`);
  const zipped = gzipSync(code);
  const files = sirv(DIST);
  let sendRest = () => {};
  const server = createServer((request, response) => {
    if (!request.url?.includes('phaser')) return files(request, response);
    response.writeHead(200, { 'content-encoding': 'gzip', 'content-length': zipped.length });
    response.write(zipped.subarray(0, zipped.length / 2));
    sendRest = () => response.end(zipped.subarray(zipped.length / 2));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const { port } = server.address() as AddressInfo;
  await page.goto(`http://127.0.0.1:${port}/`, { waitUntil: 'commit' });
  await expect(page.getByRole('img', { name: 'Lost Astronaut' })).toBeVisible();
  const bar = page.getByRole('progressbar', { name: 'Loading' });
  const share = () => bar.evaluate((progress: HTMLProgressElement) => progress.position);
  await expect.poll(share).toBeGreaterThan(0.35);
  expect(await share()).toBeLessThan(0.65);
  sendRest();
  await expectLevel(page, 'thaw');
  await expect(page.locator('#loading')).toHaveCount(0);
  server.close().closeAllConnections();
});

for (const file of ['phaser-*.js', 'index-*.js', 'index-*.css']) {
  plainTest(`when ${file} fails to arrive, Retry starts the game @slow`, async ({ page }) => {
    const server = await serveBuild();
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 503 }), { times: 1 });
    await page.goto(`${server.url}?level=moth`);
    await expect(page.getByRole('alert').first()).toContainText(
      new RegExp(`did not arrive.*${file.replace('*', '.+')} could not be loaded`),
    );
    await page.getByRole('button', { name: 'Retry' }).click();
    await expectLevel(page, 'moth');
    server.close();
  });
}

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test('without JavaScript, the page says what it needs @slow', async ({ game, page }) => {
    await page.goto(game.url);
    await expect(page.locator('noscript .title')).toBeVisible();
    await expect(page.getByRole('progressbar')).toBeHidden();
  });
});
