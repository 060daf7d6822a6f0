import { expect } from '@playwright/test';
import { test } from './support/game.ts';

test.beforeEach(({ game }) => game.open('?level=halcyon'));

test('hover quotes the cheapest route, and a click glides along it', async ({ game, page }) => {
  await game.hover(8, 19);
  const { route } = await game.snapshot();
  expect(route.cells).toContainEqual(expect.objectContaining({ x: 7, y: 16 }));
  await expect(page.locator('#label')).toContainText('6.7');
  await game.click(8, 19);
  expect((await game.snapshot()).moving).toBe(true);
  await game.expectRestingOn(8, 19);
});

test('a click on a wall or a sealed room says why, and shows how near one can get', async ({
  game,
  page,
}) => {
  await game.click(3, 9);
  await expect(page.locator('#notice')).toContainText('wall');
  await game.click(35, 19);
  await expect(page.locator('#notice')).toContainText('Vault is sealed');
  await game.frames(2);
  const { route, moving } = await game.snapshot();
  expect([route.arrives, moving]).toEqual([false, false]);
  expect(route.cells.at(-1)).toMatchObject({ x: 33, y: 19 });
});

test('a drag pans and is never a click; the wheel zooms to the pointer', async ({ game, page }) => {
  const target = await game.pointAt(8, 11);
  await game.drag([3, 11], [8, 11]);
  expect((await game.pointAt(3, 11)).x).toBeCloseTo(target.x, -0.5);
  await game.expectRestingOn(5, 12);

  await page.mouse.wheel(0, -600);
  await game.frames(3);
  const [here, next] = [await game.pointAt(3, 11), await game.pointAt(4, 11)];
  expect(next.x - here.x).toBeGreaterThan(50);
  expect(Math.hypot(here.x - target.x, here.y - target.y)).toBeLessThan(4);
});
