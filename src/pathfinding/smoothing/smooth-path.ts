import { shown } from '../core/checks.ts';
import type { Grid } from '../grid/grid.ts';
import { pullTaut } from './pull.ts';
import { Sight, type Point } from './sight.ts';

export interface SmoothOptions {
  /** How far the line stays from every wall, in tiles: 0 to 0.5. Default 0.3. */
  radius?: number;
  /** @internal Where in the first cell the line starts, clear of the walls. Default its centre. */
  from?: Point;
}

/**
 * Straightens a route into a line in tiles, from the centre of its first cell to that of its last.
 * The terrain cost along the line is never more than along the route through the cells' centres.
 */
export function smoothPath(
  grid: Grid,
  nodes: readonly number[],
  { radius = 0.3, from }: SmoothOptions = {},
): Point[] {
  if (typeof radius !== 'number' || !(radius >= 0 && radius <= 0.5)) {
    throw new RangeError(`radius must be from 0 to 0.5, not ${shown(radius)}`);
  }
  const centres = nodes.map((cell) => centreOf(grid, cell));
  const line = from ? [from, ...centres] : centres;
  return line.length < 3 ? line : pullTaut(line, new Sight(grid, nodes, radius));
}

export function centreOf(grid: Grid, cell: number): Point {
  const { x, y } = grid.position(cell);
  return { x: x + 0.5, y: y + 0.5 };
}
