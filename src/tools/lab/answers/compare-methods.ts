import { build, type Query } from '../maps/map-data.ts';
import { METHODS, whyNot, type MethodName } from '../search/methods.ts';
import type { SearchTrace } from '../search/runner.ts';
import { runnerFor } from '../search/runners.ts';

/** Browsers blur their clocks, so a query is repeated for at least this many ms. */
const SAMPLE_TIME = 8;
const SAMPLES = 3;

interface MethodResult {
  readonly cost: number;
  readonly milliseconds: number;
  /** For its tables, regions or polygons. */
  readonly setupMilliseconds: number;
  readonly working: SearchTrace;
}

export type ComparisonRow = { readonly method: MethodName } & (
  MethodResult | { readonly refusal: string }
);

/** Every method on one query, Dijkstra's first. */
export function* compare({ data, start, goal, turnPenalty }: Query): Generator<ComparisonRow> {
  const map = build(data);
  for (const method of METHODS) {
    const refusal = whyNot(method, map, turnPenalty);
    if (refusal) {
      yield { method, refusal };
      continue;
    }
    const began = performance.now();
    const runner = runnerFor(method, map, turnPenalty);
    const setupMilliseconds = performance.now() - began;
    const cost = runner.cost(start, goal);
    const times = Array.from({ length: SAMPLES }, () => meanTime(() => runner.cost(start, goal)));
    const working = runner.explain(start, goal);
    yield { method, cost, milliseconds: Math.min(...times), setupMilliseconds, working };
  }
}

function meanTime(run: () => void): number {
  const began = performance.now();
  let runs = 0;
  for (; performance.now() - began < SAMPLE_TIME || runs === 0; runs++) run();
  return (performance.now() - began) / runs;
}
