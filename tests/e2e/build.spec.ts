import { gzipSync } from 'node:zlib';
import { expect, type Response } from '@playwright/test';
import { test } from './game.ts';

test('the first load is at most 550 kB gzipped, without the Nav console', async ({
  game,
  page,
}) => {
  const responses: Response[] = [];
  page.on('response', (response) => responses.push(response));
  await game.open();
  const bodies = await Promise.all(responses.map((response) => response.body()));
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  console.log(`First load: ${Math.round(bytes / 1000)} kB gzipped`);
  expect(bytes).toBeLessThanOrEqual(550_000);
  expect(responses.map((response) => response.url()).join()).not.toContain('nav-console');
});
