import { checkId } from '../core/checks.ts';
import type { Dijkstra } from '../core/dijkstra.ts';
import { unreachable, type Route } from '../core/route.ts';
import { NONE } from '../core/space.ts';

/** The cheapest routes from one start, as the map stood when it was made. */
export interface Field {
  /** Infinity if the cell is out of reach or over the budget. */
  costTo(id: number): number;
  routeTo(id: number): Route;
  /** Every cell within reach, by ID. */
  cells(): number[];
}

/** The cheapest routes to the nearest goal, as the map stood when it was made. A crowd can share it. */
export interface FlowField {
  /** Infinity if no goal is within reach and budget. */
  costFrom(id: number): number;
  routeFrom(id: number): Route;
  /** The cell to step to; undefined on a goal, and where there is no route. */
  next(id: number): number | undefined;
}

/** Three steps of 0.1 fit a budget of 0.3, though their sum is a little over it. */
const ROUNDING = 1 + 1e-12;

/** @internal */
export function fieldOf(search: Dijkstra, budget: number): Field {
  const flood = new Flood(search, budget);
  return {
    costTo: (id) => flood.costTo(id),
    routeTo(id) {
      const route = flood.routeFrom(id);
      route.nodes.reverse();
      return route;
    },
    cells: () => flood.cells(),
  };
}

/** @internal `search` runs backward from the goals, so each node's parent is its next step. */
export function flowFieldOf(search: Dijkstra, budget: number): FlowField {
  const flood = new Flood(search, budget);
  return {
    costFrom: (id) => flood.costTo(id),
    routeFrom: (id) => flood.routeFrom(id),
    next: (id) => flood.parentOf(id),
  };
}

/** A search run to its end, and copied. Only the span of IDs that it reached is kept. */
class Flood {
  private readonly size: number;
  private readonly first: number;
  private readonly costs: Float64Array;
  private readonly parents: Int32Array;

  constructor(search: Dijkstra, budget: number) {
    const { tree } = search;
    const most = budget * ROUNDING;
    if (budget === Infinity) search.runTo(NONE);
    else search.runUntil((node) => tree.costs[node] > most);

    const reached = tree.reached();
    let first = (this.size = search.space.size);
    let last = 0;
    for (let i = 0; i < reached.length; i++) {
      first = Math.min(first, reached[i]);
      last = Math.max(last, reached[i]);
    }
    this.first = first;
    this.costs = tree.costs.slice(first, last + 1);
    this.parents = tree.parents.slice(first, last + 1);
    if (budget === Infinity) return;
    for (const node of reached) if (tree.costs[node] > most) this.costs[node - first] = Infinity;
  }

  costTo(id: number): number {
    checkId(id, this.size, 'Cell');
    return this.costs[id - this.first] ?? Infinity;
  }

  parentOf(id: number): number | undefined {
    const parent = this.costTo(id) < Infinity ? this.parents[id - this.first] : NONE;
    return parent === NONE ? undefined : parent;
  }

  /** From a node back to where the search began. */
  routeFrom(id: number): Route {
    const cost = this.costTo(id);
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
