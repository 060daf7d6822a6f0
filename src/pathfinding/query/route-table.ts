import { unreachable } from '../core/route.ts';
import type { Dijkstra, Route } from '../dijkstra/dijkstra.ts';
import { NONE } from '../dijkstra/search-tree.ts';

/** The costs and parents of a finished search, for the span of IDs that begins at `first`. */
export class RouteTable {
  constructor(
    readonly costs: Float64Array,
    readonly parents: Int32Array,
    readonly first = 0,
  ) {}

  /** Runs a search as far as `limit`, and copies only the span of IDs that it reached. */
  static copyOf(search: Dijkstra, limit: number): RouteTable {
    const { tree } = search;
    if (limit === Infinity) search.runTo(NONE);
    else search.runUntil((node) => tree.costs[node] > limit);

    const reached = tree.reached();
    let first = search.space.size;
    let last = 0;
    for (let i = 0; i < reached.length; i++) {
      first = Math.min(first, reached[i]);
      last = Math.max(last, reached[i]);
    }
    const costs = tree.costs.slice(first, last + 1);
    if (limit < Infinity) {
      for (const node of reached) if (tree.costs[node] > limit) costs[node - first] = Infinity;
    }
    return new RouteTable(costs, tree.parents.slice(first, last + 1), first);
  }

  costOf(id: number): number {
    return this.costs[id - this.first] ?? Infinity;
  }

  /** The node must have been reached. */
  parentOf(id: number): number | undefined {
    const parent = this.parents[id - this.first];
    return parent === NONE ? undefined : parent;
  }

  /** From a node back to where the search began. */
  routeFrom(id: number): Route {
    const cost = this.costOf(id);
    if (cost === Infinity) return unreachable();
    const nodes: number[] = [];
    for (let at = id; at !== NONE; at = this.parents[at - this.first]) nodes.push(at);
    return { status: 'found', nodes, cost };
  }

  cells(): number[] {
    const cells: number[] = [];
    this.costs.forEach((cost, i) => cost < Infinity && cells.push(this.first + i));
    return cells;
  }
}
