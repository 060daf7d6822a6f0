import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test, vi } from 'vitest';
import { BucketQueue } from '../../../src/pathfinding/core/bucket-queue.ts';
import { BinaryHeap, Dijkstra } from '../../../src/pathfinding/dijkstra/index.ts';
import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { levelOf } from '../../support/levels.ts';
import { forRandomCases } from '../../support/maps.ts';

const ring = { size: 9, stepsFrom: (node, steps) => steps.add((node + 1) % 9, 1) };

/** Bellman and Ford's algorithm, which shares nothing with the one under test. */
function leastCosts(size, edges, start) {
  const costs = Array.from({ length: size }, (_, node) => (node === start ? 0 : Infinity));
  for (let round = 0; round < size; round++) {
    for (const { from, to, cost } of edges) costs[to] = Math.min(costs[to], costs[from] + cost);
  }
  return costs;
}

test.each([
  ['its own heap', () => undefined],
  ['a bucket queue', () => new BucketQueue()],
])('with %s, it finds a cheapest route on any graph', (_, makeQueue) => {
  forRandomCases(200, (random) => {
    const size = 1 + random.below(12);
    const edges = Array.from({ length: random.below(random.pick([20, 300])) }, () => ({
      from: random.below(size),
      to: random.below(size),
      cost: random.pick([0, 0.25, 1, 1, 3, 7.5, 1e6, Infinity]),
    }));
    const stepsFrom = (node, steps) => {
      for (const { from, to, cost } of edges) if (from === node) steps.add(to, cost);
    };
    const stepCost = (from, to) =>
      Math.min(...edges.filter((e) => e.from === from && e.to === to).map(({ cost }) => cost));
    const search = new Dijkstra({ size, typicalStepCost: 1, stepsFrom }, makeQueue());
    const start = random.below(size);
    leastCosts(size, edges, start).forEach((least, goal) => {
      const route = search.find(start, goal);
      const { nodes } = route;
      const walked = nodes.slice(1).reduce((sum, to, i) => sum + stepCost(nodes[i], to), 0);
      expect([route.status, route.cost, nodes[0], nodes.at(-1), walked]).toEqual(
        least < Infinity
          ? ['found', least, start, goal, least]
          : ['unreachable', Infinity, undefined, undefined, 0],
      );
    });
  });
});

test('it uses the queue that it is given, and stops once the goal is settled', () => {
  const queue = new BinaryHeap();
  const pop = vi.spyOn(queue, 'pop');
  expect(new Dijkstra(ring, queue).find(0, 3).nodes).toEqual([0, 1, 2, 3]);
  expect(pop).toHaveBeenCalledTimes(4);
});

test("it is the class that plans the astronaut's route", () => {
  const expand = vi.spyOn(Dijkstra.prototype, 'expand');
  new Simulation(levelOf(['@...'])).order(3);
  expect(expand.mock.contexts.map((search) => search.constructor)).toEqual(Array(3).fill(Dijkstra));
  expand.mockRestore();
});

test.each([-1, 9, 1.5, NaN, '3', undefined, null, { x: 1 }])('%j is refused as an ID', (id) => {
  const search = new Dijkstra(ring);
  expect(() => search.find(id, 1)).toThrow('The start must be a whole number from 0 to 8');
  expect(() => search.find(1, id)).toThrow('The goal must be a whole number from 0 to 8');
  const stray = new Dijkstra({ size: 9, stepsFrom: (_, steps) => steps.add(id, 1) });
  expect(() => stray.find(0, 1)).toThrow("A step's node must be a whole number from 0 to 8");
});

test.each([-1, -Infinity, NaN, '1', undefined, null])('%j is refused as a cost', (cost) => {
  const search = new Dijkstra({ size: 2, stepsFrom: (_, steps) => steps.add(1, cost) });
  expect(() => search.find(0, 1)).toThrow('The step to 1 must cost 0 or more');
});

test('a wrong space, a wrong queue and extra arguments are refused', () => {
  for (const size of [0, -1, 1.5, NaN, '9', undefined, 2 ** 31]) {
    expect(() => new Dijkstra({ ...ring, size })).toThrow('size must be a whole number');
  }
  for (const space of [undefined, null, 9, { size: 9 }]) {
    expect(() => new Dijkstra(space)).toThrow('Write new Dijkstra');
  }
  for (const rest of [[null], [0, 6], [[]], [{}], [BinaryHeap], [new BinaryHeap(), 6]]) {
    expect(() => new Dijkstra(ring, ...rest)).toThrow('pass only a queue');
  }
  expect(() => new Dijkstra(ring).find(0, 0, 2, 2)).toThrow('Too many arguments');
  const byCoordinates = new Dijkstra({ size: 9, stepsFrom: (_, steps) => steps.add(1, 1, 5) });
  expect(() => byCoordinates.find(0, 1)).toThrow('Too many arguments');
});

test('a search from inside stepsFrom is refused, and spoils neither this search nor the next', () => {
  let onStep = () => search.find(4, 5);
  const search = new Dijkstra({
    size: 9,
    stepsFrom(node, steps) {
      ring.stepsFrom(node, steps);
      onStep();
    },
  });
  expect(() => search.find(0, 2)).toThrow('must not call find');
  onStep = () => expect(() => search.find(4, 5)).toThrow('must not call find');
  expect(search.find(7, 1)).toEqual({ status: 'found', nodes: [7, 8, 0, 1], cost: 3 });
});

test('the heap gives the least key first, and refuses what would spoil its order', () => {
  const heap = new BinaryHeap();
  forRandomCases(50, (random) => {
    const keys = Array.from({ length: random.below(40) }, () => random.below(20) - 5);
    keys.forEach((key, id) => heap.push(id, key));
    expect(heap.topKey).toBe(Math.min(...keys));
    expect(keys.map(() => keys[heap.pop()])).toEqual(keys.toSorted((a, b) => a - b));
  });
  expect(() => heap.pop()).toThrow('empty');
  for (const key of [NaN, undefined, '1']) expect(() => heap.push(0, key)).toThrow('a number');
  expect(heap.size).toBe(0);
});

test('the module bundles from its own folder alone, to about 2 kB gzipped', async () => {
  const root = fileURLToPath(new URL('../../../src/pathfinding/dijkstra/', import.meta.url));
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    root,
    build: {
      write: false,
      rolldownOptions: { input: `${root}index.ts`, preserveEntrySignatures: 'strict' },
    },
  });
  const [{ code, exports, moduleIds }] = output;
  expect(exports).toEqual(['BinaryHeap', 'Dijkstra']);
  expect(moduleIds.filter((id) => !id.includes('/pathfinding/dijkstra/'))).toEqual([]);
  expect(gzipSync(code).length).toBeLessThan(2200);
});
