import * as v from 'valibot';
import type { Edge, GraphData } from './map-data.ts';

/** Few enough for the table of distances to fit the console. */
export const NODE_LIMITS = { min: 2, max: 8 } as const;
export const WEIGHTS = { min: 0, max: 999 } as const;

export const FOUR_NODES: GraphData = {
  size: 4,
  edges: [
    [0, 1, 2],
    [0, 2, 6],
    [0, 3, 4],
    [1, 2, 3],
  ],
};

const node = v.pipe(v.number(), v.integer(), v.minValue(0));
const weight = v.pipe(v.number(), v.minValue(WEIGHTS.min), v.maxValue(WEIGHTS.max));

export const graphSchema: v.GenericSchema<GraphData> = v.pipe(
  v.strictObject({
    size: v.pipe(v.number(), v.integer(), v.minValue(NODE_LIMITS.min), v.maxValue(NODE_LIMITS.max)),
    edges: v.pipe(v.array(v.strictTuple([node, node, weight])), v.maxLength(NODE_LIMITS.max ** 2)),
  }),
  v.check(
    ({ size, edges }) =>
      edges.every(([from, to]) => from !== to && Math.max(from, to) < size) &&
      new Set(edges.map(([from, to]) => from * size + to)).size === edges.length,
    'each edge must join two of its nodes, and be listed once',
  ),
);

export function edgeBetween({ edges }: GraphData, from: number, to: number): Edge | undefined {
  return edges.find(([a, b]) => a === from && b === to);
}

/** Adds an edge or changes its weight. With no weight, removes it. */
export function withEdge(graph: GraphData, from: number, to: number, weight?: number): GraphData {
  const old = edgeBetween(graph, from, to);
  const others = graph.edges.filter((edge) => edge !== old);
  const edges = weight === undefined ? others : [...others, [from, to, weight] as const];
  return { ...graph, edges: edges.sort((a, b) => a[0] - b[0] || a[1] - b[1]) };
}

/** The nodes after the one removed each move down by one. */
export function withoutNode({ size, edges }: GraphData, removed: number): GraphData {
  const moved = (each: number): number => each - Number(each > removed);
  return {
    size: size - 1,
    edges: edges
      .filter(([from, to]) => from !== removed && to !== removed)
      .map(([from, to, cost]) => [moved(from), moved(to), cost]),
  };
}
