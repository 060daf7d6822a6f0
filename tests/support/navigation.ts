import { RequestQueue } from '../../src/navigation/engine/request-queue.ts';
import type {
  MessageFromWorker,
  MessageToWorker,
  WorkerPort,
} from '../../src/navigation/worker-messages.ts';

/** The engine behind a port, with no thread. Messages wait in both directions until they are moved. */
export class LocalPort implements WorkerPort {
  readonly orders: MessageToWorker[] = [];
  readonly notices: MessageFromWorker[] = [];
  readonly engine = new RequestQueue((notice) => this.notices.push(notice));
  closed = false;
  die: (reason: string) => void = () => {};
  private onNotice: (notice: MessageFromWorker) => void = () => {};

  get isBusy(): boolean {
    return !this.closed && (this.orders.length + this.notices.length > 0 || this.engine.isBusy);
  }

  listen(onNotice: (notice: MessageFromWorker) => void, onDeath: (reason: string) => void): void {
    this.onNotice = onNotice;
    this.die = onDeath;
  }

  post(order: MessageToWorker): void {
    this.orders.push(structuredClone(order));
  }

  close(): void {
    this.closed = true;
  }

  /** The worker reads its messages and works one slice. A slice of 0 ms is always one step. */
  work(milliseconds = 0): void {
    for (const order of this.orders.splice(0)) this.engine.hear(order);
    this.engine.work(milliseconds);
  }

  /** The service hears what the worker has sent. */
  deliver(): void {
    for (const notice of this.notices.splice(0)) this.onNotice(notice);
  }
}

/** Resolves once every promise that can settle has done so. */
export const settle = () => new Promise<void>((resolve) => setImmediate(resolve));

/** A stand-in for the worker. `drain` does all the work that was sent, and calls no `frame`. */
export function inProcess() {
  const ports: LocalPort[] = [];
  return {
    /** Every port so far, the live one last. */
    ports,
    connect: (): WorkerPort => ports[ports.push(new LocalPort()) - 1],
    drain: async (): Promise<void> => {
      do {
        for (const port of ports) {
          while (port.isBusy) {
            port.work(Infinity);
            port.deliver();
          }
        }
        await settle();
      } while (ports.some((port) => port.isBusy));
    },
  };
}
