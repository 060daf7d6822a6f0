import { Dijkstra } from '../../pathfinding/core/dijkstra.ts';
import { NONE, reversed } from '../../pathfinding/core/space.ts';
import type { Rules } from '../rules.ts';
import type { State } from '../state.ts';
import { fareOf, type Fare } from '../timed-space.ts';

/**
 * What the trip to a fixture costs. One search backward from it prices the trip from every origin at
 * every phase, so the searching is bounded however many states ask.
 */
export class Fares {
  private readonly origins: readonly number[];
  private readonly tables = new Map<number, Float64Array>();
  private search: Dijkstra | undefined;

  /** Trips start on a fixture, or on one of the `starts`. */
  constructor(
    readonly rules: Rules,
    starts: readonly State[],
  ) {
    this.origins = [...new Set([...rules.station.fixtures, ...starts].map(({ cell }) => cell))];
  }

  /** Undefined if there is no way. */
  to(goal: number, from: State): Fare | undefined {
    const { rules, tables } = this;
    const { period } = rules.hazards;
    const power = rules.powerOf(from);
    const key = power * rules.station.terrain.length + goal;
    if (!tables.has(key)) tables.set(key, this.tabulate(goal, power));
    const cost = tables.get(key)![this.origins.indexOf(from.cell) * period + (from.tick % period)];
    return cost < Infinity ? fareOf(cost) : undefined;
  }

  private tabulate(goal: number, power: number): Float64Array {
    const space = this.rules.spaceFor(power);
    const { period } = space;
    const search = (this.search ??= new Dijkstra(space));
    search.space = reversed(space);
    search.begin(space.nodeAt(goal, 0));
    for (let phase = 1; phase < period; phase++) search.addStart(space.nodeAt(goal, phase));
    search.runTo(NONE);
    const table = new Float64Array(this.origins.length * period);
    this.origins.forEach((cell, i) => {
      table.set(search.tree.costs.subarray(cell * period, (cell + 1) * period), i * period);
    });
    return table;
  }
}
