import { checkArguments, checkId, checkOptions, isList, shown } from '../core/checks.ts';
import { itemsOf } from '../core/iterables.ts';
import { stepCostsOf } from '../core/route.ts';
import { checkGrid, type Grid } from '../grid/grid.ts';
import { centreOf, type Point } from '../grid/grid-layout.ts';
import type { RuledGrid } from '../grid/ruled-grid.ts';
import { RULE_NAMES, type Rules } from '../grid/rules.ts';
import { isWall, startingAt } from '../grid/wall-exits.ts';
import { applyRules } from '../query/options.ts';
import { straightenLine } from './string-pulling.ts';
import { LineOfSight } from './line-of-sight.ts';

/** Pass the rules under which the route was found, and the line keeps to them too. */
export interface SmoothOptions extends Rules {
  /** How far the line stays from every wall, in tiles: 0 to 0.5. Default 0.3. */
  radius?: number;
}

const USAGE = 'Write smoothPath(grid, route.nodes, { radius })';

/**
 * Straightens a route into a line in tiles, from the centre of its first cell to that of its last.
 * The terrain cost along the line is never more than along the route through the cells' centres.
 * Two points in a row on different decks are the ends of a link.
 * Throws if the route cannot be walked on the grid as it is now, under the rules given.
 */
export function smoothPath(
  grid: Grid,
  nodes: readonly number[],
  options: SmoothOptions = {},
): Point[] {
  checkGrid(grid, 'smoothPath');
  if (!isList(nodes)) throw new TypeError(`smoothPath needs the nodes of a route. ${USAGE}`);
  checkArguments(arguments, 3, USAGE);
  checkOptions(options, ['radius', ...RULE_NAMES], 'smoothPath', USAGE);
  const { radius = 0.3 } = options;
  if (typeof radius !== 'number' || !(radius >= 0 && radius <= 0.5)) {
    throw new RangeError(`radius must be from 0 to 0.5, not ${shown(radius)}`);
  }
  const ruled = applyRules(grid, options);
  const cells = itemsOf(nodes, 'nodes');
  for (const cell of cells) checkId(cell, grid.size, 'Cell');
  if (cells.length === 0) return [];
  const costs = stepCostsOf(startingAt(ruled ?? grid, grid, cells[0], ruled), cells);
  const shut = costs.findIndex((cost, i) => cost === Infinity && cells[i] !== cells[i + 1]);
  if (shut >= 0) {
    throw new RangeError(
      `Cells ${cells[shut]} and ${cells[shut + 1]} of the route have no open step between them. Find the route again, and pass the same rules to both calls`,
    );
  }
  return smoothUnchecked(grid, cells, radius, ruled);
}

/** @internal Also for a route that is shut for now, such as by a door at which a walker will wait. */
export function smoothUnchecked(
  grid: Grid,
  cells: readonly number[],
  radius: number,
  ruled?: RuledGrid,
): Point[] {
  const legs = legsOf(grid, cells);
  // A line from inside a wall has no clearance to keep, so the step off the wall stays as it is.
  if (legs[0]?.length > 1 && isWall(grid, legs[0][0], ruled)) legs.unshift(legs[0].splice(0, 1));
  return legs.flatMap((leg) => {
    const centres = leg.map((cell) => centreOf(grid, cell)).map(({ x, y }) => ({ x, y }));
    const line = straightenLine(centres, new LineOfSight(grid, leg, radius, ruled));
    const { deck } = grid.position(leg[0]);
    return grid.decks > 1 ? line.map(({ x, y }) => ({ x, y, deck })) : line;
  });
}

/** Splits a route where it changes deck. */
function legsOf(grid: Grid, nodes: readonly number[]): number[][] {
  const legs: number[][] = [];
  let lastDeck = -1;
  for (const cell of nodes) {
    const { deck } = grid.position(cell);
    if (deck !== lastDeck) legs.push([]);
    legs[legs.length - 1].push(cell);
    lastDeck = deck;
  }
  return legs;
}
