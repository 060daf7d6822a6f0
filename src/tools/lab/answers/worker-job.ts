import type { LabJob } from './lab-jobs.ts';

/** A marker on the move changes the query on every frame, so a job waits this many ms to start. */
const DEBOUNCE_MS = 80;

/** Runs the latest job in a worker: building a large map's tables cannot be sliced. */
export class WorkerJob<Answer> {
  private worker: Worker | undefined;
  private timer = 0;

  constructor(
    private readonly hear: (answer: Answer) => void,
    private readonly fail: (reason: string) => void,
  ) {}

  run(job: LabJob): void {
    this.cancel();
    this.timer = window.setTimeout(() => {
      const worker = new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }: MessageEvent<Answer>): void => this.hear(data);
      worker.onerror = ({ message }): void =>
        this.fail(`The lab’s worker stopped: ${message ?? 'it could not be loaded'}`);
      worker.postMessage(job);
      this.worker = worker;
    }, DEBOUNCE_MS);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
  }
}
