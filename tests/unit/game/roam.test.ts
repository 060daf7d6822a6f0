import { expect, test } from 'vitest';
import { goalOf } from '../../../src/app/roam/click-goal.ts';
import { DoubleClick } from '../../../src/ui/double-click.ts';
import { whoIsInTheWay, whyShort } from '../../../src/app/roam/messages.ts';
import { TICKS_PER_SECOND } from '../../../src/sim/roam/clock.ts';
import { World } from '../../../src/sim/roam/world.ts';
import { NO_EDIT, type Tile } from '../../../src/station/map-edit.ts';
import { generateRoamStation } from '../../../src/station/generate/roam/generate-station.ts';
import type { RoamStationData } from '../../../src/station/roam-station-data.ts';
import { RoamStation } from '../../../src/station/roam-station.ts';
import { terrainOf, TERRAINS } from '../../../src/station/terrain.ts';
import { Roam, soak } from '../../soak/roam.ts';

/** One deck, with a room at the top left and another at the top right. The pod is on P. */
function drawn(...rows: string[]): RoamStationData {
  const size = rows[0].length;
  const tiles = Array.from(rows.join('').padEnd(size * size));
  const cellsOf = (symbol: string) => [...tiles.keys()].filter((cell) => tiles[cell] === symbol);
  const room = (x: number) => ({
    name: 'Lab',
    kind: 'lab' as const,
    x,
    y: 0,
    width: 12,
    height: rows.length,
  });
  return {
    name: 'Test',
    size,
    decks: 1,
    terrain: Uint8Array.from(tiles, (symbol) => TERRAINS.indexOf(terrainOf(symbol) ?? 'plating')),
    rooms: [room(0), room(size - 12)],
    wrecks: [],
    leaks: [],
    bulkheads: cellsOf('D').map((cell) => [cell]),
    shafts: [],
    pods: cellsOf('P'),
    start: cellsOf('@')[0],
  };
}

const hall = '............######............';
const DUMBBELL = drawn(
  `@${hall.slice(1)}`,
  ...Array(8).fill(hall),
  '..............D..............P',
  ...Array(8).fill(hall),
);
const DOOR = DUMBBELL.bulkheads[0][0];

const paint = (tile: Tile, ...cells: number[]) => ({
  ...NO_EDIT,
  tiles: new Map(cells.map((cell) => [cell, tile])),
});
const wall = (...cells: number[]) => paint({ terrain: 'wall' }, ...cells);

test.each([
  ['1', 32],
  ['2', 64],
  ['3', 96],
])(
  'seed %s at size %i: nobody is in a wall or stacked, jobs get done, and everyone gets out',
  async (seed, size) => {
    const { jobsDone, crew } = await soak(seed, size, 60);
    expect(jobsDone).toBeGreaterThan(crew);
  },
);

test('the same seed and commands give the same state', async () => {
  const roam = new Roam(DUMBBELL, 'a', 15);
  await roam.run(10);
  roam.send({ type: 'go', goal: 29 });
  roam.send({ type: 'edit', edit: { ...NO_EDIT, costs: new Map([['plating', 0.7]]) } });
  await roam.run(20);

  const again = new World(new RoamStation(DUMBBELL), 'a', 15);
  for (const { tick, command } of roam.log) {
    while (again.tick < tick) again.advance();
    again.apply(structuredClone(command));
  }
  while (again.tick < roam.world.tick) again.advance();
  expect([again.walkers, again.distress.tally]).toEqual([
    roam.world.walkers,
    roam.world.distress.tally,
  ]);
});

test('two who meet head-on in a corridor one tile wide squeeze past, side by side', async () => {
  const roam = new Roam(DUMBBELL, 'b', 20);
  let passings = 0;
  await roam.run(60, ({ walkers, tick }) => {
    const inCorridor = walkers.filter(
      ({ cell, next }) => Math.max(Math.abs(cell - DOOR), Math.abs(next - DOOR)) <= 2,
    );
    const [a, b] = inCorridor;
    if (inCorridor.length !== 2 || a.isStanding || a.next !== b.cell || b.next !== a.cell) return;
    passings++;
    expect(Math.min(a.leansUntil, b.leansUntil)).toBeGreaterThan(tick);
    expect(Math.abs(a.lean.y - b.lean.y)).toBeGreaterThan(0.4);
  });
  expect(passings).toBeGreaterThan(0);
});

test('crew behind a sealed bulkhead ask once, and leave when it opens', async () => {
  const roam = new Roam(DUMBBELL, 'c', 20);
  roam.send({ type: 'bulkhead', cell: DOOR });
  roam.send({ type: 'alarm', isOn: true });
  await roam.run(15);
  const { world, log } = roam;
  const answers = log.length;
  expect(world.walkers.filter(({ stuckSince }) => stuckSince !== undefined).length).toBeGreaterThan(
    3,
  );
  await roam.run(30);
  expect([log.length, world.alarm?.ended]).toEqual([answers, undefined]);
  roam.send({ type: 'bulkhead', cell: DOOR });
  await roam.run(20);
  expect(world.alarm?.ended).toBeDefined();
  roam.send({ type: 'alarm', isOn: false });
  await roam.run(15);
  expect(world.walkers.filter(({ isAboard }) => isAboard)).toEqual([]);
});

test('a painted wall turns the astronaut', async () => {
  const roam = new Roam(DUMBBELL, 'd', 0);
  roam.send({ type: 'go', goal: 11 });
  await roam.run(0.5);
  roam.send({ type: 'edit', edit: wall(8) });
  await roam.run(3);
  expect(roam.world.astronaut).toMatchObject({ cell: 11, goals: [] });
});

test('a refused edit names who is in the way, and where', () => {
  const { world } = new Roam(DUMBBELL, 'd', 3);
  const why = (...cells: number[]) =>
    whoIsInTheWay(world.station, world.obstaclesTo(wall(...cells)));
  const [, , second, third] = world.walkers.map(({ cell }) => cell);
  expect(why(0)).toBe('That would wall in the astronaut, at 0,0 in Lab.');
  expect(why(second, third, 0)).toBe(
    `That would wall in Crew 2, at ${second % 30},${Math.floor(second / 30)} in Lab. 2 more are in the way.`,
  );
  expect(why(DUMBBELL.pods[0])).toBe('That would wall in a pod, at 29,9 in Lab.');
  expect(() => world.apply({ type: 'edit', edit: wall(DUMBBELL.pods[0]) })).toThrow('on a pod');
});

test('a wall on the astronaut moves them to the nearest open tile', () => {
  const { world } = new Roam(DUMBBELL, 'd', 0);
  const undo = world.apply({ type: 'edit', edit: wall(0, 1, 30) })!;
  expect([world.astronaut.cell, [...undo.tiles.keys()]]).toEqual([31, [0, 1, 30]]);
});

test.each([0, 5])(
  'walls on everyone and all debris after %i s move them aside',
  async (seconds) => {
    const plan = generateRoamStation('2', 64, () => {});
    const roam = new Roam(plan, '2', 30);
    const { world } = roam;
    await roam.run(seconds);
    expect(world.drift.pieces.length).toBeGreaterThan(0);
    const fixed = [...plan.pods, ...plan.shafts.flatMap(({ top, bottom }) => [top, bottom])];
    const cells = [...world.walkers, ...world.drift.pieces]
      .map(({ next }) => next)
      .filter((cell) => !fixed.includes(cell));
    const undo = world.apply({ type: 'edit', edit: wall(...cells) })!;
    expect(cells.filter((cell) => world.station.grid.costs[cell] < Infinity)).toEqual([]);
    expect(world.obstaclesTo(wall(...cells))).toEqual([]);
    await roam.run(3);
    roam.send({ type: 'edit', edit: undo });
    roam.send({ type: 'alarm', isOn: true });
    await roam.run(60);
    expect(world.alarm?.ended).toBeDefined();
  },
);

const COSTLY = { terrain: 'plating', cost: 1000 } as const;
const CORRIDOR = drawn(`@${'.'.repeat(28)}P`);

test.each([
  ['a tile', paint(COSTLY, 1)],
  ['a terrain', { ...NO_EDIT, costs: new Map([['plating' as const, 1000]]) }],
])('a step onto %s that costs 1000 speeds up when the cost is reset', async (_, edit) => {
  const roam = new Roam(CORRIDOR, 'd', 0);
  const undo = roam.world.apply({ type: 'edit', edit })!;
  roam.send({ type: 'go', goal: 3 });
  await roam.run(2);
  expect(roam.world.astronaut).toMatchObject({ cell: 0, next: 1 });
  roam.send({ type: 'edit', edit: undo });
  await roam.run(1);
  expect(roam.world.astronaut).toMatchObject({ cell: 3, goals: [] });
});

test('a slow diagonal speeds up too, though its corner has been walled', async () => {
  const roam = new Roam(DUMBBELL, 'd', 0);
  const undo = roam.world.apply({ type: 'edit', edit: paint(COSTLY, 1, 30, 31) })!;
  roam.send({ type: 'go', goal: 31 });
  await roam.run(1);
  expect(roam.world.astronaut.next).toBe(31);
  roam.send({ type: 'edit', edit: wall(1) });
  roam.send({ type: 'edit', edit: paint(undo.tiles.get(31)!, 31) });
  await roam.run(0.5);
  expect(roam.world.astronaut.cell).toBe(31);
});

test('an evacuation over plating that cost 1000 ends soon after a reset', async () => {
  const roam = new Roam(DUMBBELL, 'c', 20);
  const edit = { ...NO_EDIT, costs: new Map([['plating' as const, 1000]]) };
  const undo = roam.world.apply({ type: 'edit', edit })!;
  roam.send({ type: 'alarm', isOn: true });
  await roam.run(3);
  roam.send({ type: 'edit', edit: undo });
  await roam.run(15);
  expect(roam.world.alarm?.ended).toBeDefined();
});

test('a slow step is given up for a goal behind, and kept for one ahead', async () => {
  const roam = new Roam(CORRIDOR, 'd', 0);
  const { astronaut } = roam.world;
  roam.send({ type: 'edit', edit: paint(COSTLY, 3) });
  roam.send({ type: 'go', goal: 5 });
  await roam.run(2);
  const { until } = astronaut;
  roam.send({ type: 'go', goal: 6 });
  await roam.run(1);
  expect(astronaut).toMatchObject({ next: 3, until, route: [6, 5, 4] });
  roam.send({ type: 'go', goal: 0 });
  await roam.run(1);
  expect(astronaut).toMatchObject({ cell: 0, goals: [] });
});

test('a route that falls short gives its true reason', () => {
  const station = new RoamStation(DUMBBELL);
  expect(whyShort(station, 29, [0, 1])).toBe('Lab is sealed off');
  expect(whyShort(station, 5, [0, 1])).toBe('That part of Lab is sealed off');
  station.apply(wall(29));
  expect(whyShort(station, 29, [0, 1])).toBe('That is a wall');
  station.shut.add(DOOR);
  expect(whyShort(station, DOOR, [0, 1])).toBe('That bulkhead is shut');
});

test('what is left of a painted bulkhead shuts, whoever stands on the rest', async () => {
  const roam = new Roam(
    { ...drawn(`D${'.'.repeat(29)}`, 'D'), bulkheads: [[0, 30]], start: 30 },
    'd',
    0,
  );
  const { bulkheads, station } = roam.world;
  roam.send({ type: 'edit', edit: paint({ terrain: 'plating' }, 30) });
  roam.send({ type: 'bulkhead', cell: 0 });
  await roam.run(0.1);
  expect(bulkheads.cellsOf(bulkheads.all[0])).toEqual([0]);
  expect([0, 30].map((cell) => station.grid.costs[cell])).toEqual([Infinity, 1]);
});

test('a click rides a shaft on the astronaut’s deck, and goes to one on another', () => {
  const station = new RoamStation(generateRoamStation('orion', 96, () => {}));
  expect(new Set(station.plan.shafts.map(({ kind }) => kind)).size).toBe(2);
  for (const { top, bottom } of station.plan.shafts) {
    const [upper, lower] = [top, bottom].map((cell) => station.deckOf(cell));
    expect([top, bottom].map((cell) => goalOf(station, cell, upper))).toEqual([bottom, bottom]);
    expect([top, bottom].map((cell) => goalOf(station, cell, lower))).toEqual([top, top]);
  }
});

test('a second click is one that comes soon and near', () => {
  const clicks = new DoubleClick();
  const isSecond = (x: number, time: number, byFinger = false) =>
    clicks.isSecond({ x, y: 0 }, time, byFinger);
  expect([isSecond(0, 0), isSecond(2, 200), isSecond(2, 600)]).toEqual([false, true, false]);
  expect([isSecond(14, 700, true), isSecond(14, 800)]).toEqual([true, false]);
});

test('repricing a terrain reads each route a few times, and not once for every cell', async () => {
  const roam = new Roam(DUMBBELL, 'd', 0);
  const { astronaut, routing } = roam.world;
  roam.send({ type: 'go', goal: 29 });
  await roam.run(0.5);
  let reads = 0;
  const { route } = astronaut;
  astronaut.route = new Proxy(route, { get: (cells, key) => (reads++, Reflect.get(cells, key)) });
  roam.send({ type: 'edit', edit: { ...NO_EDIT, costs: new Map([['plating', 2]]) } });
  expect(routing.outbox).toHaveLength(1);
  expect(reads).toBeLessThan(3 * route.length);
});

test('a distress call is answered by going there, and missed by staying away', async () => {
  const roam = new Roam(DUMBBELL, 'e', 12);
  const { distress } = roam.world;
  while (!distress.call && roam.world.tick < 60 * TICKS_PER_SECOND) await roam.run(1);
  roam.send({ type: 'go', goal: distress.call!.hand.walker.cell });
  await roam.run(10);
  expect(distress.tally).toEqual({ answered: 1, missed: 0, streak: 1 });
  await roam.run(70);
  expect(distress.tally).toMatchObject({ answered: 1, streak: 0 });
});

test('an alarm that ends a call ends the streak too, so it is no way to dodge one', async () => {
  const roam = new Roam(DUMBBELL, 'e', 12);
  const { distress } = roam.world;
  while (!distress.call && roam.world.tick < 60 * TICKS_PER_SECOND) await roam.run(1);
  distress.tally.streak = 3;
  roam.send({ type: 'alarm', isOn: true });
  await roam.run(1);
  expect([distress.call, distress.tally]).toEqual([
    undefined,
    { answered: 0, missed: 0, streak: 0 },
  ]);
});

test('debris that has nowhere to drift is gone round, even where a detour would rejoin', async () => {
  const hall = drawn('.'.repeat(30), `@${'.'.repeat(29)}`, '.'.repeat(30));
  const stuck = [3, 9].map((x) => ({ ...hall.rooms[0], x, y: 1, width: 1, height: 1 }));
  const roam = new Roam({ ...hall, rooms: [...stuck, ...hall.rooms], wrecks: [0, 1] }, 'g', 0);
  expect(roam.world.drift.pieces.length).toBe(2);
  roam.send({ type: 'go', goal: 45 });
  await roam.run(6);
  expect(roam.world.astronaut.cell).toBe(45);
});

test('two faulty bulkheads that shut in turn do not keep a walker swinging between them', async () => {
  const corridor = `${'.'.repeat(96)}D...`;
  const roam = new Roam(drawn(corridor, `@${'#'.repeat(98)}.`, corridor), 'h', 0);
  const { bulkheads, astronaut } = roam.world;
  bulkheads.all.forEach((bulkhead, i) => {
    Object.assign(bulkhead, { fault: (10 + 12 * i) * TICKS_PER_SECOND });
    // Sealing and unsealing it has it watched, as a faulty one is.
    for (const cell of [...bulkhead.cells, ...bulkhead.cells]) bulkheads.toggle(cell);
  });
  roam.send({ type: 'go', goal: 199 });
  await roam.run(120);
  expect(astronaut.cell).toBe(199);
});

test('too many crew are refused with the limit', () => {
  expect(() => new World(new RoamStation(DUMBBELL), 'f', 22)).toThrow('room for 21 crew');
});
