import { expect, test } from 'vitest';
import { compare } from '../../../src/tools/lab/answers/compare-methods.ts';
import { FOUR_NODES } from '../../../src/tools/lab/maps/edited-graph.ts';
import { randomWeights, smallGraph, tenByTen } from '../../../src/tools/lab/maps/examples.ts';
import { build } from '../../../src/tools/lab/maps/map-data.ts';
import { distanceTable, describeStep } from '../../../src/tools/lab/search/step-description.ts';
import {
  METHODS,
  STEPPABLE_METHODS,
  whyUnsupported,
} from '../../../src/tools/lab/search/methods.ts';
import { Playback } from '../../../src/tools/lab/search/playback.ts';
import { runnerFor } from '../../../src/tools/lab/search/runners.ts';
import { inspectSearch } from '../../../src/pathfinding/internal.ts';
import { Pathfinder, type Graph } from '../../../src/pathfinding/index.ts';
import { forRandomCases, openCell } from '../../support/maps.ts';
import { bellmanFord, edgesOf, walk } from '../../support/oracle.ts';
import { randomData, sketchOf } from './worlds.ts';

const EXACT = ['dijkstra', 'astar', 'landmarks', 'jump-points', 'd-star-lite'];

test('every method that is said to apply gives a legal route, and the exact ones the cheapest', () => {
  forRandomCases(60, (random) => {
    const mix = random.pick([
      [1, 1, 1, 1, Infinity],
      [1, 1, 0.5, 3, Infinity],
    ]);
    const data = randomData(random, 20, mix, random.pick([0, 0, 0.05]));
    const [start, goal] = [0, 0].map(() => openCell(random, data));
    const edges = edgesOf(sketchOf(data));
    const least = bellmanFord(data.costs.length, edges, start)[goal];
    const map = build(data);
    for (const method of METHODS.filter((each) => !whyUnsupported(each, map, 0))) {
      const { cells } = runnerFor(method, map, 0).explain(start, goal);
      const cost = cells.length > 0 ? walk(edges, cells) : Infinity;
      expect([method, cost < Infinity]).toEqual([method, least < Infinity]);
      if (EXACT.includes(method)) expect(cost).toBeCloseTo(least, 8);
    }
  });
});

test('the first entry on show is the next to be settled, however the search was wound', () => {
  forRandomCases(60, (random) => {
    const data = randomData(random, 9, [1, 1, 1, 1, Infinity]);
    const map = build(data);
    const [algorithm, turnPenalty] = [random.pick(STEPPABLE_METHODS), random.pick([0, 0, 2])];
    if (whyUnsupported(algorithm, map, turnPenalty)) return;
    const finder = new Pathfinder(map);
    finder.prepare();
    const [start, goal] = [0, 0].map(() => openCell(random, data));
    const playback = new Playback(finder, start, goal, { algorithm, turnPenalty });
    while (!playback.seekTo(Infinity, 0));
    for (let tries = 0; tries < 5; tries++) {
      const step = random.below(playback.ending!.steps);
      playback.seekTo(step);
      const state = inspectSearch(playback.search);
      const next = state.cellOf(state.upcoming(1)[0]);
      playback.seekTo(step + 1);
      expect(playback.search.current).toBe(next);
    }
  });
});

test('the four-node graph is told and tabled as in the textbook', () => {
  const labMap = smallGraph(FOUR_NODES);
  const graph = build(labMap.ground) as Graph;
  const playback = new Playback(new Pathfinder(graph), 0, 2, {});
  expect(
    [1, 2, 3, 4].map((step) => playback.seekTo(step) && describeStep(labMap, playback)),
  ).toEqual([
    'Settled node 1 at 0; opened 3.',
    'Settled node 2 at 2; rerouted node 3 through it, at 5.',
    'Settled node 4 at 4; it improves no neighbour.',
    'Settled the goal, node 3, at 5.',
  ]);
  expect(distanceTable(labMap, graph, [0, 2, {}], 2).slice(1)).toEqual([
    ['0', '0', '∞', '∞', '∞'],
    ['1', '✓ 0', '2', '6', '4'],
    ['2', '✓ 0', '✓ 2', '5', '4'],
  ]);
});

test('the 10×10 grid costs 14, and two methods say why they sit it out', () => {
  const { ground, start, goal } = tenByTen();
  const entries = [...compare({ data: ground, start, goal, turnPenalty: 0 })];
  expect(entries[0]).toMatchObject({ cost: 14, trace: { cells: { length: 15 } } });
  const refused = entries.filter((entry) => 'refusal' in entry).map(({ method }) => method);
  expect(refused).toEqual(['jump-points', 'mesh']);
});

test('the 5×5 grid agrees with Bellman-Ford', () => {
  for (let seed = 0; seed < 20; seed++) {
    const ground: any = randomWeights(seed).ground;
    const { cost, nodes } = new Pathfinder(build(ground)).find(0, 2);
    expect([cost, nodes.length >= 9]).toEqual([bellmanFord(25, ground.edges, 0)[2], true]);
  }
});
