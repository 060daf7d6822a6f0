import { expect, type Page } from '@playwright/test';
import { test } from './support/game.ts';

const [CTRL, SHIFT] = [2, 8];

/** Playwright's own keyboard has only the US layout. */
async function strike(page: Page, key: string, code: string, modifiers = 0) {
  const devtools = await page.context().newCDPSession(page);
  const text = modifiers & CTRL ? '' : key;
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers, text });
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code, modifiers });
}

test('letter keys, undo and redo work on a Russian layout @slow', async ({ game, page }) => {
  await game.open('?level=halcyon');
  const { astronaut } = await game.snapshot();
  await game.click(8, 11);
  await game.expectRestingOn(8, 11);
  await strike(page, 'я', 'KeyZ');
  await game.expectRestingOn(Math.floor(astronaut.x), Math.floor(astronaut.y));

  await strike(page, 'ё', 'Backquote');
  await game.press('Wall');
  await game.click(7, 12);
  expect(await game.costAt(7, 12)).toBe(Infinity);
  await strike(page, 'я', 'KeyZ', CTRL);
  expect(await game.costAt(7, 12)).toBeLessThan(Infinity);
  await strike(page, 'Я', 'KeyZ', CTRL | SHIFT);
  expect(await game.costAt(7, 12)).toBe(Infinity);

  await strike(page, 'й', 'KeyQ');
  await expect(page.locator('#cursor')).toBeVisible();
});

test('the Hungarian 0 is typed in a field, and leaves the console open @slow', async ({
  game,
  page,
}) => {
  await game.open('?level=halcyon');
  await game.press('Nav console');
  const field = page.getByRole('complementary').getByRole('textbox').first();
  await field.fill('1');
  await strike(page, '0', 'Backquote');
  await expect(field).toHaveValue('10');
  await expect(field).toBeVisible();
});

test('deck keys need no Shift on AZERTY or Czech, and do not zoom as well @slow', async ({
  game,
  page,
}) => {
  await game.open('?roam=orion&size=96&crew=0');
  const deck = (name: string) => page.getByRole('button', { name, exact: true });
  const tileSize = async () => (await game.pointAt(1, 0)).x - (await game.pointAt(0, 0)).x;
  await strike(page, 'é', 'Digit2');
  await expect(deck('Deck 2')).toHaveAttribute('aria-pressed', 'true');
  await strike(page, '&', 'Digit1');
  await expect(deck('Deck 1')).toHaveAttribute('aria-pressed', 'true');
  const before = await tileSize();
  await strike(page, '+', 'Digit1');
  expect(await tileSize()).toBeCloseTo(before);
  await strike(page, '-', 'Digit6');
  expect(await tileSize()).toBeLessThan(before);
});
