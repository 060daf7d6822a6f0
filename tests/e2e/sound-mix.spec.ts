import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';

declare const studio: typeof import('./support/sound-measurement.ts');

test.beforeEach(async ({ page }) => {
  const entry = fileURLToPath(new URL('support/sound-measurement.ts', import.meta.url));
  const [{ output }]: any = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'studio', formats: ['iife'] } },
  });
  await page.addScriptTag({ content: output[0].code });
});

// Levels are in decibels below full scale.
test('every cue is audible and quiet, and dies away @slow', async ({ page }) => {
  const cues = await page.evaluate(() => studio.cues());
  expect(cues.length).toBeGreaterThan(30);
  for (const { name, peak, offset, tail } of cues) {
    expect(peak, name).toBeGreaterThan(-40);
    expect(peak, name).toBeLessThan(-6);
    expect(offset, name).toBeLessThan(-70);
    expect(tail, name).toBeLessThan(-65);
  }
});

test('every theme is soft at ease, and louder and brighter on the last breath @slow', async ({
  page,
}) => {
  for (const theme of [0, 1, 2, 3]) {
    const calm = await page.evaluate((theme) => studio.score(theme, 0), theme);
    const tense = await page.evaluate((theme) => studio.score(theme, 1), theme);
    expect(calm.rms).toBeGreaterThan(-42);
    expect(calm.rms).toBeLessThan(-30);
    expect(tense.rms).toBeGreaterThan(calm.rms + 1);
    expect(tense.brightness).toBeGreaterThan(calm.brightness + 1);
  }
});

test('all the cues at once, at full volume, do not clip @slow', async ({ page }) => {
  const { peak } = await page.evaluate(() => studio.everythingAtOnce());
  expect(peak).toBeGreaterThan(-10);
  expect(peak).toBeLessThan(0);
});
