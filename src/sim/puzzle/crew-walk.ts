import { NONE } from '../../pathfinding/internal.ts';
import type { Station } from '../../station/station.ts';
import type { BackwardSearch } from './backward-search.ts';
import type { Hazards } from './hazards.ts';
import type { CrewState, Waypoint } from './state.ts';
import { WORK, type WorkMeter } from './work-budget.ts';

/**
 * How the crew walk under one setting of the power. They all follow one field to the pod, and do not
 * avoid radiation. They move in strides: a stride is the steps up to the next cell on which one can
 * stand, and is never interrupted. So nobody stops on a debris track, and a door that loses its power
 * does not shut on someone who is passing through it.
 */
export class CrewWalk {
  /** `field` searches the map as it is under this setting of the power. */
  constructor(
    private readonly station: Station,
    private readonly field: BackwardSearch,
    private readonly hazards: Hazards,
    private readonly work: WorkMeter,
  ) {
    if (station.pod !== undefined) field.begin([station.pod]);
  }

  /** Takes every stride that begins before `until`, and adds its waypoints to `trail`. */
  advance(member: CrewState, until: number, trail?: Waypoint[]): CrewState {
    const { costs, parents } = this.field.tree;
    if (member.status !== 'awake') return member;
    let { cell, tick } = member;
    while (tick < until) {
      const departure = this.field.costFrom(cell) < Infinity ? this.nextGap(cell, tick) : Infinity;
      if (departure >= until) return { status: 'awake', cell, tick: until };
      if (departure > tick) trail?.push({ cell, tick: departure });
      tick = departure;
      do {
        this.work.spend(WORK.crewStep);
        const next = parents[cell];
        const ticks = costs[cell] - costs[next];
        const isDosed = this.hazards.dose(cell, next, tick, ticks) > 0;
        cell = next;
        tick += ticks;
        trail?.push({ cell, tick });
        if (isDosed) return { status: 'dead', cell, tick };
        if (parents[cell] === NONE) return { status: 'aboard', cell, tick };
      } while (!this.canStandOn(cell));
    }
    return { status: 'awake', cell, tick };
  }

  /** The first tick from `tick` on at which the stride from a cell misses the debris. */
  private nextGap(cell: number, tick: number): number {
    for (let departure = tick; departure < tick + this.hazards.period; departure++) {
      if (this.isClear(cell, departure)) return departure;
    }
    return Infinity;
  }

  private isClear(from: number, departure: number): boolean {
    const { costs, parents } = this.field.tree;
    let cell = from;
    do {
      this.work.spend(WORK.crewStep);
      const next = parents[cell];
      const tick = departure + costs[from] - costs[cell];
      if (!this.hazards.isClear(cell, next, tick, costs[cell] - costs[next])) return false;
      cell = next;
    } while (!this.canStandOn(cell));
    return true;
  }

  private canStandOn(cell: number): boolean {
    return !this.hazards.cells.has(cell) && this.station.terrainOn(cell) !== 'door';
  }
}
