import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants } from 'node:fs';
import { expect, test } from '@playwright/test';

const PLAY = ['lib/cli/main.js', 'play', '--port'];

test('the built command serves the game on loopback, and names a taken port', async ({ page }) => {
  const server = spawn(process.execPath, [...PLAY, '0']);
  try {
    const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(
      String(await once(server.stdout, 'data')),
    )!;
    await page.goto(url);
    await expect(page.getByRole('heading', { name: 'Thaw' })).toBeVisible();
    expect((await page.request.get(`${url}..%2fpackage.json`)).status()).toBe(404);
    const second = spawnSync(process.execPath, [...PLAY, port], { encoding: 'utf8' });
    expect([second.status, second.stderr]).toEqual([
      2,
      expect.stringContaining(`${port} is taken`),
    ]);
  } finally {
    server.kill();
  }
});

test('a build leaves the command ready to run, as npx needs in a checkout', () => {
  expect(() => accessSync('lib/cli/main.js', constants.X_OK)).not.toThrow();
});
