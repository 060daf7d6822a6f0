import type { MessageFromWorker, MessageToWorker, WorkerPort } from './worker-messages.ts';

/** A worker that keeps dying will not get better. */
export const MAX_RESTARTS = 3;

interface Client {
  /** A new worker has started, and must be sent the map and the pending requests. */
  sendState(): void;
  hear(message: MessageFromWorker): void;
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
        (message) => port === this.port && this.client.hear(message),
        (reason) => port === this.port && this.restart(reason),
      );
      this.client.sendState();
    } catch (error) {
      this.restart(error instanceof Error ? error.message : String(error));
    }
  }

  /**
   * A message posted while no worker runs is dropped. The next worker is sent the whole state
   * anyway.
   */
  post(message: MessageToWorker): void {
    this.port?.post(message);
  }

  close(): void {
    this.closed = true;
    this.closePort();
  }

  private restart(reason: string): void {
    this.closePort();
    // Not at once: the client may still be in its constructor.
    void Promise.resolve().then(() => {
      if (this.closed) return;
      if (this.restarts++ < MAX_RESTARTS) this.start();
      else this.client.giveUp(reason);
    });
  }

  private closePort(): void {
    this.port?.close();
    this.port = undefined;
  }
}
