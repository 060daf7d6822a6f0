import { expect } from '@playwright/test';
import { Station } from '../../src/station/station.ts';
import { shippedLevel } from '../support/levels.ts';
import { test, type Game } from './support/game.ts';

test.use({ viewport: { width: 800, height: 450 }, reducedMotion: 'reduce' });

/** Whether the canvas is the same, pixel for pixel, over twenty frames. */
function isStill({ page }: Game): Promise<boolean> {
  return page.evaluate(async () => {
    const canvas = document.querySelector<HTMLCanvasElement>('#stage')!;
    const first = canvas.toDataURL();
    for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame);
    return canvas.toDataURL() === first;
  });
}

// Between them: fans, debris, pulses, crew, lifts, canisters and cells.
for (const level of ['slipstream', 'the-core', 'last-one-out']) {
  test(`under reduced motion nothing stirs in ${level}, even with a route on show @slow`, async ({
    game,
    page,
  }) => {
    await game.open(`?level=${level}`);
    const station = new Station(shippedLevel(level));
    const socket = station.fixtures.findLast(
      ({ kind, bit }) => kind === 'socket' && bit & station.stock,
    )!;
    const { x, y, deck } = station.gridFor(0).position(socket.cell);
    await game.hover(x, y, deck);
    expect((await game.snapshot()).route.cells.length).toBeGreaterThan(1);
    await expect.poll(() => isStill(game)).toBe(true);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    expect(await isStill(game)).toBe(false);
  });
}

test('under reduced motion an empty Free roam station is still @slow', async ({ game, page }) => {
  await game.open('?roam=1&size=32&crew=0');
  await expect.poll(() => isStill(game)).toBe(true);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await isStill(game)).toBe(false);
});

test('under reduced motion a move still glides, and then all is still again @slow', async ({
  game,
  page,
}) => {
  await game.open('?level=thaw');
  await game.click(12, 6);
  await page.waitForFunction(() => {
    const { x } = lostAstronaut.snapshot().astronaut;
    return x > 6 && x < 11;
  });
  await game.expectRestingOn(12, 6);
  await expect.poll(() => isStill(game)).toBe(true);
});

test('pointing at a socket marks the doors that it runs, and no others @slow', async ({
  game,
  page,
}) => {
  const station = new Station(shippedLevel('borrowed-light'));
  const doors = [...station.wiring.doors.keys()];
  const socket = station.fixtures.find(({ bit }) => station.wiring.isOpen(doors[0], bit))!;
  await game.open('?level=borrowed-light');
  const pictures = (): Promise<string[]> =>
    page.evaluate(
      (tiles) => {
        const pen = document.querySelector<HTMLCanvasElement>('#stage')!.getContext('2d')!;
        return tiles.map(({ x, y }) => {
          const [from, to] = [-1, 1].map((side) => lostAstronaut.tileToScreen(x + side, y + side));
          return pen.getImageData(from.x, from.y, to.x - from.x, to.y - from.y).data.join();
        });
      },
      doors.map((door) => station.gridFor(0).position(door)),
    );
  await expect.poll(() => isStill(game)).toBe(true);
  const before = await pictures();
  const { x, y } = station.gridFor(0).position(socket.cell);
  await game.hover(x, y);
  const marked = (await pictures()).map((picture, i) => picture !== before[i]);
  expect(marked).toEqual(doors.map((door) => station.wiring.isOpen(door, socket.bit)));
  expect(marked).toContain(false);
});
