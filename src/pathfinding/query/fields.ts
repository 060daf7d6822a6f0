import { checkArguments } from '../core/checks.ts';
import type { Dijkstra, Route } from '../dijkstra/dijkstra.ts';
import type { Graph } from '../graph.ts';
import { Grid } from '../grid/grid.ts';
import type { Cell } from '../grid/grid-layout.ts';
import type { Prices } from '../grid/step-pricing.ts';
import { exitsOf, pricesOf, type Exit } from '../grid/wall-exits.ts';
import { RouteTable } from './route-table.ts';

/** The cheapest routes from one start, as the map stood when it was made. */
export interface Field {
  /** Infinity if the cell is out of reach or over the budget. */
  costTo(cell: Cell): number;
  routeTo(cell: Cell): Route;
  /** Every cell within reach, by ID. */
  cells(): number[];
}

/**
 * The cheapest routes to the nearest goal, as the map stood when it was made. A crowd can share it.
 * A route may start on a wall.
 */
export interface FlowField {
  /** Infinity if no goal is within reach and budget. */
  costFrom(cell: Cell): number;
  routeFrom(cell: Cell): Route;
  /** The cell to step to; undefined on a goal, and where there is no route. */
  next(cell: Cell): number | undefined;
}

const USAGE = 'Write { x, y } or an ID for a cell';

/** @internal */
export function fieldOf(search: Dijkstra, limit: number, map: Grid | Graph): Field {
  const table = RouteTable.copyOf(search, limit);
  return {
    costTo(cell) {
      if (arguments.length > 1) checkArguments(arguments, 1, USAGE);
      return table.costOf(map.idOf(cell, 'Cell'));
    },
    routeTo(cell) {
      checkArguments(arguments, 1, USAGE);
      const route = table.routeFrom(map.idOf(cell, 'Cell'));
      route.nodes.reverse();
      return route;
    },
    cells() {
      checkArguments(arguments, 0, 'To limit the cells, write finder.field(start, { budget })');
      return table.cells();
    },
  };
}

/**
 * @internal `search` runs backward from the goals, so each node's parent is its next step. Under rules
 * it reaches the walls too, and otherwise the ways off them are worked out when they are asked for.
 */
export function flowFieldOf(
  search: Dijkstra,
  limit: number,
  map: Grid | Graph,
  isRuled: boolean,
): FlowField {
  const table = RouteTable.copyOf(search, limit);
  if (isRuled || !(map instanceof Grid)) return readFlow(map, table, () => undefined);
  const prices = copyPrices(map, table);
  return readFlow(map, table, (cell) => bestExit(map, prices, table, cell, limit));
}

/** @internal */
export function readFlow(
  map: Grid | Graph,
  table: RouteTable,
  exitFrom: (cell: number) => Exit | undefined,
): FlowField {
  return {
    costFrom(cell) {
      if (arguments.length > 1) checkArguments(arguments, 1, USAGE);
      const id = map.idOf(cell, 'Cell');
      const cost = table.costOf(id);
      return cost < Infinity ? cost : (exitFrom(id)?.cost ?? Infinity);
    },
    routeFrom(cell) {
      checkArguments(arguments, 1, USAGE);
      const id = map.idOf(cell, 'Cell');
      const exit = table.costOf(id) < Infinity ? undefined : exitFrom(id);
      if (!exit) return table.routeFrom(id);
      return { status: 'found', nodes: [id, ...table.routeFrom(exit.cell).nodes], cost: exit.cost };
    },
    next(cell) {
      if (arguments.length > 1) checkArguments(arguments, 1, USAGE);
      const id = map.idOf(cell, 'Cell');
      return table.costOf(id) < Infinity ? table.parentOf(id) : exitFrom(id)?.cell;
    },
  };
}

/**
 * @internal For a cell that the search did not reach: its first step, and the cost of the whole route.
 * An open cell has none, or the search would have come to it by that step.
 */
export function bestExit(
  grid: Grid,
  prices: Prices,
  table: RouteTable,
  cell: number,
  limit = Infinity,
): Exit | undefined {
  if (prices.costAt(cell) < Infinity) return undefined;
  let best: Exit | undefined;
  for (const exit of exitsOf(grid, cell, prices)) {
    const cost = exit.cost + table.costOf(exit.cell);
    if (cost < (best?.cost ?? Infinity) && cost <= limit) best = { cell: exit.cell, cost };
  }
  return best;
}

/** An exit onto the field touches only cells that the search has reached, so only their span is copied. */
function copyPrices(grid: Grid, { first, costs: { length } }: RouteTable): Prices {
  const costs = grid.costs.slice(first, first + length);
  const barriers = { oneWayCells: new Map(grid.oneWayCells), edges: new Map(grid.edges) };
  const costAt = (cell: number): number => costs[cell - first] ?? Infinity;
  return pricesOf(grid, costAt, barriers, new Map(grid.links.byEnd));
}
