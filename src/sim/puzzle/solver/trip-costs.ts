import { BackwardSearch } from '../../shared/backward-search.ts';
import { BestCaseCosts } from '../best-case-costs.ts';
import type { GameRules } from '../game-rules.ts';
import { RoutePlanner } from '../route-planner.ts';
import type { State } from '../state.ts';
import { tripCostOf, type TripCost } from '../timed-space.ts';
import { hasScrubAfter } from '../../shared/walk.ts';
import { WORK } from '../../shared/work-budget.ts';

/** A state, and its `GameRules.pricesKey`. */
interface Prices {
  readonly state: State;
  readonly key: string;
}

interface PricesAhead {
  readonly now: Prices;
  /** As they will be once the Janitor has scrubbed all that it is going to, if that is anything. */
  readonly scrubbed: Prices | undefined;
}

/**
 * What the trip to a fixture costs. One search backward from the fixture gives the cost from every
 * origin at every phase of the hazards, so the number of searches does not grow with the solver's states.
 */
export class TripCosts {
  /** Each origin's cell, and its row in a table. */
  private readonly origins: ReadonlyMap<number, number>;
  /** By `GameRules.pricesKey`, and then by goal. */
  private readonly tables = new Map<string, Map<number, number[]>>();
  /** The solver asks about every goal from one state in turn, so that state's prices are kept. */
  private latest: PricesAhead | undefined;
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
    if (from !== this.latest?.now.state) this.latest = this.pricesFrom(from);
    const { now, scrubbed } = this.latest;
    const cost = this.lookUp(goal, from, now);
    if (cost === Infinity) return undefined;
    if (!scrubbed || this.lookUp(goal, from, scrubbed) === cost) return tripCostOf(cost);
    // What a scrub saves depends on when the route crosses which leak, and no table holds that.
    const end = (this.planner ??= new RoutePlanner(this.rules)).plan(from, goal, 0).route.at(-1)!;
    return { air: end.air, ticks: end.tick - from.tick };
  }

  private pricesFrom(from: State): PricesAhead {
    const { rules } = this;
    const pricesOf = (state: State): Prices => ({ state, key: rules.pricesKey(state) });
    const scrubs = rules.scrubsAhead(from);
    const willScrub = hasScrubAfter(scrubs, from.tick);
    return {
      now: pricesOf(from),
      scrubbed: willScrub ? pricesOf({ ...from, scrubs, tick: Infinity }) : undefined,
    };
  }

  private lookUp(goal: number, { cell, tick }: State, { state, key }: Prices): number {
    const { period } = this.rules.hazards;
    const table = this.tables.get(key)?.get(goal) ?? this.tabulate(goal, state, key);
    return table[this.origins.get(cell)! * period + (tick % period)];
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
