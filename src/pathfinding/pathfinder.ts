import { checkAmount, checkArguments, checkId, checkOptions, isList } from './core/checks.ts';
import { ReachabilityCache } from './core/reachability-cache.ts';
import { itemsOf } from './core/iterables.ts';
import { unreachable } from './core/route.ts';
import type { Route } from './dijkstra/dijkstra.ts';
import { NONE } from './dijkstra/search-tree.ts';
import { Graph } from './graph.ts';
import { Grid } from './grid/grid.ts';
import { nearestPassing } from './grid/nearest.ts';
import type { RuledGrid } from './grid/ruled-grid.ts';
import { RULE_NAMES, type Rules } from './grid/rules.ts';
import { exitsOf, isWall } from './grid/wall-exits.ts';
import { fieldOf, flowFieldOf, type Field, type FlowField } from './query/fields.ts';
import type { SharedTables } from './query/methods.ts';
import {
  applyRules,
  checkFindOptions,
  gridFor,
  type FieldOptions,
  type FindOptions,
} from './query/options.ts';
import { Searcher } from './query/searcher.ts';
import { SteppedSearchRun, type SteppedSearch } from './query/stepped-search.ts';

/** Each search inside another takes working memory of its own, so endless recursion is cut short. */
const MAX_NESTING = 8;

const USAGE = {
  create: 'Write new Pathfinder(new Grid({ width, height, costs })), and pass options to find',
  find: 'Write route = finder.find(grid.id(x1, y1), grid.id(x2, y2), options), with no callback',
  search:
    'Write search = finder.search(grid.id(x1, y1), grid.id(x2, y2), options), then search.step()',
  findNearest: 'Write route = finder.findNearest(grid.id(x, y), goalIds, rules)',
  field: 'Write finder.field(grid.id(x, y), { budget })',
  fieldTo: 'Write finder.fieldTo(grid.id(x, y), options), or pass several goals as one array',
  prepare: 'Write finder.prepare(), which takes no options and no callback',
};

/** Finds cheapest routes. Make one for a map and reuse it; it never changes the map. */
export class Pathfinder {
  private readonly tables: SharedTables = {};
  /** A filter may call this finder in mid-search, so each level of nesting has a searcher. */
  private readonly searchers: Searcher[];
  private nesting = 0;
  private readonly reachability: ReachabilityCache;

  constructor(private readonly map: Grid | Graph) {
    if (!(map instanceof Grid || map instanceof Graph)) {
      throw new TypeError(`A Pathfinder needs a Grid or a Graph. ${USAGE.create}`);
    }
    checkArguments(arguments, 1, USAGE.create);
    this.searchers = [new Searcher(map, this.tables)];
    this.reachability = new ReachabilityCache(map);
  }

  find(start: number, goal: number, options: FindOptions = {}): Route {
    checkArguments(arguments, 3, USAGE.find);
    this.checkQuery(start, goal, options, USAGE.find);
    const ruled = applyRules(this.map, options);
    return this.withSearcher((searcher) => {
      const query = { searcher, start, options, ruled };
      return options.partial
        ? this.routeToward(query, goal)
        : (this.routeTo(query, goal) ?? unreachable());
    });
  }

  /** The route to whichever goal is cheapest to reach. */
  findNearest(start: number, goals: Iterable<number>, rules: Rules = {}): Route {
    checkArguments(arguments, 3, USAGE.findNearest);
    checkOptions(rules, RULE_NAMES, 'findNearest', USAGE.findNearest);
    checkId(start, this.map.size, 'Start');
    const ruled = applyRules(this.map, rules);
    const wanted = new Set(
      this.checkGoals(goals).filter((goal) => this.mayReach(start, goal, ruled)),
    );
    if (wanted.size === 0) return unreachable();

    return this.withSearcher((searcher) => {
      const search = searcher.floodFrom(start, ruled);
      const { tree } = search;
      const end = search.runUntil((node) => wanted.has(node));
      if (end !== NONE) return { status: 'found', nodes: tree.pathTo(end), cost: tree.costs[end] };
      this.rememberFailure(start, ruled);
      return unreachable();
    });
  }

  /** One search for the cost and route from `start` to everywhere. */
  field(start: number, options: FieldOptions = {}): Field {
    checkArguments(arguments, 2, USAGE.field);
    const budget = budgetOf(options, USAGE.field);
    checkId(start, this.map.size, 'Start');
    const ruled = applyRules(this.map, options);
    return this.withSearcher((searcher) => fieldOf(searcher.floodFrom(start, ruled), budget));
  }

  /** One search for the cost and route from everywhere to a goal, or to the nearest of several. */
  fieldTo(goals: number | Iterable<number>, options: FieldOptions = {}): FlowField {
    checkArguments(arguments, 2, USAGE.fieldTo);
    const budget = budgetOf(options, USAGE.fieldTo);
    const all = this.checkGoals(isList(goals) ? goals : [goals]);
    if (all.length === 0) throw new RangeError('fieldTo needs a goal');
    const ruled = applyRules(this.map, options);
    return this.withSearcher((searcher) =>
      flowFieldOf(searcher.floodTo(all, ruled), budget, this.map, ruled),
    );
  }

  /** The search that `find` would run, to be taken a step or a slice at a time. */
  search(start: number, goal: number, options: FindOptions = {}): SteppedSearch {
    checkArguments(arguments, 3, USAGE.search);
    this.checkQuery(start, goal, options, USAGE.search);
    return new SteppedSearchRun(this.map, this.tables, start, goal, options);
  }

  /**
   * Builds the tables that make 'auto' fast on a grid. They serve while no cell is cheaper than it
   * is now; otherwise 'auto' does without them until this is called again.
   */
  prepare(): void {
    checkArguments(arguments, 0, USAGE.prepare);
    this.withSearcher((searcher) => searcher.methods?.prepare());
  }

  private withSearcher<T>(use: (searcher: Searcher) => T): T {
    if (this.nesting === MAX_NESTING) {
      throw new RangeError(
        `Searches are nested ${MAX_NESTING} deep: a filter must not search with itself`,
      );
    }
    const searcher = (this.searchers[this.nesting] ??= new Searcher(this.map, this.tables));
    this.nesting++;
    try {
      return use(searcher);
    } finally {
      this.nesting--;
    }
  }

  private routeTo({ searcher, start, options, ruled }: Query, goal: number): Route | undefined {
    // First, so that a method that does not apply is an error whatever the goal.
    searcher.begin(start, goal, options, ruled);
    if (!this.mayReach(start, goal, ruled)) return undefined;
    if (searcher.search.runTo(searcher.target)) return searcher.found();
    this.rememberFailure(start, ruled);
    return undefined;
  }

  /** The route to the goal or, failing that, to the nearest cell that can be reached. */
  private routeToward(query: Query, goal: number): Route {
    const { searcher, start, options, ruled } = query;
    const grid = gridFor('partial', this.map);
    const mayReach = (cell: number): boolean => this.mayReach(start, cell, ruled);
    if (ruled) {
      // Failures caused by rules are not cached, so trying the goal first would only waste a search.
      // This call is here to throw if the method does not apply.
      searcher.begin(start, goal, options, ruled);
    } else {
      const route = this.routeTo(query, goal);
      if (route) return route;
      const { algorithm } = options;
      const isFast = searcher.isJumping || algorithm === 'auto' || algorithm === 'landmarks';
      if (isFast) return this.tryEachNearest(query, goal);
    }
    const ends = ruled && mayReach(goal) ? [goal] : nearestPassing(grid, goal, mayReach);
    searcher.begin(start, goal, options, ruled, true);
    const route = searcher.runToNearest(ends);
    if (ruled && !ends.includes(route.nodes.at(-1)!)) this.rememberFailure(start, ruled);
    return route;
  }

  /**
   * Jumps and landmarks need one goal to aim at, and a few such searches are quicker than one without
   * them. Tries the nearest cells that may be within reach, and floods the map only if none of them is.
   */
  private tryEachNearest(query: Query, goal: number): Route {
    const { searcher, start, options, ruled } = query;
    const toNearest = (test: (cell: number) => boolean): Route | undefined => {
      let best: Route | undefined;
      for (const end of nearestPassing(gridFor('partial', this.map), goal, test)) {
        const route = this.routeTo(query, end);
        if (route && (!best || route.cost < best.cost)) best = route;
      }
      return best && { ...best, status: 'partial' };
    };
    const guessed = toNearest((cell) => this.mayReach(start, cell, ruled));
    if (guessed) return guessed;

    searcher.begin(start, goal, options, ruled, true);
    searcher.search.runTo(NONE);
    const flooded = searcher.partial();
    const { costs } = searcher.search.tree;
    // Once this failure is cached, the same query will be answered by the first attempt above.
    // Searching in the same way now makes both give the same route.
    return toNearest((cell) => costs[searcher.nodeOf(cell)] < Infinity) ?? flooded;
  }

  private mayReach(start: number, goal: number, ruled: RuledGrid | undefined): boolean {
    if (start === goal) return true;
    const { map, reachability } = this;
    if (map instanceof Grid && (ruled ?? map).costAt(goal) === Infinity) return false;
    if (ruled?.opensWalls) return true;
    if (!(map instanceof Grid && isWall(map, start)))
      return !reachability.isKnownUnreachable(start, goal);
    return exitsOf(map, start).some(({ cell }) => !reachability.isKnownUnreachable(cell, goal));
  }

  /** A failure under rules may be due to them alone, and then a second enclosure would add nothing. */
  private rememberFailure(start: number, ruled: RuledGrid | undefined): void {
    const { map, reachability } = this;
    if (map instanceof Grid && isWall(map, start)) {
      for (const { cell } of exitsOf(map, start))
        if (!reachability.isEnclosed(cell)) reachability.enclose(cell);
    } else if (!ruled || !reachability.isEnclosed(start)) reachability.enclose(start);
  }

  private checkQuery(start: number, goal: number, options: FindOptions, usage: string): void {
    checkFindOptions(this.map, options, usage);
    checkId(start, this.map.size, 'Start');
    checkId(goal, this.map.size, 'Goal');
  }

  private checkGoals(goals: Iterable<number>): readonly number[] {
    const all = itemsOf(goals, 'goals');
    for (const goal of all) checkId(goal, this.map.size, 'Goal');
    return all;
  }
}

/** One call of `find`, which may search for several cells in turn. */
interface Query {
  readonly searcher: Searcher;
  readonly start: number;
  readonly options: FindOptions;
  readonly ruled: RuledGrid | undefined;
}

function budgetOf(options: FieldOptions, usage: string): number {
  checkOptions(options, ['budget', ...RULE_NAMES], 'A field', usage);
  const budget = options.budget ?? Infinity;
  checkAmount(budget, 'budget');
  return budget;
}
