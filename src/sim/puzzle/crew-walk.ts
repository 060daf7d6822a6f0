import { NONE } from '../../pathfinding/internal.ts';
import type { Station } from '../../station/station.ts';
import type { BackwardSearch } from './backward-search.ts';
import type { Hazards } from './hazards.ts';
import type { CrewState, Waypoint } from './state.ts';
import { WORK, type WorkMeter } from './work-budget.ts';

/**
 * How the crew walk under one setting of the power: down one field to the pod, blind to radiation.
 * They go in strides, each to the next cell on which they could stand. So nobody stops on a track, and
 * a door that loses its power waits for the stride through it to end.
 */
export class CrewWalk {
  /** `field` searches the ground as this power leaves it. */
  constructor(
    private readonly station: Station,
    private readonly field: BackwardSearch,
    private readonly hazards: Hazards,
    private readonly work: WorkMeter,
  ) {
    if (station.pod !== undefined) field.begin([station.pod]);
  }

  /** Takes every stride that begins before `until`, and adds its waypoints to `trail`. */
  advance(mate: CrewState, until: number, trail?: Waypoint[]): CrewState {
    const { costs, parents } = this.field.tree;
    if (mate.status !== 'awake') return mate;
    let { cell, tick } = mate;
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
