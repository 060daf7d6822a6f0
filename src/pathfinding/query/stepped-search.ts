import { checkCount, checkId } from '../core/checks.ts';
import { unreachable, type Route } from '../core/route.ts';
import { NONE } from '../core/space.ts';
import type { Graph } from '../graph.ts';
import type { Grid } from '../grid/grid.ts';
import type { RuledGrid } from '../grid/ruled-grid.ts';
import type { Tables } from './methods.ts';
import { applyRules, type FindOptions } from './options.ts';
import { Searcher } from './searcher.ts';

/**
 * A search to watch, or to spread over frames. It has working memory of its own, so any number can
 * be under way at once. If the map is edited before it ends, it starts again.
 */
export interface SteppedSearch {
  /** The answer, once the search has ended. */
  readonly route: Route | undefined;
  /** The cell that the latest step settled. */
  readonly current: number | undefined;
  /** @internal For the Nav console, which draws the search's own tables. */
  readonly searcher: Searcher;
  /** Settles up to `count` nodes, by default 1. Says whether there is more to do. */
  step(count?: number): boolean;
  /** The cells that are reached but not settled, in the order of discovery. */
  open(): number[];
  /** The cells whose cost is final, in the order of discovery. */
  closed(): number[];
  /** The least cost found so far; Infinity where the search has not been. */
  costTo(id: number): number;
  /** Where that way comes from; undefined at the start, and where the search has not been. */
  parentOf(id: number): number | undefined;
}

/** @internal */
export class Stepper implements SteppedSearch {
  route: Route | undefined;
  current: number | undefined;
  readonly searcher: Searcher;
  private readonly ruled: RuledGrid | undefined;
  private revision = 0;

  constructor(
    private readonly map: Grid | Graph,
    tables: Tables,
    private readonly start: number,
    private readonly goal: number,
    private readonly options: FindOptions,
  ) {
    // Jumps pass over the cells at which a partial route might end.
    if (options.partial && options.algorithm === 'jump-points') {
      throw new RangeError("A stepped search by 'jump-points' cannot be partial");
    }
    this.ruled = applyRules(map, options);
    this.searcher = new Searcher(map, tables, true);
    this.#begin();
  }

  step(count = 1): boolean {
    if (count !== Infinity) checkCount(count, 'count');
    if (!this.route && this.revision !== this.map.journal.revision) this.#begin();
    const { searcher } = this;
    for (let left = count; left > 0 && !this.route; left--) {
      const node = searcher.search.settleNext();
      this.current = node === NONE ? undefined : searcher.cellOf(node);
      if (node === NONE) this.route = this.options.partial ? searcher.partial() : unreachable();
      else if (node === searcher.target) this.route = searcher.found();
      else searcher.search.expand(node);
    }
    return !this.route;
  }

  open(): number[] {
    const closed = new Set(this.closed());
    return this.#cells(0).filter((cell) => !closed.has(cell));
  }

  closed(): number[] {
    return this.#cells(1);
  }

  costTo(id: number): number {
    checkId(id, this.map.size, 'Cell');
    return this.searcher.search.tree.costs[this.searcher.nodeOf(id)];
  }

  parentOf(id: number): number | undefined {
    const { searcher } = this;
    const parent =
      this.costTo(id) < Infinity ? searcher.search.tree.parents[searcher.nodeOf(id)] : NONE;
    return parent === NONE ? undefined : searcher.cellOf(parent);
  }

  #begin(): void {
    const { options } = this;
    this.revision = this.map.journal.revision;
    this.searcher.begin(this.start, this.goal, options, this.ruled, options.partial);
  }

  #cells(settled: 0 | 1): number[] {
    const { tree } = this.searcher.search;
    const nodes = tree.reached().filter((node) => tree.settled[node] === settled);
    return [...new Set(nodes.map((node) => this.searcher.cellOf(node)))];
  }
}
