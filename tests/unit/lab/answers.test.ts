import { expect, test } from 'vitest';
import { whyNoPath } from '../../../src/tools/lab/answers/why-no-path.ts';
import { routeThrough } from '../../../src/tools/lab/answers/lab-jobs.ts';
import { costsByPart, pricedSteps, totalCost } from '../../../src/tools/lab/answers/route-steps.ts';
import { withSwitchesApplied } from '../../../src/tools/lab/maps/lab-map.ts';
import { build, type GridData } from '../../../src/tools/lab/maps/map-data.ts';
import { stationMap } from '../../../src/tools/lab/maps/station-map.ts';
import { describeOpenings } from '../../../src/tools/lab/panel/why-explanations.ts';
import { meshRunner } from '../../../src/tools/lab/search/mesh-runner.ts';
import { DEFAULT_SETUP } from '../../../src/tools/lab/lab-setup.ts';
import { Station } from '../../../src/station/station.ts';
import { levelOf, shippedLevel } from '../../support/levels.ts';
import { draw, forRandomCases, sketch } from '../../support/maps.ts';
import { bellmanFord, edgesAndExitsOf } from '../../support/oracle.ts';
import { randomData, sketchOf } from './worlds.ts';

const NO_BARRIERS = { shutDoors: new Set<number>(), deadLifts: [], filtered: undefined };

function isJoined(data: GridData, opened: number[], start: number, goal: number) {
  const map = sketchOf(data);
  for (const cell of opened) {
    map.costs[cell] = 1;
    map.oneWay!.delete(cell);
  }
  const costs = bellmanFord(map.costs.length, edgesAndExitsOf(map), start);
  return costs[goal] < Infinity;
}

function subsets(items: number[], size: number): number[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, i) => subsets(items.slice(i + 1), size - 1).map((s) => [item, ...s]));
}

test('the marked cells open a way, and no fewer would', () => {
  forRandomCases(300, (random) => {
    const data = randomData(random, 4, [1, 1, Infinity], 0.3);
    const [start, goal] = [0, 0].map(() => random.below(data.costs.length));
    if (isJoined(data, [], start, goal)) return;
    const cells = whyNoPath({ ...NO_BARRIERS, data }, start, goal).fewest!.map(([cell]) => cell);
    expect(isJoined(data, cells, start, goal)).toBe(true);
    if (cells.length > 4) return;
    const barriers = [...data.costs.keys()].filter(
      (cell) => data.costs[cell] === Infinity || data.fans.some(([fan]) => fan === cell),
    );
    const fewer = subsets(barriers, cells.length - 1);
    expect(fewer.find((opened) => isJoined(data, opened, start, goal))).toBeUndefined();
  });
});

test.each([
  ['##.', {}, {}, /sealed off/],
  ['..#', {}, {}, /goal is blocked/],
  ['.#.', {}, {}, /sealed/],
  ['.#.', {}, { shutDoors: new Set([1]) }, /door/],
  ['.#.', {}, { filtered: [0, Infinity, 0] }, /filter/],
  ['...', { fans: [[1, 'west']] }, {}, /fan/],
  ['...', { width: 1, decks: 3, links: [[0, 1, 8]] }, { deadLifts: [[1, 2, 2]] }, /lift without/],
  ['...', { width: 1, decks: 3 }, {}, /No ladder or lift/],
])('the cause is named: %s %j %j', (drawing, more, barriers, cause) => {
  const data: any = { ...sketch(drawing), decks: 1, fans: [], links: [], ...more };
  expect(whyNoPath({ ...NO_BARRIERS, ...barriers, data } as any, 0, 2).cause).toMatch(cause);
});

test.each([
  [' ', 'open space'],
  ['&', 'broken machinery'],
  ['$', 'a solar array'],
  ['+', 'a truss'],
  ['#', 'a wall'],
])('%j in the way is called %s', (symbol, name) => {
  const station = new Station(levelOf([`@${symbol}.`]));
  const labMap = stationMap({ station }, station.gridFor(0), 0, 0);
  const obstacles = { ...NO_BARRIERS, terrain: labMap.terrain, data: labMap.ground as GridData };
  expect(whyNoPath(obstacles, 0, 1).cause).toBe(`The goal is blocked: it is ${name}.`);
  expect(describeOpenings(labMap, whyNoPath(obstacles, 0, 2))).toContain(
    `${name.replace(/^a /, '')} (1,0)`,
  );
});

test('the lines listed under the mesh add up to its cost in the table', () => {
  forRandomCases(200, (random) => {
    const data = { ...randomData(random, 9, [1, 1, 1, 0.5, 3, Infinity]), diagonals: true };
    const [start, goal] = [0, 0].map(() => random.below(data.costs.length));
    const runner = meshRunner(build(data) as any);
    const { segments } = runner.explain(start, goal).mesh!;
    const cost = runner.cost(start, goal);
    expect(segments.reduce((sum, segment) => sum + segment.cost, 0)).toBeCloseTo(
      cost < Infinity ? cost : 0,
      9,
    );
  });
});

test('two doors are the cause even where one wall is fewer', () => {
  const data: any = { ...sketch('.#./#.#/...'), decks: 1, fans: [], links: [] };
  const blockage = whyNoPath({ ...NO_BARRIERS, shutDoors: new Set([3, 5]), data }, 0, 2);
  expect(blockage).toMatchObject({
    cause: expect.stringMatching(/door/),
    fewest: [[1, 'solid']],
    fewestWithoutCutting: { length: 2 },
  });
});

test('a route through a cell costs the least there, plus the least onward', () => {
  forRandomCases(200, (random) => {
    const data = randomData(random, 6, [1, 1, 0.5, 3, Infinity], 0.1);
    const size = data.costs.length;
    const [start, via, goal] = [0, 0, 0].map(() => random.below(size));
    const edges = edgesAndExitsOf(sketchOf(data));
    const least = bellmanFord(size, edges, start)[via] + bellmanFord(size, edges, via)[goal];
    const map = build(data);
    const cells = routeThrough(map, { start, goal, turnPenalty: 0 }, via);
    expect(cells.includes(via)).toBe(least < Infinity);
    if (least < Infinity) expect(totalCost(pricedSteps(map, cells, 0))).toBeCloseTo(least, 9);
  });
});

test('a turn on the chosen cell is paid for, and the parts add up', () => {
  const grid = draw('.3./...', false);
  const steps = pricedSteps(grid, routeThrough(grid, { start: 0, goal: 5, turnPenalty: 9 }, 2), 9);
  const parts = costsByPart(steps, [['darkness', [0, 1, 0, 0, 0, 0]]]);
  expect(Object.fromEntries(parts)).toEqual({
    'ground ×1': 2,
    'ground ×2': 2,
    darkness: 1,
    turns: 9,
  });
});

test.each(['halcyon', 'moth', 'upstairs'])('the layers of %s add up to its grid', (id) => {
  const station = new Station(shippedLevel(id));
  const grid = station.gridFor(0);
  const labMap = stationMap({ station }, grid, 0, 0);
  const rebuilt: any = build(withSwitchesApplied(labMap, { ...DEFAULT_SETUP, radiation: false }));
  const movesOf = (map) => map.costs.map((_, cell) => map.movesFrom(cell));
  expect([rebuilt.costs, movesOf(rebuilt)]).toEqual([grid.costs, movesOf(grid)]);
  expect(rebuilt.links.byEnd).toEqual(grid.links.byEnd);
});
