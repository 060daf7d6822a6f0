import type { LocalDetour } from '../../navigation/local-detour.ts';
import type { Point } from '../../pathfinding/index.ts';
import { TICKS_PER_SECOND } from './clock.ts';

export const ASTRONAUT = 0;
/** Only a painted cost makes a step take longer than this. */
export const SLOW_STEP_TICKS = 3 * TICKS_PER_SECOND;

/** A body that follows routes. It is stepping from `cell` to `next`, or standing if they are the same. */
export class Walker {
  next: number;
  /** The ticks on which the step began and will end. */
  since = 0;
  until = 0;
  /** The cells still to come after `next`, the nearest last. */
  route: number[] = [];
  /** Where it is bound: the nearest of these. Empty when it has nowhere to be. */
  goals: readonly number[] = [];
  /** Carrying a crate, which does not fit in a tube. */
  isHauling = false;
  /** The number of its latest request. Answers to older ones are dropped. */
  order = 0;
  /** While a route is awaited, every cell that the walker has stepped towards since it asked. */
  trail: number[] | undefined;
  /** The tick since which there has been no route to its goals. */
  stuckSince: number | undefined;
  blockedSince: number | undefined;
  /**
   * Whether a faulty bulkhead has already rerouted this trip. The walker waits at the next one, or
   * two that shut in turn could send it back and forth for ever.
   */
  wasDiverted = false;
  detour: LocalDetour | undefined;
  /** How many of the next steps only lead to a free tile to stand on. */
  aside = 0;
  pausedUntil = 0;
  /** How far off its line it is drawn while squeezing past another, in tiles. */
  lean: Point = { x: 0, y: 0 };
  leansUntil = 0;
  /** In a pod, and off the map. */
  isAboard = false;

  constructor(
    readonly unit: number,
    public cell: number,
  ) {
    this.next = cell;
  }

  get isStanding(): boolean {
    return this.cell === this.next;
  }

  /** An ordinary step is always finished. A slow one can be given up for a new route. */
  get isInSlowStep(): boolean {
    return !this.isStanding && this.until - this.since > SLOW_STEP_TICKS;
  }

  /** Whether it has just finished its step onto one of its goals, at the end of its route. */
  hasArrived(tick: number): boolean {
    return tick >= this.until && this.route.length === 0 && this.goals.includes(this.next);
  }
}
