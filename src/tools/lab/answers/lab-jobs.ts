import { Pathfinder, Grid, type Graph } from '../../../pathfinding/index.ts';
import { Dijkstra } from '../../../pathfinding/dijkstra/index.ts';
import { startingAt, TurnSpace, type Steps } from '../../../pathfinding/internal.ts';
import { build, type Query } from '../maps/map-data.ts';
import { whyNoPath, type Blockage } from './why-no-path.ts';
import { compare, type ComparisonRow } from './compare-methods.ts';
import type { Obstacles } from './fewest-openings.ts';

export type LabJob =
  | { readonly type: 'compare'; readonly query: Query }
  | {
      readonly type: 'why';
      readonly query: Query;
      readonly via: number | undefined;
      readonly barriers: Omit<Obstacles, 'data'>;
    };

export interface WhyAnswer {
  readonly best: readonly number[];
  readonly detour?: readonly number[];
  readonly blockage?: Blockage;
}

export function runLabJob(job: LabJob): Iterable<ComparisonRow | WhyAnswer> {
  if (job.type === 'compare') return compare(job.query);
  const { query, via, barriers } = job;
  const { data, start, goal, turnPenalty } = query;
  const map = build(data);
  const best = new Pathfinder(map).find(start, goal, { turnPenalty }).nodes;
  if (best.length > 0) {
    return [{ best, detour: via === undefined ? undefined : routeThrough(map, query, via) }];
  }
  if ('edges' in data) return [{ best }];
  return [{ best, blockage: whyNoPath({ ...barriers, data }, start, goal) }];
}

/**
 * The cheapest route through a cell; empty if there is none. Joining two routes would leave out the
 * penalty for the turn where they meet, so this is one search. The lowest bit of each of its nodes
 * says whether `via` has been passed.
 */
export function routeThrough(
  map: Grid | Graph,
  { start, goal, turnPenalty }: Omit<Query, 'data'>,
  via: number,
): number[] {
  const cellSpace = map instanceof Grid ? startingAt(map, map, start) : map;
  const turns =
    turnPenalty && map instanceof Grid
      ? new TurnSpace(map, cellSpace, goal, turnPenalty)
      : undefined;
  const space = turns ?? cellSpace;
  const cellOf = (node: number): number => turns?.cellOf(node) ?? node;
  const [first, last] = [start, goal].map((cell) => turns?.restingOn(cell) ?? cell);
  const stepsFrom = (node: number, steps: Steps): void => {
    space.stepsFrom(node >> 1, steps);
    for (let i = 0; i < steps.count; i++) {
      const next = steps.nodes[i];
      const hasPassed = node % 2 === 1 || cellOf(next) === via;
      // Stopping on the goal resets the heading, so a stop before `via` would make a turn free.
      if (!hasPassed && cellOf(next) === cellOf(node >> 1)) steps.costs[i] = Infinity;
      steps.nodes[i] = 2 * next + Number(hasPassed);
    }
  };
  const search = new Dijkstra({ size: 2 * space.size, stepsFrom });
  search.begin(2 * first + Number(start === via));
  if (!search.runTo(2 * last + 1)) return [];
  const cells = search.tree.pathTo(2 * last + 1).map((node) => cellOf(node >> 1));
  return cells.filter((cell, i) => cell !== cells[i - 1]);
}
