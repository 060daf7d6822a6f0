import { expect } from '@playwright/test';
import { test, type Game } from './support/game.ts';
import { gap, middleOf, runsOfFloor, STATION, type Tile } from './support/modes.ts';

const SANDBOX = '?level=halcyon';

async function tileSize(game: Game) {
  return gap(await game.pointAt(1, 0), await game.pointAt(0, 0));
}

/** Turns the wheel over a tile until tiles are so many page pixels wide. */
async function zoom(game: Game, [x, y]: Tile, size: number) {
  await game.hover(x, y);
  while ((await tileSize(game)) < size) {
    await game.page.mouse.wheel(0, -200);
    await game.frames(2);
  }
}

/** The share of a tile at a page point that is as white as a suit, read from the canvas itself. */
async function whiteness(game: Game, point: { x: number; y: number }) {
  await game.frames(3);
  return game.page.evaluate(
    ({ x, y, size }) => {
      const canvas = document.querySelector<HTMLCanvasElement>('#stage')!;
      const ratio = canvas.width / canvas.clientWidth;
      const [left, top, side] = [x - size / 2, y - size / 2, size].map((length) => length * ratio);
      const { data } = canvas.getContext('2d')!.getImageData(left, top, side, side);
      let white = 0;
      for (let i = 0; i < data.length; i += 4)
        white += Number(Math.min(...data.subarray(i, i + 3)) > 190);
      return white / (data.length / 4);
    },
    { ...point, size: await tileSize(game) },
  );
}

for (const [mode, query, across] of [
  ['a level', SANDBOX, 12],
  ['Free roam', STATION, -8],
] as const) {
  test(`in ${mode}, the hovered tile follows when the camera pans under a still mouse @slow`, async ({
    game,
  }) => {
    await game.open(query);
    const { astronaut } = await game.snapshot();
    const start = [astronaut.x, astronaut.y].map(Math.floor) as Tile;
    await zoom(game, start, 62);
    const goal: Tile = [start[0] + across, start[1]];
    const mouse = await game.pointAt(...goal);
    await game.click(...goal);
    await game.expectRestingOn(...goal);

    const [corner, size] = [await game.pointAt(0, 0), await tileSize(game)];
    const under = {
      x: Math.round((mouse.x - corner.x) / size),
      y: Math.round((mouse.y - corner.y) / size),
    };
    expect(under.x).not.toBe(goal[0]);
    await expect.poll(async () => (await game.snapshot()).route?.cells.at(-1)).toMatchObject(under);
  });
}

test.describe('at pixel ratio 3, zoomed', () => {
  test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true });

  /** Near a corner, where a small slip would show, and then the suit must be drawn under the finger. */
  async function expectTapToReach(game: Game, tile: Tile) {
    await expect(game.page.locator('#stage')).toHaveJSProperty('width', 3 * 390);
    await zoom(game, tile, 35);
    const [{ x, y }, size] = [await game.pointAt(...tile), await tileSize(game)];
    await game.page.mouse.move(0, 0);
    // Clutter on the floor, such as a mug, can be white too.
    const before = await whiteness(game, { x, y });
    await game.page.touchscreen.tap(x + 0.4 * size, y - 0.4 * size);
    await expect
      .poll(async () => (await game.snapshot()).astronaut, { timeout: 40_000 })
      .toMatchObject(middleOf(tile));
    const after = await whiteness(game, await game.pointAt(...tile));
    expect(after - before).toBeGreaterThan(0.05);
  }

  test('a tap on (5, 3) goes to (5, 3)', async ({ game }) => {
    await game.open(SANDBOX);
    await expectTapToReach(game, [5, 3]);
  });

  test('a tap in Free roam goes to its tile @slow', async ({ game }) => {
    await game.open(STATION);
    await expectTapToReach(game, (await runsOfFloor(game, 3))[0]);
  });
});
