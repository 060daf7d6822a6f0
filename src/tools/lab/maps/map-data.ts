import { Graph, Grid, type Heading } from '../../../pathfinding/index.ts';
import { startingAt, Steps } from '../../../pathfinding/internal.ts';

export type Edge = readonly [from: number, to: number, cost: number];

export interface GridData {
  readonly width: number;
  readonly height: number;
  readonly decks: number;
  readonly diagonals: boolean;
  readonly costs: Float64Array;
  readonly fans: readonly (readonly [cell: number, heading: Heading])[];
  /** Two-way. */
  readonly links: readonly Edge[];
}

export interface GraphData {
  readonly size: number;
  readonly edges: readonly Edge[];
}

/** A map as plain values, which can cross to a worker. */
export type MapData = GridData | GraphData;

export interface Query {
  readonly data: MapData;
  readonly start: number;
  readonly goal: number;
  readonly turnPenalty: number;
}

export function build(data: MapData): Grid | Graph {
  if ('edges' in data) {
    const graph = new Graph(data.size);
    for (const edge of data.edges) graph.addEdge(...edge);
    return graph;
  }
  const { width, height, decks, diagonals, costs } = data;
  const grid = new Grid({ width, height, decks, diagonals, costs });
  for (const fan of data.fans) grid.setOneWay(...fan);
  for (const link of data.links) grid.setLink(...link);
  return grid;
}

/** Where one step from a node can lead, and at what cost. */
export function neighboursOf(map: Grid | Graph, node: number): Map<number, number> {
  const steps = new Steps();
  (map instanceof Grid ? startingAt(map, map, node) : map).stepsFrom(node, steps);
  return new Map(Array.from({ length: steps.count }, (_, i) => [steps.nodes[i], steps.costs[i]]));
}
