import { expect } from '@playwright/test';
import { Simulation } from '../../src/sim/puzzle/simulation.ts';
import { solve } from '../../src/sim/puzzle/solver/solver.ts';
import { shippedLevel } from '../support/levels.ts';
import { test, type Game } from './support/game.ts';

type Spot = { x: number; y: number };

const PORTRAIT = { width: 390, height: 844 };
const LANDSCAPE = { width: 844, height: 390 };

test.use({ viewport: PORTRAIT, deviceScaleFactor: 3, hasTouch: true, isMobile: true });

/** Puts fingers down, slides each to its own end, and lifts them. */
async function slide({ page }: Game, ...fingers: [from: Spot, to: Spot][]) {
  const devtools = await page.context().newCDPSession(page);
  for (let step = 0; step <= 5; step++) {
    const touchPoints = fingers.map(([from, to], id) => ({
      id,
      x: from.x + ((to.x - from.x) * step) / 5,
      y: from.y + ((to.y - from.y) * step) / 5,
    }));
    await devtools.send('Input.dispatchTouchEvent', {
      type: step ? 'touchMove' : 'touchStart',
      touchPoints,
    });
  }
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('on a board, a finger drags a piece from its button, and Fit covers no other @slow', async ({
  game,
  page,
}) => {
  await game.open('?lockdown=toll');
  const box = (await page.locator('#tray .button').first().boundingBox())!;
  const tile = await game.pointAt(2, 1);
  await slide(game, [{ x: box.x + 20, y: box.y + 20 }, tile]);
  expect((await game.snapshot()).layout).toMatchObject([{ x: 2, y: 1 }]);
  await slide(
    game,
    [
      { x: 180, y: 400 },
      { x: 120, y: 400 },
    ],
    [
      { x: 210, y: 400 },
      { x: 270, y: 400 },
    ],
  );
  await expect(page.getByRole('button', { name: 'Fit' })).toBeVisible();
  const fit = (await page.getByRole('button', { name: 'Fit' }).boundingBox())!;
  expect(fit.y + fit.height).toBeLessThanOrEqual(box.y);
});

test('in Free roam, the view still follows the astronaut after a pinch @slow', async ({
  game,
  page,
}) => {
  await game.open('?roam=orion&crew=20');
  await page.getByRole('button', { name: 'Answer' }).tap();
  await slide(
    game,
    [
      { x: 170, y: 400 },
      { x: 140, y: 400 },
    ],
    [
      { x: 220, y: 400 },
      { x: 250, y: 400 },
    ],
  );
  await page.waitForFunction(() => lostAstronaut.snapshot().distress.answered === 1);
  const { astronaut } = await game.snapshot();
  const { x, y } = await page.evaluate(
    (at) => lostAstronaut.tileToScreen(Math.floor(at.x), Math.floor(at.y)),
    astronaut,
  );
  expect(Math.hypot(x - 195, y - 420)).toBeLessThan(190);
});

/** How far across the page one step east goes. */
async function east(game: Game): Promise<Spot> {
  const [from, to] = [await game.pointAt(0, 0), await game.pointAt(1, 0)];
  return { x: to.x - from.x, y: to.y - from.y };
}

function gap(a: Spot, b: Spot) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

test('a two-deck level is won by taps, while the phone is turned and turned back @slow', async ({
  game,
  page,
}) => {
  test.slow();
  const level = shippedLevel('upstairs');
  const { rules, station } = new Simulation(level);
  const verdict = solve(rules);
  await game.open('?level=upstairs');
  for (const [i, move] of ('moves' in verdict ? verdict.moves : []).entries()) {
    const isUpright = i !== 1;
    await page.setViewportSize(isUpright ? PORTRAIT : LANDSCAPE);
    await expect.poll(async () => (await east(game)).x === 0).toBe(isUpright);
    await game.frames(3);
    const { x, y, deck } = station.gridFor(0).position(Number(move));
    for (const moving of [false, true]) {
      const spot = await game.pointAt(x, y, deck);
      await page.touchscreen.tap(spot.x, spot.y);
      if (!moving) await expect(page.locator('#label')).toContainText('Tap again to go');
      await game.frames(1);
    }
    await game.expectRestingOn(x, y);
  }
  expect(await game.snapshot()).toMatchObject({ status: 'won', used: level.par });
});

test('a pinch zooms about the fingers and a drag follows one, and neither is a tap @slow', async ({
  game,
}) => {
  await game.open('?level=moth');
  const step = await east(game);
  expect(step.y).toBeLessThanOrEqual(-16);
  const { x, y } = await game.pointAt(20, 4);
  await slide(
    game,
    [
      { x, y: y - 40 },
      { x, y: y - 80 },
    ],
    [
      { x, y: y + 40 },
      { x, y: y + 80 },
    ],
  );
  expect((await east(game)).y / step.y).toBeCloseTo(2, 1);
  expect(gap(await game.pointAt(20, 4), { x, y })).toBeLessThan(4);

  const end = { x: x + 60, y: y + 90 };
  await slide(game, [{ x, y }, end]);
  expect(gap(await game.pointAt(20, 4), end)).toBeLessThan(5);
  expect(await game.snapshot()).toMatchObject({ used: 0, route: null });
});

test('the probe points at what is drawn, on the ground and among the bodies @slow', async ({
  game,
  page,
}) => {
  const colourAt = async (x: number, y: number) =>
    page.evaluate(
      (spot) => {
        const canvas = document.querySelector<HTMLCanvasElement>('#stage')!;
        const ratio = canvas.width / canvas.clientWidth;
        return [
          ...canvas.getContext('2d')!.getImageData(spot.x * ratio, spot.y * ratio, 1, 1).data,
        ];
      },
      await game.pointAt(x, y),
    );
  await game.open('?level=moth');
  const { station } = new Simulation(shippedLevel('moth'));
  const find = (isIt: (cell: number) => boolean) =>
    station.gridFor(0).position([...station.terrain.keys()].find(isIt)!);
  const pod = find((cell) => station.fixtureOn(cell)?.kind === 'pod');
  const tube = find(
    (cell) => station.terrainOn(cell) === 'tube' && station.terrainOn(cell - 1) === 'tube',
  );
  const [podRed, podGreen, podBlue] = await colourAt(pod.x, pod.y);
  expect(podGreen).toBeGreaterThan(Math.max(240, podRed, podBlue));
  // The safe way's arrows run along the middle of the tube.
  const [tubeRed, , tubeBlue] = await colourAt(tube.x, tube.y + 0.2);
  expect(tubeBlue - tubeRed).toBeGreaterThan(60);
});
