import type { Jobs } from './solver-worker.ts';

/**
 * Runs the solver off the main thread. Each job has a worker of its own, because a busy worker cannot
 * hear a cancel, and this one can simply be ended.
 */
export function inBackground<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  signal: AbortSignal,
): Promise<ReturnType<Jobs[Job]>> {
  const worker = new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<ReturnType<Jobs[Job]>>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<ReturnType<Jobs[Job]>>): void => resolve(data);
    worker.onerror = ({ message }): void =>
      reject(new Error(message ?? 'The solver could not be loaded'));
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.postMessage([job, input]);
  }).finally(() => worker.terminate());
}
