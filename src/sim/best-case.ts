import { Dijkstra } from '../pathfinding/core/dijkstra.ts';
import { NONE, reversed } from '../pathfinding/core/space.ts';
import type { Station } from '../station/station.ts';
import type { State } from './state.ts';
import { TickSpace } from '../navigation/ticks.ts';

/** Ticks to each fixture with every room lit and no fan or hazard in the way. No real trip takes less air. */
export class BestCase {
  private readonly fields = new Map<number, Float64Array>();
  private readonly search: Dijkstra;
  private readonly pod: number | undefined;

  constructor(station: Station) {
    const grid = station.gridWithoutFans(station.wiring.sockets);
    this.search = new Dijkstra(reversed(new TickSpace(grid)));
    this.pod = station.pod;
  }

  between(from: number, fixture: number): number {
    const { fields, search } = this;
    if (!fields.has(fixture)) {
      search.begin(fixture);
      search.runTo(NONE);
      fields.set(fixture, search.tree.costs.slice());
    }
    return fields.get(fixture)![from];
  }

  /** The least air that a win can still take: to wake each sleeper, and for everyone to reach the pod. */
  toWin({ cell, tick, crew, launched }: State): number {
    const { pod } = this;
    if (pod === undefined) return Infinity;
    if (launched) return 0;
    let least = this.between(cell, pod);
    for (const mate of crew) {
      const start = mate.status === 'asleep' ? this.between(cell, mate.cell) : mate.tick - tick;
      least = Math.max(least, start + this.between(mate.cell, pod));
      if (mate.status !== 'asleep') continue;
      for (const other of crew) {
        if (other.status !== 'asleep') continue;
        const tour = (first: number, second: number): number =>
          this.between(cell, first) + this.between(first, second) + this.between(second, pod);
        least = Math.max(least, Math.min(tour(mate.cell, other.cell), tour(other.cell, mate.cell)));
      }
    }
    return least;
  }
}
