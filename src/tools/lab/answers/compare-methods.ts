import { build, type Query } from '../maps/map-data.ts';
import { METHODS, whyUnsupported, type MethodName } from '../search/methods.ts';
import type { SearchTrace } from '../search/runner.ts';
import { runnerFor } from '../search/runners.ts';

/** Browsers round their timers, so a query is repeated for at least this long. */
const MIN_SAMPLE_MS = 8;
const SAMPLES = 3;

interface MethodResult {
  readonly cost: number;
  readonly milliseconds: number;
  /** The time taken to build the method's tables, regions or polygons. */
  readonly setupMilliseconds: number;
  readonly trace: SearchTrace;
}

export type ComparisonRow = { readonly method: MethodName } & (
  MethodResult | { readonly refusal: string }
);

/** Runs every method on one query. Dijkstra comes first, as the others are measured against it. */
export function* compare({ data, start, goal, turnPenalty }: Query): Generator<ComparisonRow> {
  const map = build(data);
  for (const method of METHODS) {
    const refusal = whyUnsupported(method, map, turnPenalty);
    if (refusal) {
      yield { method, refusal };
      continue;
    }
    const began = performance.now();
    const runner = runnerFor(method, map, turnPenalty);
    const setupMilliseconds = performance.now() - began;
    const cost = runner.cost(start, goal);
    const times = Array.from({ length: SAMPLES }, () => meanTime(() => runner.cost(start, goal)));
    const trace = runner.explain(start, goal);
    yield { method, cost, milliseconds: Math.min(...times), setupMilliseconds, trace };
  }
}

function meanTime(run: () => void): number {
  const began = performance.now();
  let runs = 0;
  for (; performance.now() - began < MIN_SAMPLE_MS || runs === 0; runs++) run();
  return (performance.now() - began) / runs;
}
