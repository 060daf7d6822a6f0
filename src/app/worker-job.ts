import { runWorker } from '../ui/run-worker.ts';
import type { Jobs } from './solve-and-generate-worker.ts';

/** Runs a solver or a generator off the main thread. `onProgress` gets the share done, from 0 to 1. */
export function runInWorker<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<ReturnType<Jobs[Job]>> {
  const worker = new Worker(new URL('./solve-and-generate-worker.ts', import.meta.url), {
    type: 'module',
  });
  return runWorker(worker, [job, input], signal, onProgress);
}
