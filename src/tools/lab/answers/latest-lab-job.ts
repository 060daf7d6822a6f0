import { runWorker } from '../../../ui/run-worker.ts';
import { messageOf } from '../../../ui/text-format.ts';
import type { LabJob } from './lab-jobs.ts';

/** Dragging a marker changes the query on every frame, so a job waits this long before it starts. */
const DEBOUNCE_MS = 80;

/**
 * Runs a tab's latest job, and cancels the one before. Jobs run in a worker because building a large
 * map's tables cannot be spread over frames.
 */
export class LatestLabJob<Answer> {
  private running: AbortController | undefined;
  private timer = 0;

  constructor(
    private readonly onAnswer: (answer: Answer) => void,
    private readonly onError: (message: string) => void,
  ) {}

  run(job: LabJob): void {
    this.cancel();
    const { signal } = (this.running = new AbortController());
    this.timer = window.setTimeout(() => {
      const worker = new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' });
      runWorker(worker, job, signal, this.onAnswer).catch((error: unknown) => {
        if (!signal.aborted) this.onError(`The lab’s worker stopped: ${messageOf(error)}`);
      });
    }, DEBOUNCE_MS);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.running?.abort();
  }
}
