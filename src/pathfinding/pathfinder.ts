import { checkAmount, checkId, checkOptions } from './core/checks.ts';
import type { Dijkstra } from './core/dijkstra.ts';
import { Enclosures } from './core/enclosures.ts';
import { unreachable, type Route } from './core/route.ts';
import { NONE } from './core/space.ts';
import type { Graph } from './graph.ts';
import { Grid } from './grid/grid.ts';
import { nearestPassing } from './grid/nearest.ts';
import type { RuledGrid } from './grid/ruled-grid.ts';
import { RULE_NAMES, type Rules } from './grid/rules.ts';
import { fieldOf, flowFieldOf, type Field, type FlowField } from './query/fields.ts';
import type { Tables } from './query/methods.ts';
import {
  applyRules,
  checkFindOptions,
  gridFor,
  type FieldOptions,
  type FindOptions,
} from './query/options.ts';
import { Searcher } from './query/searcher.ts';
import { Stepper, type SteppedSearch } from './query/stepped-search.ts';

/** Finds cheapest routes. Make one for a map and reuse it; it never changes the map. */
export class Pathfinder {
  private readonly tables: Tables = {};
  private readonly searcher: Searcher;
  private readonly enclosures: Enclosures;

  constructor(private readonly map: Grid | Graph) {
    this.searcher = new Searcher(map, this.tables);
    this.enclosures = new Enclosures(map);
  }

  find(start: number, goal: number, options: FindOptions = {}): Route {
    this.#checkQuery(start, goal, options);
    const ruled = applyRules(this.map, options);
    const route = this.#reach(start, goal, options, ruled);
    return route ?? (options.partial ? this.#approach(start, goal, options, ruled) : unreachable());
  }

  /** The route to whichever goal is cheapest to reach. */
  findNearest(start: number, goals: Iterable<number>, rules: Rules = {}): Route {
    checkId(start, this.map.size, 'Start');
    checkOptions(rules, RULE_NAMES, 'findNearest');
    const ruled = applyRules(this.map, rules);
    const wanted = new Set(
      this.#checkGoals(goals).filter((goal) => this.#mayReach(start, goal, ruled)),
    );
    if (wanted.size === 0) return unreachable();

    const search = this.searcher.flood(ruled);
    const { tree } = search;
    search.begin(start);
    const end = search.runUntil((node) => wanted.has(node));
    if (end !== NONE) return { status: 'found', nodes: tree.pathTo(end), cost: tree.costs[end] };
    this.#rememberFailure(start, ruled);
    return unreachable();
  }

  /** One search for the cost and route from `start` to everywhere. */
  field(start: number, options: FieldOptions = {}): Field {
    checkId(start, this.map.size, 'Start');
    const search = this.#flood(options, false);
    search.begin(start);
    return fieldOf(search, options.budget ?? Infinity);
  }

  /** One search for the cost and route from everywhere to a goal, or to the nearest of several. */
  fieldTo(goals: number | Iterable<number>, options: FieldOptions = {}): FlowField {
    const [first, ...others] = this.#checkGoals(typeof goals === 'number' ? [goals] : goals);
    if (first === undefined) throw new RangeError('fieldTo needs a goal');
    const search = this.#flood(options, true);
    search.begin(first);
    for (const goal of others) search.addStart(goal);
    return flowFieldOf(search, options.budget ?? Infinity);
  }

  /** The search that `find` would run, to be taken a step or a slice at a time. */
  search(start: number, goal: number, options: FindOptions = {}): SteppedSearch {
    this.#checkQuery(start, goal, options);
    return new Stepper(this.map, this.tables, start, goal, { ...options });
  }

  /**
   * Builds the tables that make 'auto' fast on a grid. They serve while no cell is cheaper than it
   * is now; otherwise 'auto' does without them until this is called again.
   */
  prepare(): void {
    this.searcher.methods?.prepare();
  }

  #reach(start: number, goal: number, options: FindOptions, ruled?: RuledGrid): Route | undefined {
    const { searcher } = this;
    // First, so that a method that does not apply is an error whatever the goal.
    searcher.begin(start, goal, options, ruled);
    if (!this.#mayReach(start, goal, ruled)) return undefined;
    if (searcher.search.runTo(searcher.target)) return searcher.found();
    this.#rememberFailure(start, ruled);
    return undefined;
  }

  /** Tries the nearest cells that may be within reach, and floods the map only if none of them is. */
  #approach(start: number, goal: number, options: FindOptions, ruled?: RuledGrid): Route {
    const { searcher } = this;
    const toNearest = (test: (cell: number) => boolean): Route | undefined => {
      let best: Route | undefined;
      for (const end of nearestPassing(gridFor('partial', this.map), goal, test)) {
        const route = this.#reach(start, end, options, ruled);
        if (route && (!best || route.cost < best.cost)) best = route;
      }
      return best && { ...best, status: 'partial' };
    };
    const guessed = toNearest((cell) => this.#mayReach(start, cell, ruled));
    if (guessed) return guessed;

    searcher.begin(start, goal, options, ruled, true);
    searcher.search.runTo(NONE);
    const flooded = searcher.partial();
    const { costs } = searcher.search.tree;
    // A later guess may be luckier, and must give the same route.
    return toNearest((cell) => costs[searcher.nodeOf(cell)] < Infinity) ?? flooded;
  }

  #mayReach(start: number, goal: number, ruled: RuledGrid | undefined): boolean {
    if (start === goal) return true;
    const { map } = this;
    if (map instanceof Grid && (ruled ?? map).costAt(goal) === Infinity) return false;
    return ruled?.opensWalls || !this.enclosures.separate(start, goal);
  }

  /** A failure under rules may be due to them alone, and then a second enclosure would add nothing. */
  #rememberFailure(start: number, ruled: RuledGrid | undefined): void {
    if (!ruled || !this.enclosures.holds(start)) this.enclosures.enclose(start);
  }

  #flood(options: FieldOptions, backward: boolean): Dijkstra {
    checkOptions(options, ['budget', ...RULE_NAMES], 'A field');
    checkAmount(options.budget ?? Infinity, 'budget');
    return this.searcher.flood(applyRules(this.map, options), backward);
  }

  #checkQuery(start: number, goal: number, options: FindOptions): void {
    checkId(start, this.map.size, 'Start');
    checkId(goal, this.map.size, 'Goal');
    checkFindOptions(this.map, options);
  }

  #checkGoals(goals: Iterable<number>): number[] {
    const all = [...goals];
    for (const goal of all) checkId(goal, this.map.size, 'Goal');
    return all;
  }
}
