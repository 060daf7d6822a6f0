import { checkArguments, checkCount } from '../core/checks.ts';
import type { Route } from '../dijkstra/dijkstra.ts';
import { NONE } from '../dijkstra/search-tree.ts';
import type { Graph } from '../graph.ts';
import { Grid } from '../grid/grid.ts';
import type { Cell } from '../grid/grid-layout.ts';
import type { RuledGrid } from '../grid/ruled-grid.ts';
import type { SharedTables } from './methods.ts';
import { applyRules, type FindOptions } from './options.ts';
import { Searcher, searchMemory } from './searcher.ts';

/**
 * A search to watch, or to spread over frames. It has working memory of its own, so any number can
 * be under way at once. It ends however often the map is edited, with an answer that is true of the map
 * at that moment.
 */
export interface SteppedSearch {
  /** The answer, once the search has ended. */
  readonly route: Route | undefined;
  /** The cell that the latest step settled. */
  readonly current: number | undefined;
  /** @internal Read by `inspectSearch`. */
  readonly searcher: Searcher;
  /** Settles up to `count` nodes, by default 1. Says whether there is more to do. */
  step(count?: number): boolean;
  /** The cells that are reached but not settled, in the order of discovery. */
  open(): number[];
  /** The cells whose cost is final, in the order of discovery. */
  closed(): number[];
  /** The least cost found so far; Infinity where the search has not been. */
  costTo(cell: Cell): number;
  /** Where that way comes from; undefined at the start, and where the search has not been. */
  parentOf(cell: Cell): number | undefined;
}

/** How many times a search is run in slices before it settles for less than the cheapest route. */
const PASSES = 2;
/** The same steps, summed in another order, differ by less than this share. */
const ROUNDING = 1e-10;
const USAGE = 'Write { x, y } or an ID for a cell';

/** @internal */
export class SteppedSearchRun implements SteppedSearch {
  route: Route | undefined;
  current: number | undefined;
  readonly searcher: Searcher;
  private readonly ruled: RuledGrid | undefined;
  private readonly options: FindOptions;
  private revision = 0;
  private pass = 1;
  /** Set once an edit may have changed the answer of this pass. */
  private isOutdated = false;
  private isStepping = false;
  /** Set when a step throws, which can leave a node settled and its neighbours never offered. */
  private isBroken = false;

  constructor(
    private readonly map: Grid | Graph,
    tables: SharedTables,
    private readonly start: number,
    private readonly goal: number,
    options: FindOptions,
  ) {
    // Jumps pass over the cells at which a partial route might end.
    if (options.partial && options.algorithm === 'jump-points') {
      throw new RangeError("A stepped search by 'jump-points' cannot be partial");
    }
    this.options = { ...options, algorithm: options.algorithm ?? 'dijkstra' };
    this.ruled = applyRules(map, options);
    this.searcher = new Searcher(map, tables, searchMemory(map.size), true);
    this.begin();
  }

  step(count = 1): boolean {
    if (arguments.length > 1)
      checkArguments(arguments, 1, 'Write search.step(count), then read search.route');
    if (count !== Infinity) checkCount(count, 'count');
    if (this.route) return false;
    if (this.isStepping) throw new Error('A filter must not step the search that it belongs to');
    this.isStepping = true;
    try {
      if (this.isBroken) this.begin();
      this.isBroken = false;
      this.noteEdits();
      for (let left = count; left > 0 && !this.route; left--) {
        const route = this.settleNext();
        if (route) this.endPass(route);
      }
    } catch (error) {
      this.isBroken = true;
      throw error;
    } finally {
      this.isStepping = false;
    }
    return !this.route;
  }

  open(): number[] {
    const closed = new Set(this.closed());
    return this.cells(0).filter((cell) => !closed.has(cell));
  }

  closed(): number[] {
    return this.cells(1);
  }

  costTo(cell: Cell): number {
    if (arguments.length > 1) checkArguments(arguments, 1, USAGE);
    const id = this.map.idOf(cell, 'Cell');
    return this.searcher.search.tree.costs[this.searcher.nodeOf(id)];
  }

  parentOf(cell: Cell): number | undefined {
    if (arguments.length > 1) checkArguments(arguments, 1, USAGE);
    const { searcher } = this;
    const id = this.map.idOf(cell, 'Cell');
    const parent =
      this.costTo(id) < Infinity ? searcher.search.tree.parents[searcher.nodeOf(id)] : NONE;
    return parent === NONE ? undefined : searcher.cellOf(parent);
  }

  private begin(): void {
    const { options } = this;
    this.revision = this.map.editLog.revision;
    this.isOutdated = false;
    this.searcher.begin(this.start, this.goal, options, this.ruled, options.partial);
  }

  /** Starting again at every edit would never end on a live map, so a pass always runs to its end. */
  private noteEdits(): void {
    const { map, searcher } = this;
    if (this.revision === map.editLog.revision) return;
    const edited = map.editLog.since(this.revision);
    this.revision = map.editLog.revision;
    const isReached = (cell: number): boolean => this.costTo(cell) < Infinity;
    // A jump reads cells that it does not reach.
    this.isOutdated ||=
      !edited ||
      searcher.isJumping ||
      searcher.methods?.isHeuristicValid(this.ruled) === false ||
      edited.some((cell) => this.cellsAffectedBy(cell).some(isReached));
  }

  /** A large body also feels an edit from every place in which it would cover the cell. */
  private cellsAffectedBy(cell: number): number[] {
    const { map, options } = this;
    const corners = map instanceof Grid ? map.cellsNear(cell, 1 - (options.size ?? 1), 0) : [cell];
    return corners.flatMap((corner) => map.around(corner));
  }

  /** Settles one node. Gives the answer of this pass, if that was its last. */
  private settleNext(): Route | undefined {
    const { searcher } = this;
    const node = searcher.search.settleNext();
    this.current = node === NONE ? undefined : searcher.cellOf(node);
    if (node === NONE || searcher.endsAt(node)) return searcher.answerAt(node);
    searcher.search.expand(node);
    return undefined;
  }

  /** Accepts the answer of a pass if it still holds, and otherwise searches again. */
  private endPass(route: Route): void {
    const isFound = route.status === 'found';
    // Layers and filters can change without an edit, so a route under rules is always priced again.
    const mayDiffer = isFound && (this.isOutdated || this.ruled);
    const cost = mayDiffer ? this.searcher.currentCost() : route.cost;
    const isRepriced = Math.abs(cost - route.cost) > ROUNDING * route.cost;
    if (!this.isOutdated && !isRepriced) this.route = route;
    else if (this.pass++ < PASSES) this.begin();
    else if (isFound && cost < Infinity && cost <= this.searcher.limit)
      this.route = { ...route, cost };
    else {
      // Only a pass with no pause is safe from further edits.
      this.begin();
      while (!this.route) this.route = this.settleNext();
    }
  }

  private cells(settled: 0 | 1): number[] {
    const { tree } = this.searcher.search;
    const nodes = tree.reached().filter((node) => tree.settled[node] === settled);
    return [...new Set(nodes.map((node) => this.searcher.cellOf(node)))];
  }
}
