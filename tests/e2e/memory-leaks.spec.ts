import { expect } from '@playwright/test';
import { ALLOWED_GROWTH, growthIn, steadyCensus } from '../soak/browser/resource-counts.ts';
import { soak } from '../soak/browser/soak.ts';
import { test, type Game } from './support/game.ts';
import { LEVEL, runsOfFloor, STATION } from './support/modes.ts';

test.use({ viewport: { width: 640, height: 400 } });
test.setTimeout(300_000);

async function expectNoGrowthIn50({ page }: Game, restart: () => Promise<void>) {
  const devtools = await page.context().newCDPSession(page);
  // Idle poses are painted on first use, so with motion the canvases would depend on the timing.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const censusAfter = async (times: number) => {
    while (times-- > 0) {
      const old = await page.locator('[aria-keyshortcuts="`"]').elementHandle();
      await restart();
      await page
        .waitForFunction(
          (old) => !old!.isConnected && document.querySelector('[aria-keyshortcuts="`"]'),
          old,
        )
        .then((found) => found.dispose());
      await old!.dispose();
    }
    return steadyCensus({ page, devtools });
  };
  const samples = [];
  for (const times of [2, 1, 49, 1]) samples.push(await censusAfter(times));
  // The count of listeners can differ by one between runs. A leak would add one for each restart.
  expect(growthIn(samples, { ...ALLOWED_GROWTH, Listeners: 5 })).toEqual([]);
}

test('50 restarts of a level leave nothing behind, and a click then acts once @slow', async ({
  game,
  page,
}) => {
  await game.open(LEVEL);
  await expectNoGrowthIn50(game, () => page.keyboard.press('r'));
  // A second order for the same tile would skip the move, before any frame could show it.
  await page.evaluate(() =>
    addEventListener('pointerup', () =>
      Object.assign(window, { setOff: lostAstronaut.snapshot().moving }),
    ),
  );
  const [goal] = await runsOfFloor(game, 4);
  await game.click(...goal);
  expect(await page.evaluate('setOff')).toBe(true);
  await game.expectRestingOn(...goal);
  expect((await game.snapshot()).used).toBe(4);
  await page.keyboard.press('z');
  expect((await game.snapshot()).used).toBe(0);
});

test('50 stays on a station leave nothing behind, and a click then acts once @slow', async ({
  game,
  page,
}) => {
  await game.open(STATION);
  await page.evaluate(() => history.pushState(null, '', location.href));
  let way = 1;
  await expectNoGrowthIn50(game, () => page.evaluate((by) => history.go(by), (way = -way)));
  await page.keyboard.press('f');
  await game.frames(3);
  const { x, y } = (await game.snapshot()).bulkheads.find(({ deck }: any) => deck === 0);
  await game.click(Math.floor(x), Math.floor(y));
  const { bulkheads, moving } = await game.snapshot();
  expect([bulkheads.filter(({ sealed }: any) => sealed), moving]).toMatchObject([
    [{ x, y }],
    false,
  ]);
});

test('the soak fails on every kind of leak @slow', async ({ game, page }) => {
  await page.addInitScript(() =>
    addEventListener('popstate', () => {
      const canvas = document.createElement('canvas');
      canvas.append(...Array.from({ length: 10 }, () => document.createElement('p')));
      const kept = [
        canvas,
        new Uint8Array(1e6),
        new Worker(URL.createObjectURL(new Blob(['onmessage = () => {}']))),
      ];
      addEventListener('leak', () => kept);
    }),
  );
  const { faults } = await soak(page, game.url, { seed: '1', count: 20, minutes: 5 }, () => {});
  expect(faults.map((fault) => fault.split(' grew')[0])).toEqual([
    'Heap MB',
    'Listeners',
    'DOM nodes',
    'Canvases',
    'Megapixels',
    'Workers',
  ]);
});
