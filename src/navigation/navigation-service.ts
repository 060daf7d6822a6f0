import { EditLog } from '../pathfinding/internal.ts';
import { checkChange, checkLayer, checkRequest } from './request-checks.ts';
import { FailureLog, type Failure } from './failures/failure-log.ts';
import { MetricsRecorder, type Metrics } from './metrics.ts';
import { abortError, PendingRequests } from './pending-requests.ts';
import type { MessageFromWorker, WorkerPort, Reply } from './worker-messages.ts';
import type { CellChange, NavMap } from '../station/nav-map.ts';
import type { Answer, RouteRequest, SparseLayer } from './request.ts';
import { WorkerSupervisor } from './worker-supervisor.ts';
import { invalidates, type GridShape } from './route-invalidation.ts';

/** How many of the crew's requests are sent in a frame. */
export const CREW_REQUESTS_PER_FRAME = 16;

/** Finds everyone's routes, in a worker. See docs/navigation.md. */
export class NavigationService {
  /** The worker has built its tables. Rejects if the service breaks or is closed first. */
  readonly ready: Promise<void>;
  private settleReady!: { resolve(): void; reject(error: Error): void };
  private readonly shape: GridShape;
  private readonly size: number;
  private readonly worker: WorkerSupervisor;
  private readonly open = new PendingRequests((id) => this.worker.post({ type: 'cancel', id }));
  private readonly recorder = new MetricsRecorder();
  private readonly log: FailureLog;
  /** The changes sent to the present worker, and the revision at the last that left a cell open. */
  private editLog = new EditLog();
  private openedAt = 0;
  private traffic = new Int32Array();
  private radiation: SparseLayer = { cells: new Int32Array(), extras: new Float32Array() };
  /** Once set, what every request rejects with. */
  private ending: Error | undefined;

  /** `map` gives the map as it stands. `onBroken` is called if no worker can be kept running. */
  constructor(map: () => NavMap, connect: () => WorkerPort, onBroken: (reason: string) => void) {
    const first = map();
    this.shape = { width: first.width, height: first.height };
    this.size = first.costs.length;
    this.log = new FailureLog(map);
    this.ready = new Promise((resolve, reject) => (this.settleReady = { resolve, reject }));
    // Nobody is obliged to wait for it.
    this.ready.catch(() => {});
    this.worker = new WorkerSupervisor(connect, {
      sendState: () => this.sendState(map()),
      hear: (message) => this.hear(message),
      giveUp: (reason) => {
        this.end(new Error(`Navigation is out of order: ${reason}`));
        onBroken(reason);
      },
    });
    this.worker.start();
  }

  get metrics(): Metrics {
    return this.recorder.read(this.open.byId.size);
  }

  /** The latest requests that fell short of their goal, oldest first. */
  get failures(): readonly Failure[] {
    return this.log.entries;
  }

  /** Rejects with an AbortError if it is aborted or replaced, or if the service is closed. */
  request(request: RouteRequest, signal?: AbortSignal): Promise<Answer> {
    try {
      if (this.ending) throw this.ending;
      if (signal?.aborted) throw abortError('The request was aborted');
      checkRequest(request, this.size);
    } catch (error) {
      return Promise.reject(error);
    }
    const answer = this.open.add(request, signal);
    this.send('player');
    return answer;
  }

  edit(changes: readonly CellChange[]): void {
    for (const change of changes) checkChange(change, this.size);
    const cells = new Int32Array(changes.length);
    const costs = new Float64Array(changes.length);
    const kinds = new Uint8Array(changes.length);
    changes.forEach(({ cell, cost, kind }, i) => {
      [cells[i], costs[i], kinds[i]] = [cell, cost, kind];
      this.log.touch(cell);
      this.editLog.record(cell);
      if (cost < Infinity) this.openedAt = this.editLog.revision;
    });
    this.worker.post({ type: 'edit', cells, costs, kinds });
  }

  /** Each unit's cell, by unit number, or -1. Call it about once a second. */
  setTraffic(cells: Int32Array): void {
    this.traffic = cells.slice();
    this.worker.post({ type: 'traffic', cells });
  }

  /** Replaces the previous radiation layer. */
  setRadiation(layer: SparseLayer): void {
    checkLayer(layer, this.size);
    this.radiation = { cells: layer.cells.slice(), extras: layer.extras.slice() };
    this.worker.post({ type: 'radiation', layer: this.radiation });
  }

  /** Call it once a frame, to send the crew's budget of requests. */
  frame(): void {
    this.send('crew', CREW_REQUESTS_PER_FRAME);
    this.recorder.endFrame();
  }

  close(): void {
    this.end(abortError('The navigation service is closed'));
  }

  private send(priority: RouteRequest['priority'], limit = Infinity): void {
    const tickets = this.open.take(priority, limit);
    if (tickets.length > 0) this.worker.post({ type: 'search', tickets });
    this.recorder.sent(tickets.length);
  }

  private sendState({ width, height, decks, costs, kinds, links }: NavMap): void {
    this.editLog = new EditLog();
    this.openedAt = 0;
    this.worker.post({ type: 'load', map: { width, height, decks, costs, kinds, links } });
    this.worker.post({ type: 'traffic', cells: this.traffic });
    this.worker.post({ type: 'radiation', layer: this.radiation });
    for (const open of this.open.byId.values()) this.open.enqueue(open);
    this.send('player');
  }

  private hear(message: MessageFromWorker): void {
    if (message.type === 'ready') this.settleReady.resolve();
    if (message.type !== 'replies') return;
    for (const reply of message.replies) this.deliver(reply, message.revision);
    this.send('player');
  }

  /**
   * The map may have been edited after the worker sent this reply. If that could change the answer,
   * the request is sent again.
   */
  private deliver(reply: Reply, revision: number): void {
    this.recorder.answered(reply);
    const open = this.open.byId.get(reply.id);
    if (!open) return;
    const { status, cells } = reply.answer;
    const mayHaveOpened = status !== 'found' && this.openedAt > revision;
    if (mayHaveOpened || invalidates(this.shape, this.editLog.since(revision), cells)) {
      return this.open.enqueue(open);
    }
    this.log.record(open.request, status, this.radiation);
    open.resolve(reply.answer);
  }

  private end(error: Error): void {
    this.ending ??= error;
    this.worker.close();
    this.settleReady.reject(error);
    for (const open of this.open.byId.values()) open.reject(error);
  }
}
