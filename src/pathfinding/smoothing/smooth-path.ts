import { checkArguments, checkOptions, isList, shown } from '../core/checks.ts';
import { itemsOf } from '../core/iterables.ts';
import { stepCostsOf } from '../core/route.ts';
import type { Route } from '../dijkstra/dijkstra.ts';
import { checkGrid, type Grid } from '../grid/grid.ts';
import type { Cell, Point } from '../grid/grid-layout.ts';
import { RULE_NAMES, type Rules } from '../grid/rules.ts';
import { startingAt } from '../grid/wall-exits.ts';
import { applyRules } from '../query/options.ts';
import { smoothUnchecked, type LinePoint } from './legs.ts';

/** Pass the rules under which the route was found, and the line keeps to them too. */
export interface SmoothOptions extends Rules {
  /** How far the line stays from every wall, in tiles: 0 to 0.5. Default 0.3. */
  radius?: number;
  /**
   * Where the body is now, in tiles. It must be on a cell of the route, or one step before the first.
   * Default the centre of the first cell.
   */
  from?: Point;
}

const OPTION_NAMES = ['radius', 'from', ...RULE_NAMES];
const USAGE = 'Write smoothPath(grid, route, { radius, from })';

/**
 * Straightens a route into a line in tiles, from the centre of its first cell to that of its last.
 * The terrain cost along the line is never more than along the route through the cells' centres.
 * Two points in a row on different decks are the ends of a link.
 * Throws if the route cannot be walked on the grid as it is now, under the rules given.
 */
export function smoothPath(
  grid: Grid,
  route: Route | Iterable<Cell>,
  options: SmoothOptions = {},
): LinePoint[] {
  checkGrid(grid, 'smoothPath');
  const nodes = isList(route) ? route : route?.nodes;
  if (!isList(nodes)) throw new TypeError(`smoothPath needs a route or its nodes. ${USAGE}`);
  checkArguments(arguments, 3, USAGE);
  checkOptions(options, OPTION_NAMES, 'smoothPath', USAGE);
  const { radius = 0.3, from } = options;
  if (typeof radius !== 'number' || !(radius >= 0 && radius <= 0.5)) {
    throw new RangeError(`radius must be from 0 to 0.5, not ${shown(radius)}`);
  }
  const ruled = applyRules(grid, options);
  const given = itemsOf(nodes, 'nodes').map((node) => grid.idOf(node, 'Cell'));
  if (given.length === 0) return [];
  const cells = from === undefined ? given : routeOnward(grid, given, from);
  const costs = stepCostsOf(ruled ?? startingAt(grid, grid, cells[0]), cells);
  const shut = costs.findIndex((cost, i) => cost === Infinity && cells[i] !== cells[i + 1]);
  if (shut === 0 && cells.length > given.length) {
    throw new RangeError(
      `from (${from!.x}, ${from!.y}) is not on the route. Find the route from { x: Math.floor(from.x), y: Math.floor(from.y) }`,
    );
  }
  if (shut >= 0) {
    throw new RangeError(
      `Cells ${cells[shut]} and ${cells[shut + 1]} of the route have no open step between them. Find the route again, and pass the same rules to both calls`,
    );
  }
  return smoothUnchecked(grid, cells, radius, ruled, from);
}

/** The route from the cell that the body is on: without the cells behind it, or with that cell first. */
function routeOnward(grid: Grid, cells: number[], from: Point): number[] {
  const first = grid.position(cells[0]);
  const { x, y, deck = first.deck } = from ?? {};
  if (typeof x !== 'number' || typeof y !== 'number') {
    throw new TypeError(`from must be a point in tiles, such as { x: 3.2, y: 1.9 }`);
  }
  // A point on a cell's far side belongs to it too.
  const isOnFirst = Math.abs(x - first.x - 0.5) <= 0.5 && Math.abs(y - first.y - 0.5) <= 0.5;
  if (isOnFirst && deck === first.deck) return cells;
  const cell = grid.idOf({ x: Math.floor(x), y: Math.floor(y), deck }, 'from');
  return cells.includes(cell) ? cells.slice(cells.indexOf(cell)) : [cell, ...cells];
}
