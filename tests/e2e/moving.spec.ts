import { expect } from '@playwright/test';
import { test } from './game.ts';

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

test('a second click in mid-move turns the astronaut with no jump', async ({ game, page }) => {
  const fastest = page.evaluate(async () => {
    let [most, last, then] = [0, lostAstronaut.snapshot().astronaut, Date.now()];
    while (last.x > 2.51) {
      await new Promise(requestAnimationFrame);
      const { astronaut } = lostAstronaut.snapshot();
      const gone = Math.hypot(astronaut.x - last.x, astronaut.y - last.y);
      most = Math.max(most, gone - 0.016 * (Date.now() - then));
      [last, then] = [astronaut, Date.now()];
    }
    return most;
  });
  await game.click(15, 12);
  await page.waitForFunction(() => lostAstronaut.snapshot().astronaut.x > 7);
  await game.click(2, 12);
  await game.expectRestingOn(2, 12);
  expect(await fastest).toBeLessThan(0.5);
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

test('the camera follows, and the hovered tile follows under a still mouse', async ({
  game,
  page,
}) => {
  await game.hover(5, 12);
  await page.mouse.wheel(0, -800);
  await game.frames(3);
  const mouse = await game.pointAt(15, 12);
  await game.click(15, 12);
  await game.expectRestingOn(15, 12);
  await game.frames(2);
  const end = (await game.snapshot()).route.cells.at(-1);
  expect(end.x).toBeGreaterThan(15);
  expect(Math.abs((await game.pointAt(end.x, end.y)).x - mouse.x)).toBeLessThanOrEqual(48);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true });

  test('at pixel ratio 3, zoomed, a tap on (5, 3) goes to (5, 3)', async ({ game, page }) => {
    await expect(page.locator('#stage')).toHaveJSProperty('width', 3 * 390);
    await game.hover(5, 3);
    await page.mouse.wheel(0, -700);
    await game.frames(3);
    const { x, y } = await game.pointAt(5, 3);
    await page.touchscreen.tap(x, y);
    await game.expectRestingOn(5, 3);
  });
});
