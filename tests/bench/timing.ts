import { figure } from '../conformance/markdown.ts';
import { mean, p99 } from '../conformance/statistics.ts';
import { sameCost } from '../support/oracle.ts';

const WARM_UP_MS = 150;
const REPEAT_MS = 250;

export interface Job<Input, Answer> {
  /** Not timed. */
  before?(): void;
  run(input: Input): Answer;
  /** Not timed. Throws if the answer is wrong. */
  check(answer: Answer, input: Input): void;
}

export class TooSlow extends Error {}

export function timed<T>(work: () => T) {
  const began = performance.now();
  const result = work();
  return { result, ms: performance.now() - began };
}

/**
 * The milliseconds of each warm run, from as many whole passes over the inputs as fill a short
 * while. Gives up as soon as the mean of the first pass is sure to be over `meanLimit`.
 */
export function timeEach<Input, Answer>(
  inputs: readonly Input[],
  job: Job<Input, Answer>,
  meanLimit = Infinity,
): number[] {
  const once = (input: Input) => {
    job.before?.();
    const { result, ms } = timed(() => job.run(input));
    job.check(result, input);
    return ms;
  };
  collectGarbage();
  const warm = performance.now() + WARM_UP_MS;
  for (let i = 0; performance.now() < warm; i++) once(inputs[i % inputs.length]);

  const times: number[] = [];
  let total = 0;
  for (const end = performance.now() + REPEAT_MS; performance.now() < end;) {
    for (const input of inputs) {
      const ms = once(input);
      times.push(ms);
      total += ms;
      if (times.length < inputs.length && total > meanLimit * inputs.length) throw new TooSlow();
    }
  }
  return times;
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
