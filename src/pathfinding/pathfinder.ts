import { checkArguments, checkOptions } from './core/checks.ts';
import { EditLog } from './core/edit-log.ts';
import { ReachabilityCache } from './core/reachability-cache.ts';
import { itemsOf } from './core/iterables.ts';
import { unreachable } from './core/route.ts';
import type { Route } from './dijkstra/dijkstra.ts';
import { NONE } from './dijkstra/search-tree.ts';
import type { Graph } from './graph.ts';
import { Grid } from './grid/grid.ts';
import type { Cell } from './grid/grid-layout.ts';
import { nearestPassing } from './grid/nearest.ts';
import type { RuledGrid } from './grid/ruled-grid.ts';
import { exitsOf, isWall } from './grid/wall-exits.ts';
import { fieldOf, flowFieldOf, type Field, type FlowField } from './query/fields.ts';
import { goalsOf, oneOrMore } from './query/goals.ts';
import type { SharedTables } from './query/methods.ts';
import {
  applyRules,
  FIELD_NAMES,
  checkFindOptions,
  checkGoalOptions,
  gridFor,
  limitOf,
  type FieldOptions,
  type FindOptions,
  type GoalOptions,
} from './query/options.ts';
import { Searcher, searchMemory, type SearchMemory } from './query/searcher.ts';
import { SteppedSearchRun, type SteppedSearch } from './query/stepped-search.ts';

/** Each search inside another takes working memory of its own, so endless recursion is cut short. */
const MAX_NESTING = 8;

/**
 * On a map of up to this many cells, allocating working memory takes longer than a short trip. So all the
 * finders of such maps share the same memory, unless a filter searches while it is in use.
 */
const SMALL_MAP = 128 * 128;
let sharedMemory: SearchMemory | undefined;
let isSharedInUse = false;

const USAGE = {
  create: 'Write new Pathfinder(new Grid({ width, height, costs })), and pass options to find',
  find: 'Write route = finder.find({ x, y }, { x, y }, options), with no callback',
  search: 'Write search = finder.search({ x, y }, { x, y }, options), then search.step()',
  findNearest: 'Write route = finder.findNearest({ x, y }, goals, options)',
  field: 'Write finder.field({ x, y }, { budget })',
  fieldTo: 'Write finder.fieldTo({ x, y }, options), or pass several goals as one array',
  prepare: 'Write finder.prepare(), which takes no options and no callback',
};

/** Finds cheapest routes. Make one for a map and reuse it; it never changes the map. */
export class Pathfinder {
  private readonly tables: SharedTables = {};
  private sharingSearcher: Searcher | undefined;
  /** Those with memory of their own: one for each level of nesting. */
  private readonly searchers: Searcher[] = [];
  /** How many of this finder's searches are under way. A filter may start one inside another. */
  private nesting = 0;
  private readonly reachability: ReachabilityCache;

  constructor(private readonly map: Grid | Graph) {
    // Both kinds of map have one. Naming Graph would put it in the bundle of a game that has only grids.
    if (!(map?.editLog instanceof EditLog)) {
      throw new TypeError(`A Pathfinder needs a Grid or a Graph. ${USAGE.create}`);
    }
    checkArguments(arguments, 1, USAGE.create);
    this.reachability = new ReachabilityCache(map);
  }

  find(from: Cell, to: Cell, options: FindOptions = {}): Route {
    checkArguments(arguments, 3, USAGE.find);
    checkFindOptions(this.map, options, USAGE.find);
    const start = this.map.idOf(from, 'Start');
    const goal = this.map.idOf(to, 'Goal');
    const ruled = applyRules(this.map, options);
    return this.withSearcher((searcher) => {
      const query = { searcher, start, options, ruled };
      return options.partial ? this.routeToward(query, goal) : this.routeTo(query, goal);
    });
  }

  /** The route to whichever goal is cheapest to reach. */
  findNearest(from: Cell, goals: Iterable<Cell>, options: GoalOptions = {}): Route {
    const { map } = this;
    checkArguments(arguments, 3, USAGE.findNearest);
    checkGoalOptions(map, options, 'findNearest', USAGE.findNearest);
    const start = map.idOf(from, 'Start');
    const limit = limitOf(options);
    const ruled = applyRules(map, options);
    const ends = goalsOf(map, itemsOf(goals, 'goals'), options.within);
    const wanted = new Set(ends.filter((end) => this.mayReach(start, end, ruled)));
    if (wanted.size === 0) return unreachable();

    return this.withSearcher((searcher) => {
      const search = searcher.floodFrom(start, ruled);
      const { tree } = search;
      const end = search.runUntil((node) => wanted.has(node) || tree.costs[node] > limit);
      if (end === NONE) this.rememberFailure(start, ruled);
      if (end === NONE || tree.costs[end] > limit) return unreachable();
      return { status: 'found', nodes: tree.pathTo(end), cost: tree.costs[end] };
    });
  }

  /** One search for the cost and route from a cell to everywhere. */
  field(from: Cell, options: FieldOptions = {}): Field {
    const { map } = this;
    checkArguments(arguments, 2, USAGE.field);
    checkOptions(options, FIELD_NAMES, 'A field', USAGE.field);
    const start = map.idOf(from, 'Start');
    const limit = limitOf(options);
    const ruled = applyRules(map, options);
    return this.withSearcher((searcher) => fieldOf(searcher.floodFrom(start, ruled), limit, map));
  }

  /** One search for the cost and route from everywhere to a goal, or to the nearest of several. */
  fieldTo(goals: Cell | Iterable<Cell>, options: GoalOptions = {}): FlowField {
    const { map } = this;
    checkArguments(arguments, 2, USAGE.fieldTo);
    checkGoalOptions(map, options, 'fieldTo', USAGE.fieldTo);
    const limit = limitOf(options);
    const ruled = applyRules(map, options);
    const ends = goalsOf(map, oneOrMore(goals, 'fieldTo'), options.within);
    return this.withSearcher((searcher) =>
      flowFieldOf(searcher.floodTo(ends, ruled), limit, map, ruled !== undefined),
    );
  }

  /** A search to be taken a step or a slice at a time. It is Dijkstra's unless `algorithm` says otherwise. */
  search(from: Cell, to: Cell, options: FindOptions = {}): SteppedSearch {
    const { map } = this;
    checkArguments(arguments, 3, USAGE.search);
    checkFindOptions(map, options, USAGE.search);
    const start = map.idOf(from, 'Start');
    return new SteppedSearchRun(map, this.tables, start, map.idOf(to, 'Goal'), options);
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
    const { map, tables } = this;
    const shares = map.size <= SMALL_MAP && !isSharedInUse;
    const searcher = shares
      ? (this.sharingSearcher ??= new Searcher(
          map,
          tables,
          (sharedMemory ??= searchMemory(SMALL_MAP)),
        ))
      : (this.searchers[this.nesting] ??= new Searcher(map, tables, searchMemory(map.size)));
    if (shares) isSharedInUse = true;
    this.nesting++;
    try {
      return use(searcher);
    } finally {
      this.nesting--;
      if (shares) isSharedInUse = false;
    }
  }

  private routeTo({ searcher, start, options, ruled }: Query, goal: number): Route {
    const triesCorners = !ruled && this.mayReach(start, goal, ruled);
    const byCorners = triesCorners && searcher.methods?.routeByCorners(start, goal, options);
    if (byCorners) {
      if (byCorners.status === 'unreachable') this.rememberFailure(start, ruled);
      return byCorners;
    }
    // First, so that a method that does not apply is an error whatever the goal.
    searcher.begin(start, goal, options, ruled);
    const ends = goalsOf(this.map, [goal], options.within);
    if (!ends.some((end) => this.mayReach(start, end, ruled))) return unreachable();
    const route = searcher.run(start);
    // With a budget, jumps may have passed over far more cells than the caller would have searched.
    if (route.status === 'unreachable' && searcher.limit === Infinity)
      this.rememberFailure(start, ruled);
    return route;
  }

  /** The route to the goal or, failing that, to the nearest cell that can be reached. */
  private routeToward(query: Query, goal: number): Route {
    const { searcher, start, options, ruled } = query;
    if (options.within || limitOf(options) < Infinity) {
      const route = this.routeTo(query, goal);
      if (route.status === 'found') return route;
      searcher.begin(start, goal, options, ruled, true);
      return searcher.run(start);
    }
    const grid = gridFor('partial', this.map);
    const mayReach = (cell: number): boolean => this.mayReach(start, cell, ruled);
    if (ruled) {
      // Failures caused by rules are not cached, so trying the goal first would only waste a search.
      // This call is here to throw if the method does not apply.
      searcher.begin(start, goal, options, ruled);
    } else {
      const route = this.routeTo(query, goal);
      if (route.status === 'found') return route;
      const { algorithm = 'auto' } = options;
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
        if (route.cost < (best?.cost ?? Infinity)) best = route;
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
}

/** One call of `find`, which may search for several cells in turn. */
interface Query {
  readonly searcher: Searcher;
  readonly start: number;
  readonly options: FindOptions;
  readonly ruled: RuledGrid | undefined;
}
