import { Pathfinder } from '../../../pathfinding/index.ts';
import { build, type Query } from '../maps/map-data.ts';
import { whyNoPath, type Blockage } from './blockage.ts';
import { compare, type Entry } from './compare.ts';
import { routeThrough } from './detour.ts';
import type { Obstacles } from './openings.ts';

export type Job =
  | { readonly type: 'compare'; readonly query: Query }
  | {
      readonly type: 'why';
      readonly query: Query;
      readonly via: number | undefined;
      readonly barriers: Omit<Obstacles, 'data'>;
    };

export interface Verdict {
  readonly best: readonly number[];
  readonly detour?: readonly number[];
  readonly blockage?: Blockage;
}

export function answersTo(job: Job): Iterable<Entry | Verdict> {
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
