import { expect } from '@playwright/test';
import { corridor, expectLevel, serveCorridors, SMALL } from './support/corridor-level.ts';
import { test } from './support/game.ts';

test.use({ viewport: SMALL.viewport });
test.beforeEach(({ page }) => serveCorridors(page));

test('a still covers a slow change of level, and a card names a new chapter @slow', async ({
  game,
  page,
}) => {
  await game.open('?level=moth');
  let arrive = async () => {};
  await page.route('**/second-heartbeat.json', (route) => {
    arrive = () => route.fulfill({ json: corridor('second-heartbeat') });
  });
  await game.press('Levels');
  await page.getByRole('button', { name: /Second Heartbeat/ }).click();
  await expect(page.getByText('Docking…').first()).toBeVisible();
  await expect(page.locator('.still')).toHaveCSS('opacity', '1');
  await arrive();
  await expect(page.locator('.chapter-card')).toHaveText('Chapter 2Other Voices');
  await game.click(3, 2);
  // A check that retries would pass when the cards' own time is up.
  expect(await page.locator('.chapter-card, .log-card').count()).toBe(0);
  await game.expectRestingOn(3, 2);
  await expect(page.locator('.still')).toHaveCount(0);
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`restarts leave one still that takes no click, with motion: ${reducedMotion} @slow`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await game.open('?level=moth');
    await expect(page.locator('#loading')).toHaveCount(0);
    const seen = await page.evaluate(async () => {
      for (let i = 0; i < 3; i++) dispatchEvent(new KeyboardEvent('keydown', { key: 'r' }));
      const stills = document.querySelectorAll('.still');
      const { x, y } = lostAstronaut.tileToScreen(3, 2);
      const hit = document.elementFromPoint(x, y)?.id;
      for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      return { stills: stills.length, hit, isFading: stills[0].isConnected };
    });
    expect(seen).toEqual({ stills: 1, hit: 'stage', isFading: reducedMotion !== 'reduce' });
    await expect(page.locator('.still')).toHaveCount(0);
    await expectLevel(page, 'moth');
  });
}
