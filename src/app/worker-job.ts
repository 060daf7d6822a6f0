import { CODE_TIMEOUT_SECONDS, withTimeout } from '../ui/timeout.ts';
import type { Jobs } from './solver-worker.ts';

/**
 * Runs a solver or a generator off the main thread. Each job has a worker of its own, because a busy
 * worker cannot hear a cancel, and this one can simply be ended. A number from it is its progress.
 */
export function runInWorker<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<ReturnType<Jobs[Job]>> {
  const worker = new Worker(new URL('./solver-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<ReturnType<Jobs[Job]>>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<ReturnType<Jobs[Job]> | number>): void =>
      typeof data === 'number' ? onProgress?.(data) : resolve(data);
    const loaded = new Promise((heard) => worker.addEventListener('message', heard));
    withTimeout(loaded, CODE_TIMEOUT_SECONDS, 'A background worker').catch(reject);
    worker.onerror = ({ message }): void =>
      reject(new Error(message ?? 'A background worker could not be loaded'));
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.postMessage([job, input]);
  }).finally(() => worker.terminate());
}
