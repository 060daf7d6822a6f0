// Compares answers with the published lengths.
import { percent, verdict } from './markdown.ts';
import type { Query } from './scenarios.ts';
import { largest, mean } from './statistics.ts';

export function checkExact(cost: number, { length }: Query) {
  // Published lengths have as few as two decimals, or six digits.
  const tolerance = length < Infinity ? Math.max(0.0051, 1e-5 * length) : 0;
  if (cost === length || Math.abs(cost - length) <= tolerance) return;
  throw new Error(`the length is ${cost}, not ${length}`);
}

/** The share by which an approximate answer is too long. It may be neither shorter nor missing. */
export function excessOf(cost: number, query: Query): number {
  if (cost > query.length && cost < Infinity) return cost / query.length - 1;
  checkExact(cost, query);
  return 0;
}

export const EXCESS_COLUMNS = ['Queries', 'Mean excess', 'Worst', 'Limit on the mean', 'Result'];

/** The cells under `EXCESS_COLUMNS`. A mean over the limit fails the run. */
export function judgeExcesses(excesses: readonly number[], limit: number) {
  const met = mean(excesses) <= limit;
  if (!met) process.exitCode = 1;
  const shares = [mean(excesses), largest(excesses), limit];
  return [excesses.length, ...shares.map(percent), verdict(met)];
}

const MAX_FAILURES_PRINTED = 3;

/**
 * Counts the queries whose check throws. Any such error fails the run, but the remaining queries
 * are still checked.
 */
export function countFailures(method: string, queries: Query[], check: (query: Query) => void) {
  let failures = 0;
  for (const query of queries) {
    try {
      check(query);
    } catch (error) {
      if (++failures <= MAX_FAILURES_PRINTED)
        console.error(`${query.source}: ${method}: ${String(error)}`);
      process.exitCode = 1;
    }
  }
  return failures;
}
