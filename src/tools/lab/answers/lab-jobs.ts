import { Pathfinder } from '../../../pathfinding/index.ts';
import { build, type Query } from '../maps/map-data.ts';
import { whyNoPath, type Blockage } from './why-no-path.ts';
import { compare, type ComparisonRow } from './compare-methods.ts';
import { routeThrough } from './route-through.ts';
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

export function answersTo(job: LabJob): Iterable<ComparisonRow | WhyAnswer> {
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
