import { checkArguments, checkId } from '../core/checks.ts';
import { unreachable } from '../core/route.ts';
import type { Dijkstra, Route } from '../dijkstra/dijkstra.ts';
import { NONE } from '../dijkstra/search-tree.ts';
import type { Graph } from '../graph.ts';
import { Grid } from '../grid/grid.ts';
import { IGNORED_WALL_COST, type RuledGrid } from '../grid/ruled-grid.ts';
import { exitsOf, type Exit, type CostView } from '../grid/wall-exits.ts';

/** The cheapest routes from one start, as the map stood when it was made. */
export interface Field {
  /** Infinity if the cell is out of reach or over the budget. */
  costTo(id: number): number;
  routeTo(id: number): Route;
  /** Every cell within reach, by ID. */
  cells(): number[];
}

/**
 * The cheapest routes to the nearest goal, as the map stood when it was made. A crowd can share it.
 * A route may start on a wall.
 */
export interface FlowField {
  /** Infinity if no goal is within reach and budget. */
  costFrom(id: number): number;
  routeFrom(id: number): Route;
  /** The cell to step to; undefined on a goal, and where there is no route. */
  next(id: number): number | undefined;
}

/** Three steps of 0.1 fit a budget of 0.3, though their sum is a little over it. */
const ROUNDING = 1 + 1e-12;

const USAGE = 'A field is read by ID: write grid.id(x, y) for a cell';

/** @internal */
export function fieldOf(search: Dijkstra, budget: number): Field {
  const flood = new Flood(search, budget);
  return {
    costTo(id) {
      if (arguments.length > 1) checkArguments(arguments, 1, USAGE);
      return flood.costTo(id);
    },
    routeTo(id) {
      checkArguments(arguments, 1, USAGE);
      const route = flood.routeFrom(id);
      route.nodes.reverse();
      return route;
    },
    cells() {
      checkArguments(arguments, 0, 'To limit the cells, write finder.field(start, { budget })');
      return flood.cells();
    },
  };
}

/** @internal `search` runs backward from the goals, so each node's parent is its next step. */
export function flowFieldOf(
  search: Dijkstra,
  budget: number,
  map: Grid | Graph,
  ruled: RuledGrid | undefined,
): FlowField {
  const flood = new Flood(search, budget);
  const walls =
    map instanceof Grid
      ? new WallRoutes(map, ruled, flood, search.tree.reached(), budget)
      : undefined;
  return {
    costFrom(id) {
      if (arguments.length > 1) checkArguments(arguments, 1, USAGE);
      const cost = flood.costTo(id);
      return cost < Infinity ? cost : (walls?.bestExit(id)?.cost ?? Infinity);
    },
    routeFrom(id) {
      checkArguments(arguments, 1, USAGE);
      const exit = flood.costTo(id) < Infinity ? undefined : walls?.bestExit(id);
      if (!exit) return flood.routeFrom(id);
      return { status: 'found', nodes: [id, ...flood.routeFrom(exit.cell).nodes], cost: exit.cost };
    },
    next(id) {
      if (arguments.length > 1) checkArguments(arguments, 1, USAGE);
      return flood.costTo(id) < Infinity ? flood.parentOf(id) : walls?.bestExit(id)?.cell;
    },
  };
}

/**
 * The ways off walls and onto a flow field. Working them all out would slow every field for the sake
 * of a rare question, so this copies the terrain, and works one out when it is asked for.
 */
class WallRoutes {
  private readonly terrain: CostView;

  constructor(
    private readonly grid: Grid,
    ruled: RuledGrid | undefined,
    private readonly flood: Flood,
    reached: Int32Array,
    private readonly budget: number,
  ) {
    const { first, last } = flood;
    const costs = grid.costs.slice(first, last + 1);
    const surcharges = ruled && new Float64Array(costs.length);
    if (surcharges) {
      // An exit touches only cells that the search has reached.
      for (const cell of reached) {
        if (costs[cell - first] === Infinity && !ruled.isWall(cell))
          costs[cell - first] = IGNORED_WALL_COST;
        surcharges[cell - first] = ruled.surchargeAt(cell);
      }
    }
    const surchargeAt = (cell: number): number => surcharges?.[cell - first] ?? 0;
    this.terrain = {
      costAt: (cell) => (costs[cell - first] ?? Infinity) + surchargeAt(cell),
      surchargeAt,
      oneWayCells: new Map(grid.oneWayCells),
      links: new Map(grid.links.byEnd),
    };
  }

  /**
   * For a cell that the search did not reach: its first step, and the cost of the whole route. An
   * open cell has none, or the search would have come to it by that step.
   */
  bestExit(cell: number): Exit | undefined {
    if (this.terrain.costAt(cell) < Infinity) return undefined;
    let best: Exit | undefined;
    for (const exit of exitsOf(this.grid, cell, this.terrain)) {
      const cost = exit.cost + this.flood.costTo(exit.cell);
      if (cost < (best?.cost ?? Infinity) && cost <= this.budget * ROUNDING)
        best = { cell: exit.cell, cost };
    }
    return best;
  }
}

/** A search run to its end, and copied. Only the span of IDs that it reached is kept. */
class Flood {
  private readonly size: number;
  readonly first: number;
  readonly last: number;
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
    this.last = last;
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
