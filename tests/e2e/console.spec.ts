import { expect } from '@playwright/test';
import { test, type Game } from './support/game.ts';

const crosses = async (game: Game, x: number, y: number) =>
  (await game.snapshot()).route.cells.some((cell: any) => cell.x === x && cell.y === y);

test.beforeEach(async ({ game, page }) => {
  await game.open('?level=halcyon');
  await page.keyboard.press('Backquote');
  await expect(page.getByRole('complementary')).toBeVisible();
  await game.frames(2);
});

test('Reset, pressed straight from a typed cost, puts the field back too @slow', async ({
  game,
  page,
}) => {
  const field = page.getByLabel('Deck plating', { exact: true });
  await field.fill('2');
  await game.press('Reset');
  await expect(field).toHaveValue('1');
});

test('painting bends the route within a frame; undo, redo and reset follow', async ({
  game,
  page,
}) => {
  await game.press('Target');
  await game.click(33, 13);
  await game.press('Wall');
  expect(await crosses(game, 18, 23)).toBe(true);
  await game.drag([16, 23], [20, 23]);
  await game.frames(1);
  expect([await crosses(game, 18, 23), await crosses(game, 33, 13)]).toEqual([false, true]);

  for (const [button, cost] of [
    ['Undo', 0.5],
    ['Redo', Infinity],
    ['Reset', 0.5],
  ] as const) {
    await page.getByRole('complementary').getByRole('button', { name: button }).click();
    expect([await game.costAt(16, 23), await game.costAt(19, 23)]).toEqual([cost, cost]);
  }
});

test('a moving astronaut takes the new route', async ({ game }) => {
  await game.click(21, 11);
  await game.press('Wall');
  await game.click(17, 12);
  await game.frames(1);
  expect([(await game.snapshot()).moving, await crosses(game, 17, 12)]).toEqual([true, false]);
  await game.expectRestingOn(21, 11);
});

test('typed costs apply, and bad ones are refused beside their field', async ({ game, page }) => {
  const tube = page.getByLabel('Vacuum tube');
  await tube.fill('-2');
  await tube.press('Enter');
  await expect(tube).toHaveAccessibleDescription(/above 0, not -2/);
  expect(await game.costAt(18, 4)).toBe(0.5);
  await tube.fill('8');
  await tube.press('Enter');
  await expect(tube).toHaveAccessibleDescription('');
  expect(await game.costAt(18, 4)).toBe(8);
  await page.getByRole('complementary').getByRole('button', { name: 'Undo' }).click();
  await expect(tube).toHaveValue('0.5');

  await page.getByLabel('Brush cost').fill('2,5');
  await game.click(7, 12);
  expect(await game.costAt(7, 12)).toBe(2.5);
  await page.getByLabel('Brush cost').fill('0.14');
  await game.click(8, 12);
  await expect(page.getByLabel('Brush cost')).toHaveAccessibleDescription(/steps of 0.1/);
  expect(await game.costAt(8, 12)).toBe(1);
});

test('a new route rewrites only the figures that change @slow', async ({ game, page }) => {
  await game.hover(7, 12);
  const readout = page.locator('#console .readout').first();
  await readout
    .locator('dt')
    .first()
    .evaluate((term) => (term.textContent = 'Coût'));
  await game.hover(8, 12);
  await expect(readout).toContainText(/^Coût3Closed/);
});

test('nobody is walled in, and closing the console gives the click back', async ({
  game,
  page,
}) => {
  await game.press('Wall');
  await game.drag([4, 12], [6, 12]);
  await expect(page.locator('#notice')).toContainText('wall in');
  const costs = await Promise.all([4, 5, 6].map((x) => game.costAt(x, 12)));
  expect(costs).toEqual([Infinity, 1, Infinity]);
  await game.press('Nav console');
  await game.frames(3);
  await game.click(5, 11);
  await game.expectRestingOn(5, 11);
});
