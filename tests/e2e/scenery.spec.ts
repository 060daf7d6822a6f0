import { expect, type Page } from '@playwright/test';
import { test } from './support/game.ts';

/** The pixels of a strip down the canvas's left edge, which is all sky. */
const skyOf = (page: Page): Promise<number[]> =>
  page
    .locator('#stage')
    .evaluate((canvas: HTMLCanvasElement) => [
      ...canvas.getContext('2d')!.getImageData(0, 0, 8, canvas.height).data,
    ]);

async function hueOf(page: Page): Promise<string> {
  const sums = [0, 0, 0, 0];
  (await skyOf(page)).forEach((value, i) => (sums[i % 4] += value));
  const [red, green, blue] = sums;
  if (red > green && red > blue) return 'wine';
  return blue > 1.5 * green ? 'blue' : 'green';
}

test('the sky follows the chapter, and the editor’s choice @slow', async ({ game, page }) => {
  await game.open('?level=moth');
  await expect.poll(() => hueOf(page)).toBe('green');
  await game.press('Levels');
  await page.getByRole('button', { name: /^Level editor/ }).click();
  await game.press('New level');
  await expect.poll(() => hueOf(page)).toBe('blue');
  await game.press('Level');
  await page.getByLabel('Theme').selectOption('eclipse');
  await expect.poll(() => hueOf(page)).toBe('wine');
  await page.reload();
  await expect.poll(() => hueOf(page)).toBe('wine');
});

test('stars keep still under reduced motion, and only then @slow', async ({ game, page }) => {
  // Along the top, where the gauges lie over the sky and the station never does.
  const stars = () =>
    page.locator('#stage').evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, 50);
      return data.reduce((sum, value, i) => (sum + value * i) % 1e9, 0);
    });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open('?level=thaw');
  await game.frames(10);
  const still = await stars();
  await game.frames(20);
  expect(await stars()).toBe(still);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.frames(2);
  const moving = await stars();
  await expect.poll(stars).not.toBe(moving);
});
