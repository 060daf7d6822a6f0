/** A cell on a route, and the tick on which a body gets there. */
export interface Waypoint {
  readonly cell: number;
  readonly tick: number;
}

/**
 * One of the crew. They always finish the step that they are on, so `tick` may lie a little after the
 * state's own tick. It is when they reach `cell`, and when their status takes effect.
 */
export interface CrewState extends Waypoint {
  readonly status: 'asleep' | 'awake' | 'aboard' | 'dead';
}

/** Everything that play changes. Never altered, so a list of states is an undo stack. */
export interface State extends Waypoint {
  /** What is left, and what has been used. The astronaut has suffocated once `air` is below 0. */
  readonly air: number;
  readonly used: number;
  /** Whether the astronaut holds a power cell. There is room for one. */
  readonly carrying: boolean;
  /** The bits of the fixtures that are full. */
  readonly stock: number;
  readonly crew: readonly CrewState[];
  readonly launched: boolean;
}

/** A trip to a cell, or one whole wait. */
export type Move = number | 'wait';

export function isLost({ air, crew }: State): boolean {
  return air < 0 || crew.some(({ status }) => status === 'dead');
}

export function isOver(state: State): boolean {
  return state.launched || isLost(state);
}
