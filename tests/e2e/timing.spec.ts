import { expect } from '@playwright/test';
import { Display } from './support/fake-display.ts';
import { test, type Game } from './support/game.ts';
import { gap, LEVEL, middleOf, MODES, runsOfFloor, STATION, type Tile } from './support/modes.ts';

/** Further than this in one frame at 30 Hz, in tiles, is a jump. */
const STRIDE = 0.4;
const POD: Tile = [27, 6];

test.use({ viewport: { width: 640, height: 400 } });
test.slow();

let display: Display;
test.beforeEach(async ({ game }) => void (display = await Display.attach(game)));

const longestStride = (film: any[]) =>
  Math.max(...film.slice(1).map(({ astronaut }, i) => gap(astronaut, film[i].astronaut)));

/** Clicks a tile, and runs until the astronaut is well under way. */
async function setOff(game: Game, [x, y]: Tile) {
  const start = await game.snapshot();
  await game.click(x, y);
  const hasLeft = async () => gap((await game.snapshot()).astronaut, start.astronaut) > 1;
  return [start, ...(await display.runUntil(hasLeft, 34))];
}

for (const [mode, query] of MODES) {
  test(`in ${mode}, a second click in mid-move makes no jump, and the first arrival never comes @slow`, async ({
    game,
    page,
  }) => {
    await display.open(query);
    const [[far], nextDoor] = [await runsOfFloor(game, 7), await runsOfFloor(game, 1)];
    // To arrive at the pod would win the level.
    const first = query === LEVEL ? POD : far;
    const near = nextDoor
      .toSorted((a, b) => gap(middleOf(a), middleOf(first)) - gap(middleOf(b), middleOf(first)))
      .at(-1)!;
    const film = await setOff(game, first);
    await game.click(...near);
    film.push(await game.snapshot(), ...(await display.run(8000)));

    expect(longestStride(film)).toBeLessThan(STRIDE);
    const closest = Math.min(...film.map(({ astronaut }) => gap(astronaut, middleOf(first))));
    expect(closest).toBeGreaterThan(2);
    expect(film.at(-1)).toMatchObject({
      astronaut: middleOf(near),
      moving: false,
      status: 'playing',
    });
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  test(`in ${mode}, a minute in a hidden tab is a pause, and costs nothing @slow`, async ({
    game,
  }) => {
    await display.open(query);
    const [goal] = await runsOfFloor(game, 7);
    const [start] = await setOff(game, goal);
    const hidden = await game.snapshot();
    expect(hidden.moving).toBe(true);
    await display.hideFor(60);
    expect({ ...(await game.snapshot()), metrics: 0 }).toEqual({ ...hidden, metrics: 0 });

    const film = await display.runToRest();
    expect(longestStride([hidden, ...film])).toBeLessThan(STRIDE);
    expect(film.at(-1).astronaut).toMatchObject(middleOf(goal));
    // Seven tiles of deck plating take seven air. Free roam has none, but its calls run out.
    if (query === LEVEL) expect(film.at(-1)).toMatchObject({ used: 7, air: start.air - 7 });
    else expect(film[0].time - hidden.time).toBeLessThan(0.1);
  });
}

test('setting the system clock in mid-move changes no frame of it @slow', async ({
  game,
  page,
}) => {
  const films = [];
  for (const shift of [0, -3_600_000, 400, 3_600_000]) {
    await display.open(LEVEL);
    const [goal] = await runsOfFloor(game, 7);
    // Frames are counted from the click, since the clock may be set a frame sooner or later.
    const before = await setOff(game, goal);
    await page.evaluate((shift) => {
      const now = Date.now.bind(Date);
      Date.now = () => now() + shift;
    }, shift);
    films.push([...before, ...(await display.run(600))]);
    await page.evaluate(() => localStorage.clear());
  }
  const [steady, ...shifted] = films;
  expect(gap(steady[0].astronaut, steady.at(-1).astronaut)).toBeGreaterThan(2);
  for (const film of shifted) {
    for (const [frame, { astronaut }] of steady.slice(0, -2).entries())
      expect(gap(film[frame].astronaut, astronaut)).toBeLessThan(0.05);
  }
});

/** Plays at 30, 60 and 144 Hz, each from a fresh start. */
async function atEachRate<Result>(game: Game, query: string, play: () => Promise<Result>) {
  const results = [];
  for (const hertz of [30, 60, 144]) {
    await display.open(query, hertz);
    expect(await display.run(500)).toHaveLength(hertz / 2);
    results.push(await play());
    await game.page.evaluate(() => localStorage.clear());
  }
  return results;
}

test('the same moves on a level end the same at 30, 60 and 144 Hz @slow', async ({ game }) => {
  const [slow, ...faster] = await atEachRate(game, '?level=moth', async () => {
    await game.click(27, 4);
    await display.run(1500);
    const underWay = await game.snapshot();
    await display.runToRest();
    await game.click(3, 6);
    await display.runToRest();
    const { astronaut, crew, air, used, status } = await game.snapshot();
    return { underWay, end: { astronaut, crew, air, used, status } };
  });
  expect(slow).toMatchObject({ underWay: { moving: true }, end: { status: 'lost' } });
  for (const { underWay, end } of faster) {
    expect(gap(underWay.astronaut, slow.underWay.astronaut)).toBeLessThan(STRIDE);
    expect(end).toEqual(slow.end);
  }
});

test('the same trip in Free roam takes the same time at 30, 60 and 144 Hz @slow', async ({
  game,
}) => {
  const trips = await atEachRate(game, STATION, async () => {
    const [goal] = await runsOfFloor(game, 7);
    // From well under way, because the worker's answer comes in real time.
    const film = await setOff(game, goal);
    const left = film.find(({ astronaut }) => gap(astronaut, film[0].astronaut) > 1);
    const rest = await display.run(3000);
    expect(rest.at(-1)).toMatchObject({ astronaut: middleOf(goal), moving: false });
    expect(Math.abs(rest.at(-1).time - film.at(-1).time - 3)).toBeLessThan(0.06);
    return rest.find(({ astronaut }) => gap(astronaut, middleOf(goal)) < 0.5).time - left.time;
  });
  expect(Math.max(...trips) - Math.min(...trips)).toBeLessThan(0.1);
});
