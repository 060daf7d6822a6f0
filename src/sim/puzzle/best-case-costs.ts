import type { Station } from '../../station/station.ts';
import { BackwardSearch } from '../shared/backward-search.ts';
import type { State } from './state.ts';
import { WORK, WorkMeter } from '../shared/work-budget.ts';
import { TickSpace } from '../../station/ticks.ts';

/**
 * The ticks to each fixture with every room lit and no fan or hazard in the way. No real trip takes less
 * air, so the solver can use these as its heuristic.
 */
export class BestCaseCosts {
  private readonly ground: TickSpace;
  private readonly pod: number | undefined;
  private readonly origins: readonly number[];
  /** For each fixture but the pod, the ticks from each origin. */
  private readonly tables = new Map<number, Map<number, number>>();
  private toPod: BackwardSearch | undefined;
  private toOthers: BackwardSearch | undefined;

  /** A trip to the pod starts anywhere. Any other starts on a fixture, or on one of the `starts`. */
  constructor(
    station: Station,
    starts: readonly number[] = [],
    private readonly work = new WorkMeter(),
  ) {
    work.spend(WORK.gridCell * station.terrain.length + WORK.gridFitting * station.shafts.length);
    this.ground = new TickSpace(station.gridWithoutFans(station.wiring.sockets));
    this.pod = station.pod;
    this.origins = [...station.fixtures.map(({ cell }) => cell), ...starts];
  }

  between(from: number, fixture: number): number {
    if (fixture === this.pod) return this.ticksToPod(from, fixture);
    return (this.tables.get(fixture) ?? this.tabulate(fixture)).get(from)!;
  }

  /** A lower bound on the air that a win still takes: each sleeper must be woken, and all reach the pod. */
  toWin({ cell, tick, crew, launched }: State): number {
    const { pod } = this;
    if (pod === undefined) return Infinity;
    if (launched) return 0;
    let least = this.between(cell, pod);
    for (const member of crew) {
      const start =
        member.status === 'asleep' ? this.between(cell, member.cell) : member.tick - tick;
      least = Math.max(least, start + this.between(member.cell, pod));
      if (member.status !== 'asleep') continue;
      this.work.spend(WORK.tour * crew.length);
      for (const other of crew) {
        if (other.status !== 'asleep') continue;
        const tour = (first: number, second: number): number =>
          this.between(cell, first) + this.between(first, second) + this.between(second, pod);
        least = Math.max(
          least,
          Math.min(tour(member.cell, other.cell), tour(other.cell, member.cell)),
        );
      }
    }
    return least;
  }

  private ticksToPod(from: number, pod: number): number {
    if (!this.toPod) {
      this.toPod = new BackwardSearch(this.ground, this.work, WORK.node);
      this.toPod.begin([pod]);
    }
    return this.toPod.costFrom(from);
  }

  private tabulate(fixture: number): Map<number, number> {
    const search = (this.toOthers ??= new BackwardSearch(this.ground, this.work, WORK.node));
    search.begin([fixture]);
    const table = new Map(this.origins.map((cell) => [cell, search.costFrom(cell)]));
    this.tables.set(fixture, table);
    return table;
  }
}
