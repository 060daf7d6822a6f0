import { figure } from '../conformance/markdown.ts';
import { mean, p99 } from '../conformance/statistics.ts';
import { sameCost } from '../support/oracle.ts';

const WARM_UP_MS = 200;
const TURN_MS = 10;
const MIN_MEASURE_MS = 1500;
/** Windows counts processor time in steps of 16 ms. */
const HAS_FINE_CLOCK = process.platform !== 'win32';

export interface Job<Input, Answer = unknown> {
  /** Not timed. */
  before?(): void;
  run(input: Input): Answer;
  /** Not timed. Throws if the answer is wrong. */
  check(answer: Answer, input: Input): void;
}

/**
 * The lesser of the time that passed and the processor time that was used. The first alone would
 * count other programs' turns, and the second the garbage collector's parallel threads.
 */
export function timed<T>(work: () => T) {
  const usage = process.cpuUsage();
  const began = performance.now();
  const result = work();
  const passed = performance.now() - began;
  const { user, system } = process.cpuUsage(usage);
  return { result, ms: HAS_FINE_CLOCK ? Math.min(passed, (user + system) / 1000) : passed };
}

/**
 * For each job, the milliseconds of its warm runs, in whole passes over the inputs. The jobs take
 * short turns, so that a change in the machine's speed falls on all alike. A slow job's turn is one
 * run; a fast one's is many, or it would only ever meet the caches as its rival left them.
 */
export function timeInTurns<Input>(inputs: readonly Input[], jobs: Job<Input>[]): number[][] {
  const takeTurn = (job: Job<Input>, times: number[], ms: number) => {
    const end = performance.now() + ms;
    do {
      const input = inputs[times.length % inputs.length];
      job.before?.();
      const run = timed(() => job.run(input));
      job.check(run.result, input);
      times.push(run.ms);
    } while (performance.now() < end);
  };
  collectGarbage();
  for (const job of jobs) takeTurn(job, [], WARM_UP_MS);

  const all = jobs.map((): number[] => []);
  const end = performance.now() + MIN_MEASURE_MS;
  while (performance.now() < end || all.some(({ length }) => length < inputs.length)) {
    jobs.forEach((job, i) => takeTurn(job, all[i], TURN_MS));
  }
  return all.map((times) => times.slice(0, times.length - (times.length % inputs.length)));
}

export function collectGarbage() {
  if (!globalThis.gc) throw new Error('The benchmark needs node --expose-gc');
  globalThis.gc();
}

export const meanAndP99 = (times: readonly number[]) =>
  `${figure(mean(times))} (${figure(p99(times))})`;

/** A fast wrong answer is worth nothing, so it ends the run. */
export function checkCost(cost: number, least: number) {
  if (!sameCost(cost, least)) throw new Error(`An answer costs ${cost}, but the least is ${least}`);
}
