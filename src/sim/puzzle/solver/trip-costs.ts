import { BackwardSearch } from '../backward-search.ts';
import { BestCaseCosts } from '../best-case-costs.ts';
import type { GameRules } from '../game-rules.ts';
import type { State } from '../state.ts';
import { tripCostOf, type TripCost } from '../timed-space.ts';
import { WORK } from '../work-budget.ts';

/**
 * What the trip to a fixture costs. One search backward from the fixture gives the cost from every
 * origin at every phase of the hazards, so the number of searches does not grow with the solver's states.
 */
export class TripCosts {
  /** Each origin's cell, and its row in a table. */
  private readonly origins: ReadonlyMap<number, number>;
  /** By power, and then by goal. */
  private readonly tables = new Map<number, Map<number, number[]>>();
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
    const { period } = this.rules.hazards;
    const power = this.rules.powerOf(from);
    const table = this.tables.get(power)?.get(goal) ?? this.tabulate(goal, power);
    const cost = table[this.origins.get(from.cell)! * period + (from.tick % period)];
    return cost < Infinity ? tripCostOf(cost) : undefined;
  }

  private tabulate(goal: number, power: number): number[] {
    const { rules, origins, tables } = this;
    const space = rules.spaceFor(power);
    const phases = Array.from({ length: space.period }, (_, phase) => phase);
    const nodesOf = (cell: number): number[] => phases.map((phase) => space.nodeAt(cell, phase));
    rules.work.spend(WORK.state + WORK.tableEntry * origins.size * space.period);
    const search = (this.search ??= new BackwardSearch(space, rules.work, rules.workPerNode));
    search.begin(nodesOf(goal), space);
    const table: number[] = [];
    for (const cell of origins.keys()) {
      for (const node of nodesOf(cell)) table.push(search.costFrom(node));
    }
    tables.set(power, (tables.get(power) ?? new Map<number, number[]>()).set(goal, table));
    return table;
  }
}
