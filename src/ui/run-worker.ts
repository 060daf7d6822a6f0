import { CODE_TIMEOUT_SECONDS, withTimeout } from './timeout.ts';

/** What a worker posts: 'loaded' as soon as its script runs, any number of updates, then its result. */
export type JobMessage<Result, Update> =
  'loaded' | { readonly update: Update } | { readonly result: Result };

/**
 * Gives one job to a new worker, and ends the worker when the job finishes, fails or is aborted. Each
 * job needs a worker of its own, because a busy worker cannot receive a message that cancels it.
 */
export function runWorker<Result, Update>(
  worker: Worker,
  job: unknown,
  signal: AbortSignal,
  onUpdate?: (update: Update) => void,
): Promise<Result> {
  const loaded = new Promise((onMessage) => worker.addEventListener('message', onMessage));
  const result = new Promise<Result>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<JobMessage<Result, Update>>): void => {
      if (data === 'loaded') return;
      if ('update' in data) onUpdate?.(data.update);
      else resolve(data.result);
    };
    worker.onerror = ({ message }): void =>
      reject(new Error(message ?? 'A background worker could not be loaded'));
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.postMessage(job);
  });
  // A job that is aborted early stops the clock too. A running timer would keep its scene in memory.
  return withTimeout(Promise.race([loaded, result]), CODE_TIMEOUT_SECONDS, 'A background worker')
    .then(() => result)
    .finally(() => worker.terminate());
}
