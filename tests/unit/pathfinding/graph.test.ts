import { expect, test } from 'vitest';
import { Graph, Pathfinder } from '../../../src/pathfinding/index.ts';
import { forRandomCases, sketch } from '../../support/maps.ts';
import { bellmanFord, edgesOf, walk, type Edge } from '../../support/oracle.ts';

function graphOf(size: number, edges: Edge[]) {
  const graph = new Graph(size);
  for (const edge of edges) graph.addEdge(...edge);
  return graph;
}

test('the four-node graph settles 2 at 2, 4 at 4, then 3 at 5 through 2', () => {
  const graph = graphOf(5, [
    [1, 2, 2],
    [1, 3, 6],
    [1, 4, 4],
    [2, 3, 3],
  ]);
  const search = new Pathfinder(graph).search(1, 3);
  const table = [0, 1, 2, 3].map(() => {
    search.step();
    return [search.current, [2, 3, 4].map((node) => search.costTo(node)), search.parentOf(3)];
  });
  expect(table).toEqual([
    [1, [2, 6, 4], 1],
    [2, [2, 5, 4], 2],
    [4, [2, 5, 4], 2],
    [3, [2, 5, 4], 2],
  ]);
  expect(search.route).toEqual({ status: 'found', nodes: [1, 2, 3], cost: 5 });
});

test('the 5×5 grid with random directed weights of 0 to 49 matches Bellman-Ford', () => {
  const ways = edgesOf(sketch('.#.../.#.../.#.../...../.....', false));
  forRandomCases(100, (random) => {
    const edges = ways.map(([from, to]): Edge => [from, to, random.below(50)]);
    const field = new Pathfinder(graphOf(25, edges)).field(0);
    const best = bellmanFord(25, edges, 0);
    expect(best.map((_, node) => field.costTo(node))).toEqual(best);
  });
});

test('loops, free edges, parallel edges and edges added later are all exact', () => {
  forRandomCases(200, (random) => {
    const size = 1 + random.below(25);
    const graph = new Graph(size);
    const finder = new Pathfinder(graph);
    const edges: Edge[] = [];
    finder.prepare();
    for (let round = 0; round < 5; round++) {
      for (let left = size; left > 0; left--) {
        edges.push([
          random.pick([0, random.below(size)]),
          random.below(size),
          random.pick([0, 0, 1, 7]),
        ]);
        graph.addEdge(...edges.at(-1)!);
      }
      const [start, goal] = [random.below(size), random.below(size)];
      const best = bellmanFord(size, edges, start)[goal];
      expect(finder.fieldTo(goal).costFrom(start)).toBe(best);
      for (const algorithm of [
        'dijkstra',
        'astar',
        'auto',
        'breadth-first',
        'depth-first',
      ] as const) {
        const { nodes, cost } = finder.find(start, goal, { algorithm });
        if (!algorithm.endsWith('first')) expect(cost).toBe(best);
        expect(nodes.length > 0 ? walk(edges, nodes) : Infinity).toBe(
          best < Infinity ? cost : Infinity,
        );
      }
    }
  });
});

test('bad edges, and options that need a grid, are refused by name', () => {
  const graph = new Graph(2);
  expect(() => new Graph(0)).toThrow('not 0');
  expect(() => graph.addEdge(0, 2, 1)).toThrow('Node must be a whole number from 0 to 1, not 2');
  expect(() => graph.addEdge(0, 1, -1)).toThrow('not -1');
  expect(() => graph.addEdge(0, 1, NaN)).toThrow('not NaN');
  const finder = new Pathfinder(graph);
  for (const options of [
    { partial: true },
    { blocked: [1] },
    { turnPenalty: 1 },
    { algorithm: 'landmarks' as const },
  ]) {
    expect(() => finder.find(0, 1, options)).toThrow('needs a Grid');
  }
});
