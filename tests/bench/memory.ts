import { Grid, Pathfinder, smoothPath, type Algorithm } from 'lost-astronaut/pathfinding';
import { printTable, printText } from '../conformance/markdown.ts';
import type { Query } from '../conformance/scenarios.ts';
import type { Sketch } from '../support/maps.ts';
import {
  load,
  sampled,
  SIX_MAPS,
  UNIFORM_4,
  UNIFORM_8,
  wallIn,
  WEIGHTED_8,
  type Settings,
} from './maps.ts';
import { atMost, TARGET_COLUMNS, targetRow } from './targets.ts';
import { checkCost, collectGarbage } from './timing.ts';

export function benchMemory({ folder }: Settings) {
  printText(`Bytes a cell that a grid and its finder keep: the growth of the heap and the array buffers
    after garbage collection. The finder has first run every method that applies, a partial route, an
    unreachable goal, both kinds of field and smoothing, and the results have been let go. A small
    map is measured over several copies, to drown the engine's own noise.`);
  const rows = [WEIGHTED_8, UNIFORM_8, UNIFORM_4].flatMap((variant) => {
    const exact: Algorithm[] = ['dijkstra', 'astar', 'auto'];
    if (variant === UNIFORM_8) exact.push('jump-points');
    const results = SIX_MAPS.map((name) => {
      const { map, scenarios } = load(folder, name, variant);
      return measure(map, sampled(map, scenarios, 2), exact);
    });
    const [unprepared, prepared] = [0, 1].map((stage) => results.map((bytes) => bytes[stage]));
    return [
      targetRow(`${variant.name}, unprepared`, unprepared, atMost(48), ''),
      targetRow(`${variant.name}, prepared`, prepared, atMost(128), ''),
    ];
  });
  printTable(['Bytes a cell', ...SIX_MAPS, ...TARGET_COLUMNS], rows);
}

/** Bytes a cell, unprepared and then prepared. */
function measure(map: Sketch, queries: Query[], exact: Algorithm[]) {
  const length = Math.ceil(250_000 / map.costs.length);
  const baseline = bytesInUse();
  const copies = Array.from({ length }, () => {
    const grid = new Grid(map);
    return { grid, finder: new Pathfinder(grid) };
  });
  // Counting the copies last keeps them alive while they are measured.
  const bytesPerCell = () => (bytesInUse() - baseline) / copies.length / map.costs.length;

  for (const { grid, finder } of copies) runEveryMethod(grid, finder, queries, exact);
  const unprepared = bytesPerCell();
  for (const { grid, finder } of copies) {
    finder.prepare();
    runEveryMethod(grid, finder, queries, [...exact, 'landmarks']);
  }
  return [unprepared, bytesPerCell()];
}

function runEveryMethod(grid: Grid, finder: Pathfinder, queries: Query[], exact: Algorithm[]) {
  for (const { start, goal, length } of queries) {
    for (const algorithm of exact) checkCost(finder.find(start, goal, { algorithm }).cost, length);
    checkCost(finder.field(start).costTo(goal), length);
    checkCost(finder.fieldTo(goal).costFrom(start), length);
    finder.find(start, goal, { algorithm: 'depth-first' });
    smoothPath(grid, finder.find(start, goal, { algorithm: 'breadth-first' }).nodes);
  }
  const { start, goal } = queries[queries.length - 1];
  const reopen = wallIn(grid, goal);
  checkCost(finder.find(start, goal).cost, Infinity);
  finder.find(start, goal, { partial: true });
  reopen();
}

export function bytesInUse() {
  // Array buffers are freed in the background, by the time that the next collection starts.
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}
