import { gzipSync } from 'node:zlib';
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from './support/game.ts';
import { DIST } from './support/server.ts';

test('a first visit fetches at most 600 kB gzipped before play, and no file twice', async ({
  game,
  page,
}) => {
  const urls: string[] = [];
  page.on('request', (request) => urls.push(request.url()));
  // Routing turns the cache off, so a second request for a file would be a second download.
  await page.route('**/*', (route) => route.continue());
  await game.open();
  const files = urls
    .filter((url) => url.startsWith(game.url))
    .map((url) => url.slice(game.url.length) || 'index.html')
    .filter((file) => file !== 'icon.svg');
  // The browser fetches these for itself, as often as it likes, and not always in the page's sight.
  const fetched = [...files, 'icon.svg', 'manifest.webmanifest'];
  const bytes = fetched.reduce(
    (sum, file) => sum + gzipSync(readFileSync(`${DIST}/${file}`)).length,
    0,
  );
  console.log(`First load: ${Math.round(bytes / 1000)} kB gzipped`);
  expect(bytes).toBeLessThanOrEqual(600_000);
  expect(files).toEqual([...new Set(files)]);
  expect(files).toContainEqual(expect.stringContaining('phaser'));
  for (const loadedOnUse of ['nav-console', 'custom-levels']) {
    expect(readdirSync(`${DIST}/assets`).join()).toContain(loadedOnUse);
    expect(files.join()).not.toContain(loadedOnUse);
  }
});
