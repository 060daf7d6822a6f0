import { checkOptions, shown } from '../core/checks.ts';
import type { Grid } from '../grid/grid.ts';
import type { Point } from '../grid/lattice.ts';
import { RULE_NAMES, type Rules } from '../grid/rules.ts';
import { applyRules } from '../query/options.ts';
import { pullTaut } from './pull.ts';
import { Sight } from './sight.ts';

/** Pass the rules under which the route was found, and the line keeps to them too. */
export interface SmoothOptions extends Rules {
  /** How far the line stays from every wall, in tiles: 0 to 0.5. Default 0.3. */
  radius?: number;
}

/**
 * Straightens a route into a line in tiles, from the centre of its first cell to that of its last.
 * The terrain cost along the line is never more than along the route through the cells' centres.
 * Two points in a row on different decks are the ends of a link.
 */
export function smoothPath(
  grid: Grid,
  nodes: readonly number[],
  options: SmoothOptions = {},
): Point[] {
  checkOptions(options, ['radius', ...RULE_NAMES], 'smoothPath');
  const { radius = 0.3 } = options;
  if (typeof radius !== 'number' || !(radius >= 0 && radius <= 0.5)) {
    throw new RangeError(`radius must be from 0 to 0.5, not ${shown(radius)}`);
  }
  const ruled = applyRules(grid, options);
  return legsOf(grid, nodes).flatMap((leg) => {
    const centres = leg.map((cell) => centreOf(grid, cell));
    const line = pullTaut(centres, new Sight(grid, leg, radius, ruled));
    const { deck } = grid.position(leg[0]);
    return grid.decks > 1 ? line.map(({ x, y }) => ({ x, y, deck })) : line;
  });
}

function centreOf(grid: Grid, cell: number): Point {
  const { x, y } = grid.position(cell);
  return { x: x + 0.5, y: y + 0.5 };
}

/** Splits a route where it changes deck. */
function legsOf(grid: Grid, nodes: readonly number[]): number[][] {
  const legs: number[][] = [];
  let last = { x: 0, y: 0, deck: -1 };
  nodes.forEach((cell, i) => {
    const here = grid.position(cell);
    if (here.deck !== last.deck) legs.push([]);
    else if (Math.max(Math.abs(here.x - last.x), Math.abs(here.y - last.y)) > 1) {
      throw new RangeError(`Cells ${nodes[i - 1]} and ${cell} of the route are not neighbours`);
    }
    legs[legs.length - 1].push(cell);
    last = here;
  });
  return legs;
}
