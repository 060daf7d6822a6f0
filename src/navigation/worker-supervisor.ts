import type { MessageFromWorker, MessageToWorker, WorkerPort } from './worker-messages.ts';

/** A worker that keeps dying will not get better. */
export const MAX_RESTARTS = 3;

interface Client {
  /** A fresh worker is listening, and knows nothing. */
  brief(): void;
  hear(notice: MessageFromWorker): void;
  giveUp(reason: string): void;
}

/** Keeps a worker running, by starting another when one dies. */
export class WorkerSupervisor {
  private port: WorkerPort | undefined;
  private restarts = 0;
  private closed = false;

  constructor(
    private readonly connect: () => WorkerPort,
    private readonly client: Client,
  ) {}

  start(): void {
    try {
      const port = (this.port = this.connect());
      port.listen(
        (notice) => port === this.port && this.client.hear(notice),
        (reason) => port === this.port && this.lose(reason),
      );
      this.client.brief();
    } catch (error) {
      this.lose(error instanceof Error ? error.message : String(error));
    }
  }

  /** Between workers an order is dropped, as the next one's briefing covers it. */
  post(order: MessageToWorker): void {
    this.port?.post(order);
  }

  close(): void {
    this.closed = true;
    this.hangUp();
  }

  private lose(reason: string): void {
    this.hangUp();
    // Not at once: the client may still be in its constructor.
    void Promise.resolve().then(() => {
      if (this.closed) return;
      if (this.restarts++ < MAX_RESTARTS) this.start();
      else this.client.giveUp(reason);
    });
  }

  private hangUp(): void {
    this.port?.close();
    this.port = undefined;
  }
}
