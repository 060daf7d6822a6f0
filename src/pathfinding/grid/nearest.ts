import { NONE } from '../dijkstra/search-tree.ts';
import type { Grid } from './grid.ts';

/** Further out than this, looking round the goal may cost more than the flood that it would save. */
const MAX_SCAN_RADIUS = 128;

/**
 * The reached node nearest to `goal`: by deck, then in a straight line, then the cheaper one, then
 * the first. `cellOf` is for a search whose nodes are more than cells.
 */
export function nearestReached(
  grid: Grid,
  reached: Iterable<number>,
  costs: Float64Array,
  goal: number,
  cellOf: (node: number) => number,
): number {
  const target = grid.position(goal);
  const deckApart = grid.width ** 2 + grid.height ** 2;
  let nearest = NONE;
  let least = Infinity;
  for (const node of reached) {
    const { x, y, deck } = grid.position(cellOf(node));
    const gap =
      (x - target.x) ** 2 + (y - target.y) ** 2 + deckApart * Math.abs(deck - target.deck);
    if (gap > least || (gap === least && costs[node] >= costs[nearest])) continue;
    nearest = node;
    least = gap;
  }
  return nearest;
}

/** The cells on the goal's deck that tie as the nearest to pass a test; none if all are far away. */
export function nearestPassing(
  grid: Grid,
  goal: number,
  test: (cell: number) => boolean,
): number[] {
  const { x, y } = grid.position(goal);
  let nearest: number[] = [];
  let least = MAX_SCAN_RADIUS ** 2;
  for (let ring = 1; ring ** 2 <= least; ring++) {
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        const gap = dx * dx + dy * dy;
        const cell = goal + dy * grid.width + dx;
        if (gap > least || !grid.contains(x + dx, y + dy) || !test(cell)) continue;
        if (gap < least) nearest = [];
        nearest.push(cell);
        least = gap;
      }
    }
  }
  return nearest;
}
