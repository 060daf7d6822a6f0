import { expect } from '@playwright/test';
import { serveCorridors, win } from './support/corridor-level.ts';
import { test } from './support/game.ts';

test('level 1 opens in the dark, with its log, and neither blocks the first move', async ({
  game,
  page,
}) => {
  await serveCorridors(page, { log: 'Good morning.' });
  await game.open();
  await expect(page.locator('#darkness')).toBeVisible();
  await expect(page.locator('.log-card')).toContainText('Good morning.');
  await game.click(3, 2);
  // A check that retries would pass when the log's own time is up.
  expect(await page.locator('.log-card').count()).toBe(0);
  await game.expectRestingOn(3, 2);
  await expect(page.locator('#darkness')).toHaveCount(0);
});

test('the log stands where it hides nobody @slow', async ({ game, page }) => {
  for (const id of ['spill', 'head-start', 'after-you']) {
    await game.open(`?level=${id}`);
    const card = (await page.locator('.log-card').boundingBox())!;
    const { astronaut, crew } = await game.snapshot();
    for (const { x, y } of [astronaut, ...crew]) {
      const point = await game.pointAt(Math.floor(x), Math.floor(y));
      const [across, down] = [point.x - card.x, point.y - card.y];
      const isHidden = across > 0 && across < card.width && down > 0 && down < card.height;
      expect(isHidden, `${id}: (${x}, ${y})`).toBe(false);
    }
  }
});

test('par shows only after a win, and the story passes by a side trip @slow', async ({
  game,
  page,
}) => {
  await serveCorridors(page);
  await game.open('?level=same-again');
  await expect(page.locator('#used')).toHaveText('Used 0.0');
  await expect(await win(game)).toContainText('Side trip: Upstairs');
  await game.press('Try again');
  await expect(page.locator('#used')).toHaveText('Used 0.0 · Par 5.0');
  await (await win(game)).getByRole('button', { name: 'Next level' }).click();
  await expect(page).toHaveURL(/level=spacewalk$/);
});

test('the reveal plays before the scores @slow', async ({ game, page }) => {
  await serveCorridors(page, { ending: 'Welcome back, Dispatch.' });
  await game.open('?level=after-you');
  const dialog = await win(game);
  const next = dialog.getByRole('button', { name: 'Next level' });
  await expect(dialog.getByRole('img', { name: 'Signed, Dispatch' })).toHaveCount(4);
  await expect(next).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(next).toBeFocused();
});

test('a mount previews everyone’s route, and the Janitor can win @slow', async ({ game, page }) => {
  await game.open('?level=spill');
  const tags = page.locator('#tags');
  await expect(tags).toContainText('leak 15.4, safe 18');
  await game.click(5, 6);
  await game.rest();
  await expect(page.locator('#held')).toHaveText('Plate in hand');
  await expect(page.locator('#held')).toHaveAttribute('data-item', 'Plate');
  await game.hover(10, 4);
  await expect(page.locator('#label')).toContainText('Delays the Janitor by 3.9');
  await expect(tags).toContainText('clean in 19.8');
  await page.mouse.move(0, 0);
  await expect(async () => {
    await page.keyboard.press('Space');
    expect((await game.snapshot()).status).toBe('lost');
  }).toPass({ intervals: [50], timeout: 30_000 });
  await expect(page.getByRole('alert')).toContainText('The Janitor put the pod away');
});
