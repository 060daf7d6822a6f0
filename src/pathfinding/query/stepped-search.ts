import { checkCount, checkId } from '../core/checks.ts';
import { unreachable, type Route } from '../core/route.ts';
import { NONE } from '../core/space.ts';
import type { Graph } from '../graph.ts';
import type { Grid } from '../grid/grid.ts';
import type { Tables } from './methods.ts';
import { applyRules, type FindOptions } from './options.ts';
import { Searcher } from './searcher.ts';

/**
 * A search to watch, or to spread over frames. It has working memory of its own, so any number can
 * be under way at once. If the map is edited before it ends, it starts again.
 */
export class SteppedSearch {
  /** The answer, once the search has ended. */
  route: Route | undefined;
  /** The cell that the latest step settled. */
  current: number | undefined;
  /** @internal */
  readonly searcher: Searcher;
  readonly #begin: () => void;
  #revision = 0;

  /** @internal */
  constructor(
    private readonly map: Grid | Graph,
    tables: Tables,
    start: number,
    goal: number,
    private readonly options: FindOptions,
  ) {
    // Jumps pass over the cells at which a partial route might end.
    if (options.partial && options.algorithm === 'jump-points') {
      throw new RangeError("A stepped search by 'jump-points' cannot be partial");
    }
    const ruled = applyRules(map, options);
    this.searcher = new Searcher(map, tables, true);
    this.#begin = (): void => {
      this.#revision = map.journal.revision;
      this.searcher.begin(start, goal, options, ruled, options.partial);
    };
    this.#begin();
  }

  /** Settles up to `count` nodes. Says whether there is more to do. */
  step(count = 1): boolean {
    if (count !== Infinity) checkCount(count, 'count');
    if (!this.route && this.#revision !== this.map.journal.revision) this.#begin();
    const { searcher } = this;
    for (let left = count; left > 0 && !this.route; left--) {
      const node = searcher.search.settleNext();
      this.current = node === NONE ? undefined : searcher.cellOf(node);
      if (node === NONE) this.route = this.options.partial ? searcher.fallenShort() : unreachable();
      else if (node === searcher.target) this.route = searcher.found();
      else searcher.search.expand(node);
    }
    return !this.route;
  }

  /** The cells that are reached but not settled, in the order of discovery. */
  open(): number[] {
    const closed = new Set(this.closed());
    return this.#cells(0).filter((cell) => !closed.has(cell));
  }

  /** The cells whose cost is final, in the order of discovery. */
  closed(): number[] {
    return this.#cells(1);
  }

  /** The least cost found so far; Infinity where the search has not been. */
  costTo(id: number): number {
    checkId(id, this.map.size, 'Cell');
    return this.searcher.search.tree.costs[this.searcher.nodeOf(id)];
  }

  /** Where that way comes from; undefined at the start, and where the search has not been. */
  parentOf(id: number): number | undefined {
    const { searcher } = this;
    const parent =
      this.costTo(id) < Infinity ? searcher.search.tree.parents[searcher.nodeOf(id)] : NONE;
    return parent === NONE ? undefined : searcher.cellOf(parent);
  }

  #cells(settled: 0 | 1): number[] {
    const { tree } = this.searcher.search;
    const nodes = tree.reached().filter((node) => tree.settled[node] === settled);
    return [...new Set(nodes.map((node) => this.searcher.cellOf(node)))];
  }
}
