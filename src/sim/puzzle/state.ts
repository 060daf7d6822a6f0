import type { Item } from '../../station/fixture.ts';
import type { WalkerState, Waypoint } from '../shared/walk.ts';

/** Everyone who finds their own way to the pod. */
export interface Walkers {
  readonly crew: readonly WalkerState[];
  readonly janitor: WalkerState | undefined;
  /** Each leak that the Janitor has cleaned or is stepping onto, and the tick on which it is clean. */
  readonly scrubs: readonly Waypoint[];
}

/** Everything that play changes. Never altered, so a list of states is an undo stack. */
export interface State extends Waypoint, Walkers {
  /** What is left, and what has been used. The astronaut has suffocated once `air` is below 0. */
  readonly air: number;
  readonly used: number;
  /** There is room for one thing. */
  readonly carrying: Item | undefined;
  /** The bits of the fixtures that are full. */
  readonly stock: number;
  /** The bits of the fixtures that can never act again: the mounts on which a plate has been laid. */
  readonly locked: number;
  readonly launched: boolean;
}

/** A trip to a cell, or one whole wait. */
export type Move = number | 'wait';

/** The crew, and then the Janitor if there is one. Lists of trails are in this order. */
export function everyWalker({ crew, janitor }: Walkers): readonly WalkerState[] {
  return janitor ? [...crew, janitor] : crew;
}

/** While the Janitor is on its last step, there is still time to launch. */
export function hasJanitorWon({ janitor, tick }: State): boolean {
  return janitor?.status === 'aboard' && janitor.tick <= tick;
}

export function isLost(state: State): boolean {
  return (
    state.air < 0 || state.crew.some(({ status }) => status === 'dead') || hasJanitorWon(state)
  );
}

export function isOver(state: State): boolean {
  return state.launched || isLost(state);
}
