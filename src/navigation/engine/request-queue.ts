import type {
  MessageFromWorker,
  MessageToWorker,
  Reply,
  NumberedRequest,
} from '../worker-messages.ts';
import type { NavMap } from '../../station/nav-map.ts';
import type { RouteRequest } from '../request.ts';
import { MapCopy } from './map-copy.ts';
import { destinationOf } from './trip.ts';
import { TripRouter, type TripResult } from './trip-router.ts';
import type { Sliced } from './sliced-search.ts';

interface Job extends NumberedRequest {
  readonly destination: string;
  readonly search: Sliced<TripResult>;
  milliseconds: number;
}

/** The worker's side of the service, with no thread of its own: a queue, worked a slice at a time. */
export class RequestQueue {
  private map!: MapCopy;
  private router!: TripRouter;
  private revision = 0;
  /** By ID, oldest first. Only the first of each can be under way. */
  private readonly queues: Record<RouteRequest['priority'], Map<number, Job>> = {
    player: new Map(),
    crew: new Map(),
  };
  /** How many jobs there are for each destination. */
  private readonly demand = new Map<string, number>();

  constructor(private readonly notify: (notice: MessageFromWorker) => void) {}

  get isBusy(): boolean {
    return this.queues.player.size + this.queues.crew.size > 0;
  }

  hear(order: MessageToWorker): void {
    switch (order.type) {
      case 'load':
        return this.load(order.map);
      case 'edit':
        this.revision += order.cells.length;
        return order.cells.forEach((cell, i) =>
          this.map.edit(cell, order.costs[i], order.kinds[i]),
        );
      case 'traffic':
        return this.map.layers.setTraffic(order.cells);
      case 'radiation':
        return this.map.layers.setRadiation(order.layer);
      case 'search':
        return order.tickets.forEach((ticket) => this.add(ticket));
      case 'cancel':
        return this.remove(this.queues.player.get(order.id) ?? this.queues.crew.get(order.id));
      case 'ping':
        return this.notify({ type: 'pong' });
    }
  }

  /** Works for about that long, and at least one step. The player's answer ends a slice early. */
  work(milliseconds: number): void {
    const replies: Reply[] = [];
    let now = performance.now();
    const deadline = now + milliseconds;
    for (let job = this.next(); job; job = now < deadline ? this.next() : undefined) {
      const began = now;
      const step = job.search.next();
      now = performance.now();
      job.milliseconds += now - began;
      if (!step.done) continue;
      this.remove(job);
      replies.push(replyTo(job, step.value));
      if (job.request.priority === 'player') break;
    }
    if (replies.length > 0) this.notify({ type: 'replies', replies, revision: this.revision });
  }

  /** The callback is made here because, in `hear`, it would keep the message and its costs alive. */
  private load(map: NavMap): void {
    this.map = new MapCopy(map);
    this.router = new TripRouter(this.map, (destination) => this.demand.get(destination) ?? 0);
    this.notify({ type: 'ready' });
  }

  private next(): Job | undefined {
    const { player, crew } = this.queues;
    return (player.size > 0 ? player : crew).values().next().value;
  }

  private add({ id, request }: NumberedRequest): void {
    const destination = destinationOf(request);
    const search = this.router.route({ request, destination, askedAt: this.map.revision });
    this.queues[request.priority].set(id, { id, request, destination, search, milliseconds: 0 });
    this.count(destination, 1);
  }

  private remove(job: Job | undefined): void {
    if (!job) return;
    this.queues[job.request.priority].delete(job.id);
    this.count(job.destination, -1);
  }

  private count(destination: string, change: number): void {
    const count = (this.demand.get(destination) ?? 0) + change;
    if (count > 0) this.demand.set(destination, count);
    else this.demand.delete(destination);
  }
}

function replyTo(
  { id, milliseconds }: Job,
  { status, cells, source, explored }: TripResult,
): Reply {
  const shownSearch = explored && { shownSearch: { ...explored, milliseconds } };
  return { id, answer: { status, cells, ...shownSearch }, source, milliseconds };
}
