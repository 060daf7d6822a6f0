import { BackwardSearch } from '../../shared/backward-search.ts';
import { BestCaseCosts } from '../best-case-costs.ts';
import type { GameRules } from '../game-rules.ts';
import type { Waypoint } from '../../shared/walk.ts';
import { RoutePlanner } from '../route-planner.ts';
import type { State } from '../state.ts';
import { tripCostOf, type TripCost } from '../timed-space.ts';
import { WORK } from '../../shared/work-budget.ts';

/**
 * What the trip to a fixture costs. One search backward from the fixture gives the cost from every
 * origin at every phase of the hazards, so the number of searches does not grow with the solver's states.
 */
export class TripCosts {
  /** Each origin's cell, and its row in a table. */
  private readonly origins: ReadonlyMap<number, number>;
  /** By `GameRules.pricesKey`, and then by goal. */
  private readonly tables = new Map<string, Map<number, number[]>>();
  /** The solver asks about every goal from one state in turn, so that state's key is kept. */
  private keyed: { readonly state: State; readonly key: string } | undefined;
  private planner: RoutePlanner | undefined;
  private search: BackwardSearch | undefined;
  private bestCaseCosts: BestCaseCosts | undefined;

  /** Trips start on a fixture, or on one of the `starts`. */
  constructor(
    readonly rules: GameRules,
    starts: readonly State[],
  ) {
    const cells = new Set([...rules.station.fixtures, ...starts].map(({ cell }) => cell));
    this.origins = new Map(Array.from(cells, (cell, row) => [cell, row]));
  }

  /** The least that the same trips could cost, whatever the power. */
  get bestCase(): BestCaseCosts {
    const { station, work } = this.rules;
    return (this.bestCaseCosts ??= new BestCaseCosts(station, [...this.origins.keys()], work));
  }

  /** Undefined if there is no way. */
  to(goal: number, from: State): TripCost | undefined {
    const { rules } = this;
    const { period } = rules.hazards;
    if (from !== this.keyed?.state) this.keyed = { state: from, key: rules.pricesKey(from) };
    const { key } = this.keyed;
    const table = this.tables.get(key)?.get(goal) ?? this.tabulate(goal, from, key);
    const cost = table[this.origins.get(from.cell)! * period + (from.tick % period)];
    if (cost === Infinity) return undefined;
    const trip = tripCostOf(cost);
    const isScrubbedMeanwhile = ({ tick }: Waypoint): boolean =>
      tick > from.tick && tick < from.tick + trip.ticks;
    if (trip.air === trip.ticks || !rules.scrubsAhead(from).some(isScrubbedMeanwhile)) return trip;
    // What the scrub saves depends on when the route crosses which leak, and no table holds that.
    const end = (this.planner ??= new RoutePlanner(rules)).plan(from, goal).route.at(-1)!;
    return { air: end.air, ticks: trip.ticks };
  }

  private tabulate(goal: number, from: State, key: string): number[] {
    const { rules, origins, tables } = this;
    const space = rules.spaceFor(from);
    const phases = Array.from({ length: space.period }, (_, phase) => phase);
    const nodesOf = (cell: number): number[] => phases.map((phase) => space.nodeAt(cell, phase));
    rules.work.spend(WORK.state + WORK.tableEntry * origins.size * space.period);
    const search = (this.search ??= new BackwardSearch(space, rules.work, rules.workPerNode));
    search.begin(nodesOf(goal), space);
    const table: number[] = [];
    for (const cell of origins.keys()) {
      for (const node of nodesOf(cell)) table.push(search.costFrom(node));
    }
    tables.set(key, (tables.get(key) ?? new Map<number, number[]>()).set(goal, table));
    return table;
  }
}
