import { NONE } from '../../pathfinding/internal.ts';
import type { Station } from '../../station/station.ts';
import type { Hazards } from './hazards.ts';
import { WORK, type WorkMeter } from './work-budget.ts';

/** A cell on a route, and the tick on which a body gets there. */
export interface Waypoint {
  readonly cell: number;
  readonly tick: number;
}

/**
 * One of the crew, or the Janitor. A walker always finishes the step that it is on, so `tick` may lie a
 * little in the future. It is when the walker reaches `cell`, and when its status takes effect.
 */
export interface WalkerState extends Waypoint {
  readonly status: 'asleep' | 'awake' | 'aboard' | 'dead';
}

/** The cheapest way from every cell to the pod. */
export interface RouteField {
  /** In ticks; Infinity if there is no way. */
  costFrom(cell: number): number;
  /** The next cell on the way, or NONE at the pod. Ask only about a cell that has a way. */
  next(cell: number): number;
}

/**
 * How the crew and the Janitor walk: down one field to the pod, with no thought for radiation. They go in
 * strides, each to the next cell on which they could stand. So nobody stops on a debris track, and a
 * door that loses its power lets a stride through it finish.
 */
export class Walk {
  constructor(
    private readonly station: Station,
    private readonly field: RouteField,
    private readonly hazards: Hazards,
    private readonly work: WorkMeter,
  ) {}

  /** The ticks from a cell to the pod at the crew's pace, with no waiting; Infinity if there is no way. */
  priceFrom(cell: number): number {
    return this.field.costFrom(cell);
  }

  /** The cells from one that has a way to the pod, whether or not a walker would live to see them all. */
  routeFrom(start: number): number[] {
    const cells: number[] = [];
    for (let cell = start; cell !== NONE; cell = this.field.next(cell)) cells.push(cell);
    return cells;
  }

  /** How long the Janitor takes over a route that would take the crew so many ticks. */
  janitorTicks(ticks: number): number {
    return Math.round((this.station.level.janitorPace ?? 1) * ticks);
  }

  /**
   * Takes every stride that begins before `until`, and adds its waypoints to `trail`. The Janitor adds
   * each leak that it crosses to `scrubs`. Crew die in any radiation that is not listed there in time,
   * so advance the Janitor first.
   */
  advance(
    who: 'crew' | 'janitor',
    walker: WalkerState,
    until: number,
    scrubs: Waypoint[],
    trail?: Waypoint[],
  ): WalkerState {
    if (walker.status !== 'awake') return walker;
    const { field } = this;
    let { cell, tick } = walker;
    while (tick < until) {
      const departure = field.costFrom(cell) < Infinity ? this.nextGap(who, cell, tick) : Infinity;
      if (departure >= until) return { status: 'awake', cell, tick: until };
      if (departure > tick) trail?.push({ cell, tick: departure });
      tick = departure;
      do {
        this.work.spend(WORK.crewStep);
        const next = field.next(cell);
        const ticks = this.ticksBetween(who, cell, next);
        const isDosed =
          who === 'crew' &&
          (this.isHot(cell, tick, ticks, scrubs, departure) ||
            this.isHot(next, tick, ticks, scrubs, departure));
        cell = next;
        tick += ticks;
        trail?.push({ cell, tick });
        if (isDosed) return { status: 'dead', cell, tick };
        if (who === 'janitor' && this.isLeak(cell) && !isScrubbed(scrubs, cell, tick))
          scrubs.push({ cell, tick });
        if (field.next(cell) === NONE) return { status: 'aboard', cell, tick };
      } while (!this.canStandOn(cell));
    }
    return { status: 'awake', cell, tick };
  }

  /** The Janitor's ticks are rounded as counted from the pod, so that a route's add up to one rounding. */
  private ticksBetween(who: 'crew' | 'janitor', from: number, to: number): number {
    const before = this.field.costFrom(from);
    const after = this.field.costFrom(to);
    return who === 'crew' ? before - after : this.janitorTicks(before) - this.janitorTicks(after);
  }

  private isLeak(cell: number): boolean {
    return this.hazards.cells.has(cell) && this.station.terrainOn(cell) === 'leak';
  }

  /**
   * Only scrubs up to the stride's departure count. Later ones may not be known yet, and the outcome
   * must not depend on where the astronaut's moves happen to end.
   */
  private isHot(
    cell: number,
    tick: number,
    ticks: number,
    scrubs: readonly Waypoint[],
    departure: number,
  ): boolean {
    const { hazards } = this;
    if (!hazards.cells.has(cell) || isScrubbed(scrubs, cell, departure)) return false;
    return hazards.dose(cell, cell, tick, ticks) > 0;
  }

  /** The first tick from `tick` on at which the stride from a cell misses the debris. */
  private nextGap(who: 'crew' | 'janitor', cell: number, tick: number): number {
    if (this.hazards.period === 1) return tick;
    for (let departure = tick; departure < tick + this.hazards.period; departure++) {
      if (this.isClear(who, cell, departure)) return departure;
    }
    return Infinity;
  }

  private isClear(who: 'crew' | 'janitor', from: number, departure: number): boolean {
    let cell = from;
    let tick = departure;
    do {
      this.work.spend(WORK.crewStep);
      const next = this.field.next(cell);
      const ticks = this.ticksBetween(who, cell, next);
      if (!this.hazards.isClear(cell, next, tick, ticks)) return false;
      cell = next;
      tick += ticks;
      // Crew do not know that a leak is deadly, so they also look at the debris beyond one.
    } while (!this.canStandOn(cell) || (who === 'crew' && this.isLeak(cell)));
    return true;
  }

  /** Whoever has got onto a leak alive can stay there: it is the Janitor, or the leak is scrubbed. */
  private canStandOn(cell: number): boolean {
    const { hazards } = this;
    if (hazards.cells.has(cell)) return this.isLeak(cell) && !hazards.isTrack(cell);
    return this.station.terrainOn(cell) !== 'door';
  }
}

/** Whether the Janitor has cleaned a leak by `tick`. */
export function isScrubbed(scrubs: readonly Waypoint[], cell: number, tick: number): boolean {
  return scrubs.some((scrub) => scrub.cell === cell && scrub.tick <= tick);
}

/** Whether any of the scrubs is still to come at `tick`. */
export function hasScrubAfter(scrubs: readonly Waypoint[], tick: number): boolean {
  return scrubs.some((scrub) => scrub.tick > tick);
}

/** The leaks that the Janitor has cleaned by `tick`. */
export function cleanAt(scrubs: readonly Waypoint[], tick: number): Set<number> {
  return new Set(scrubs.filter((scrub) => scrub.tick <= tick).map(({ cell }) => cell));
}
