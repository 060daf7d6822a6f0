import type { Answer, NavMap, RouteRequest, SparseLayer } from './request.ts';

/** A request, under the number that its answer will carry. */
export interface Ticket {
  readonly id: number;
  readonly request: RouteRequest;
}

/** From the service to the worker. `load` comes first. */
export type Order =
  | { readonly type: 'load'; readonly map: NavMap }
  /** Arrays cross far faster than objects, and repricing a terrain changes a fifth of the map. */
  | ({ readonly type: 'edit'; readonly cells: Int32Array } & Pick<NavMap, 'costs' | 'kinds'>)
  | { readonly type: 'traffic'; readonly cells: Int32Array }
  | { readonly type: 'radiation'; readonly layer: SparseLayer }
  | { readonly type: 'search'; readonly tickets: readonly Ticket[] }
  | { readonly type: 'cancel'; readonly id: number }
  | { readonly type: 'ping' };

/** `sealed` means that the goal was known to be out of reach, so nothing was searched. */
export type Source = 'search' | 'cache' | 'field' | 'sealed';

export interface Reply {
  readonly id: number;
  readonly answer: Answer;
  readonly source: Source;
  /** Time at work, without the waits between slices. */
  readonly milliseconds: number;
}

/** From the worker to the service. */
export type Notice =
  | { readonly type: 'ready' }
  | { readonly type: 'pong' }
  | {
      readonly type: 'replies';
      readonly replies: readonly Reply[];
      /** How many changes the worker had heard since `load`. The replies allow for them all. */
      readonly revision: number;
    };

/** A line to one worker. Orders are copied as they are posted, and arrive in order. */
export interface Port {
  listen(onNotice: (notice: Notice) => void, onDeath: (reason: string) => void): void;
  post(order: Order): void;
  close(): void;
}
