import type { NumberedRequest } from './worker-messages.ts';
import type { Answer, RouteRequest } from './request.ts';

interface PendingRequest extends NumberedRequest {
  readonly resolve: (answer: Answer) => void;
  readonly reject: (error: Error) => void;
}

export function abortError(message: string): Error {
  return new DOMException(message, 'AbortError');
}

/** The promises that have yet to settle: at most one a unit. */
export class PendingRequests {
  readonly byId = new Map<number, PendingRequest>();
  private readonly byUnit = new Map<number, PendingRequest>();
  /** Those that the worker has not been sent, oldest first. */
  private readonly unsent = { player: new Set<PendingRequest>(), crew: new Set<PendingRequest>() };
  private nextId = 0;

  /** `cancelInWorker` is called for each request that is dropped after it was sent. */
  constructor(private readonly cancelInWorker: (id: number) => void) {}

  add(request: RouteRequest, signal?: AbortSignal): Promise<Answer> {
    const older = this.byUnit.get(request.unit);
    if (older) this.drop(older, 'A newer request replaced this one');
    return new Promise((resolve, reject) => {
      const onAbort = (): void => this.drop(open, 'The request was aborted');
      const remove = (): void => {
        signal?.removeEventListener('abort', onAbort);
        this.byId.delete(open.id);
        this.byUnit.delete(request.unit);
        this.unsent[request.priority].delete(open);
      };
      const open: PendingRequest = {
        id: this.nextId++,
        request,
        resolve(answer) {
          remove();
          resolve(answer);
        },
        reject(error) {
          remove();
          reject(error);
        },
      };
      signal?.addEventListener('abort', onAbort);
      this.byId.set(open.id, open);
      this.byUnit.set(request.unit, open);
      this.enqueue(open);
    });
  }

  enqueue(open: PendingRequest): void {
    this.unsent[open.request.priority].add(open);
  }

  /** Takes the oldest unsent requests of one priority. */
  take(priority: RouteRequest['priority'], limit: number): NumberedRequest[] {
    const tickets: NumberedRequest[] = [];
    for (const open of this.unsent[priority]) {
      if (tickets.length === limit) break;
      this.unsent[priority].delete(open);
      tickets.push({ id: open.id, request: open.request });
    }
    return tickets;
  }

  private drop(open: PendingRequest, reason: string): void {
    if (!this.unsent[open.request.priority].has(open)) this.cancelInWorker(open.id);
    open.reject(abortError(reason));
  }
}
