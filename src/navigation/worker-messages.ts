import type { NavMap } from '../station/nav-map.ts';
import type { Answer, RouteRequest, SparseLayer } from './request.ts';

/** A request, under the number that its answer will carry. */
export interface NumberedRequest {
  readonly id: number;
  readonly request: RouteRequest;
}

/** From the service to the worker. `load` comes first. */
export type MessageToWorker =
  | { readonly type: 'load'; readonly map: NavMap }
  /**
   * Typed arrays are copied to a worker far faster than objects, and changing one terrain's cost
   * can touch a fifth of the map.
   */
  | ({ readonly type: 'edit'; readonly cells: Int32Array } & Pick<NavMap, 'costs' | 'kinds'>)
  | { readonly type: 'traffic'; readonly cells: Int32Array }
  | { readonly type: 'radiation'; readonly layer: SparseLayer }
  | { readonly type: 'search'; readonly tickets: readonly NumberedRequest[] }
  | { readonly type: 'cancel'; readonly id: number }
  | { readonly type: 'ping' };

/** `sealed` means that the goal was known to be out of reach, so nothing was searched. */
export type RouteSource = 'search' | 'cache' | 'field' | 'sealed';

export interface Reply {
  readonly id: number;
  readonly answer: Answer;
  readonly source: RouteSource;
  /** Time at work, without the waits between slices. */
  readonly milliseconds: number;
}

/** From the worker to the service. */
export type MessageFromWorker =
  | { readonly type: 'ready' }
  | { readonly type: 'pong' }
  | {
      readonly type: 'replies';
      readonly replies: readonly Reply[];
      /** How many changes the worker had heard since `load`. The replies allow for them all. */
      readonly revision: number;
    };

/** A connection to one worker. Messages are copied as they are posted, and arrive in order. */
export interface WorkerPort {
  listen(onMessage: (message: MessageFromWorker) => void, onDeath: (reason: string) => void): void;
  post(message: MessageToWorker): void;
  close(): void;
}
