import { expect } from '@playwright/test';
import { Station } from '../../src/station/station.ts';
import { shippedLevel } from '../support/levels.ts';
import { serveCorridors } from './support/corridor-level.ts';
import { test } from './support/game.ts';

test.beforeEach(({ game }) => game.open('?level=moth'));

test('a doomed move is warned of, the loss says why, and a hint says how far to undo', async ({
  game,
  page,
}) => {
  await game.hover(27, 4);
  await expect(page.locator('#label')).toContainText('Okafor walks into the radiation');
  for (const [x, y] of [
    [27, 4],
    [3, 6],
  ]) {
    await game.click(x, y);
    await page.keyboard.press('Space');
  }
  await expect(page.getByRole('alert')).toContainText('Okafor did not make it');
  await page.keyboard.press('h');
  await expect(page.locator('#advice')).toContainText('no win from here. Undo 2 moves');
  await game.press('Undo that move');
  await expect(page.locator('#advice')).toContainText('Undo one move');
  await game.press('Undo');
  expect(await game.snapshot()).toMatchObject({
    status: 'playing',
    used: 0,
    crew: [{ status: 'asleep' }],
  });
  await game.press('Hint');
  await expect(page.locator('#advice')).toContainText('Make the leak’s room dark');
  await game.press('Hint');
  await expect(page.locator('#advice')).toContainText('Take the cell out');
});

test('the first hint tells the idea only while it can still be used @slow', async ({
  game,
  page,
}) => {
  await game.click(27, 4);
  await page.keyboard.press('Space');
  await game.press('Hint');
  await expect(page.locator('#advice')).toContainText('no win from here');
  await game.press('Undo');
  await game.press('Wait');
  await game.press('Hint');
  await expect(page.locator('#advice')).toContainText('Make the leak’s room dark');
});

test('the Nav console’s button stays under the mouse, and shuts it again @slow', async ({
  game,
  page,
}) => {
  const { x, y } = (await page.getByRole('button', { name: 'Nav console' }).boundingBox())!;
  await page.mouse.click(x + 20, y + 20);
  await expect(page.locator('#console')).toBeVisible();
  await page.mouse.click(x + 20, y + 20);
  await expect(page.locator('#console')).toBeHidden();
  expect((await game.snapshot()).used).toBe(0);
});

test('a mouse left on a socket does not preview undoing what it has just done', async ({
  game,
  page,
}) => {
  await game.click(20, 4);
  await page.keyboard.press('Space');
  await game.frames(2);
  await expect(page.locator('#label')).toBeHidden();
  await game.hover(21, 4);
  await game.hover(20, 4);
  await expect(page.locator('#label')).toContainText('Plug the cell in');
});

test('a wait costs its air, and an edited run says that it earns no medal', async ({
  game,
  page,
}) => {
  await page.keyboard.press('Space');
  await game.rest();
  expect((await game.snapshot()).used).toBe(2);
  await page.keyboard.press('Backquote');
  await game.press('Tube');
  await game.frames(3);
  await game.click(6, 4);
  await expect(page.locator('#used')).toContainText('no medal');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('a first tap previews, a second goes, and a third skips', async ({ game, page }) => {
    const { x, y } = await game.pointAt(20, 4);
    await page.touchscreen.tap(x, y);
    await expect(page.locator('#label')).toContainText('Take the cell out · −22.0');
    expect((await game.snapshot()).moving).toBe(false);
    await page.touchscreen.tap(x, y);
    expect((await game.snapshot()).moving).toBe(true);
    await page.touchscreen.tap(x, y);
    expect(await game.snapshot()).toMatchObject({ moving: false, used: 22, carrying: true });
  });

  test('a tap squarely on a lift does not pick the socket beside it @slow', async ({
    game,
    page,
  }) => {
    await game.open('?level=night-shift');
    const { shafts, fixtures, width, deckHeight } = new Station(shippedLevel('night-shift'));
    const lift = shafts
      .flatMap(({ top, bottom }) => [top, bottom])
      .find((end) => fixtures.some(({ cell }) => [1, width].includes(Math.abs(cell - end))))!;
    const row = Math.floor(lift / width);
    const { x, y } = await game.pointAt(
      lift % width,
      row % deckHeight,
      Math.floor(row / deckHeight),
    );
    await page.touchscreen.tap(x, y);
    await expect(page.locator('#label')).toContainText('Lift needs power');
  });
});

test('Enter takes a hint to wait or to undo, which counts down @slow', async ({ game, page }) => {
  // The sleeper is safe only if woken after one wait.
  const decks = [{ map: ['######', '#@K!P#', '######'] }];
  await serveCorridors(page, { decks, period: 12, air: 30, par: undefined });
  await game.open('?level=thaw');
  const advice = page.locator('#advice');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('h');
  await expect(advice).toContainText('Hint: Wait');
  await page.keyboard.press('Enter');
  await game.expectRestingOn(1, 1);
  expect((await game.snapshot()).used).toBe(2);

  for (let waits = 0; waits < 13; waits++) {
    await page.keyboard.press('Space');
    await game.rest();
  }
  await page.keyboard.press('h');
  await expect(advice).toContainText(/Undo \d+ moves/);
  const moves = Number(/\d+/.exec((await advice.textContent())!));
  await page.keyboard.press('Enter');
  await expect(advice).toContainText(`Undo ${moves - 1} moves`);
  for (let left = moves - 1; left > 0; left--) await page.keyboard.press('Enter');
  await expect(advice).toContainText('There is a win from here');
});
