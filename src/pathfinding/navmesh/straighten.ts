import type { Grid } from '../grid/grid.ts';
import type { Point } from '../grid/grid-layout.ts';
import { lineCost } from './line-cost.ts';

/** Each bend dropped prices the shortcut afresh, so with no limit the time would be quadratic. */
const MAX_DROPPED = 32;
/** Lets a shortcut that is as cheap but for rounding noise win. */
const SLACK = 1 + 2 ** -40;

/**
 * Drops each bend that a straight line can skip at no more cost, and prices what is left. The funnel
 * cannot leave its corridor, so it also bends round the corners of polygons in open ground.
 */
export function straighten(
  grid: Grid,
  points: readonly Required<Point>[],
): { line: Required<Point>[]; cost: number } {
  const line = [points[0]];
  let total = 0;
  for (let first = 0, last = 1; last < points.length; first = last++) {
    const from = points[first];
    const isRide = from.deck !== points[last].deck;
    let cost = (isRide ? rideCost : lineCost)(grid, from, points[last]);
    while (!isRide && last - first <= MAX_DROPPED && points[last + 1]?.deck === from.deck) {
      const shortcut = lineCost(grid, from, points[last + 1]);
      if (shortcut === Infinity) break;
      if (shortcut > SLACK * (cost + lineCost(grid, points[last], points[last + 1]))) break;
      cost = shortcut;
      last++;
    }
    line.push(points[last]);
    total += cost;
  }
  return { line, cost: total };
}

function rideCost(grid: Grid, from: Point, to: Point): number {
  const [near, far] = [from, to].map(({ x, y, deck }) => grid.id(x - 0.5, y - 0.5, deck));
  return grid.links.at(near).find(({ farEnd }) => farEnd === far)?.cost ?? Infinity;
}
