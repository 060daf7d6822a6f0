import { expect } from '@playwright/test';
import { test, type Game } from './support/game.ts';

/** A thin line that is clipped is antialiased differently, by up to 30. A stale pixel is further off. */
const TOLERANCE = 40;

/** Runs in the page. It lets the test count the game's frames, and run the latest one again. */
function watchFrames() {
  const request = requestAnimationFrame;
  const frames = { count: 0, request: request.bind(window), repeat() {} };
  Object.assign(window, { gameFrames: frames });
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      // The test's own waits are promises, whose resolvers are native functions.
      if (!String(callback).includes('[native code]')) {
        frames.count++;
        frames.repeat = () => callback(time);
      }
      callback(time);
    });
}

/** Lets some frames pass, and counts the pixels that differ when the last is painted again whole. */
function stalePixels({ page }: Game, frameCount = 12): Promise<number> {
  return page.evaluate(
    async ([count, tolerance]) => {
      const { gameFrames } = window as any;
      const canvas = document.querySelector<HTMLCanvasElement>('#stage')!;
      const { width, height } = canvas;
      const read = () => canvas.getContext('2d')!.getImageData(0, 0, width, height).data;
      const last = gameFrames.count + count;
      while (gameFrames.count < last) await new Promise(gameFrames.request);
      // Ground is baked for a few ms of each frame. With that clock held, the first repeat finishes it.
      const heldTime = performance.now();
      performance.now = () => heldTime;
      // Some views trail the camera by a frame, and catch up when no time has passed.
      gameFrames.repeat();
      const partial = read();
      // The stage answers a new pixel ratio by sizing the canvas again, which empties it.
      const ratio = devicePixelRatio;
      let readings = 0;
      canvas.width = 1;
      Object.defineProperty(window, 'devicePixelRatio', {
        configurable: true,
        get: () => (readings++ === 0 ? NaN : ratio),
      });
      gameFrames.repeat();
      if (canvas.width !== width) throw new Error('The canvas was not painted again');
      const whole = read();
      delete (performance as any).now;
      let stale = 0;
      for (let i = 0; i < whole.length; i++)
        if (Math.abs(whole[i] - partial[i]) > tolerance) stale++;
      return stale;
    },
    [frameCount, TOLERANCE],
  );
}

test.use({ viewport: { width: 900, height: 500 } });
test.beforeEach(({ page }) => page.addInitScript(watchFrames));

test('hovering, moving and undoing leave no stale pixel', async ({ game, page }) => {
  await game.open('?level=moth');
  expect(await stalePixels(game)).toBe(0);
  await game.hover(3, 6);
  await game.hover(27, 4);
  expect(await stalePixels(game)).toBe(0);
  await game.click(27, 4);
  do expect(await stalePixels(game, 20)).toBe(0);
  while ((await game.snapshot()).moving);
  expect(await stalePixels(game, 30)).toBe(0);
  await page.keyboard.press('z');
  expect(await stalePixels(game, 30)).toBe(0);
});

test('frames are few at rest, and an input is answered on the next refresh @slow', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open('?level=thaw');
  const framesIn = async (refreshes: number) => {
    const before = await page.evaluate<number>('gameFrames.count');
    await game.frames(refreshes);
    return (await page.evaluate<number>('gameFrames.count')) - before;
  };
  await expect.poll(() => framesIn(30), { timeout: 20_000 }).toBeLessThan(10);
  await page.evaluate(() =>
    addEventListener('pointermove', async () => {
      await new Promise(requestAnimationFrame);
      (window as any).routeOnNextRefresh ??= Boolean(lostAstronaut.snapshot().route);
    }),
  );
  await game.hover(12, 6);
  expect(await page.evaluate('routeOnNextRefresh')).toBe(true);
});

test('a search that plays in the lab keeps the screen’s rate @slow', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open('?level=halcyon');
  await page.keyboard.press('Backquote');
  for (const name of ['Search', 'Rewind', 'Play']) await game.press(name);
  // Longer than an input keeps the frames coming.
  await page.waitForTimeout(4000);
  const before = await page.evaluate<number>('gameFrames.count');
  await game.frames(30);
  expect((await page.evaluate<number>('gameFrames.count')) - before).toBeGreaterThan(25);
});
