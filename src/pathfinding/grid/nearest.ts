import type { SearchTree } from '../core/search-tree.ts';
import type { Grid } from './grid.ts';

/** The reached cell nearest to `goal` in a straight line, and the cheaper one on a tie. */
export function nearestReached(grid: Grid, tree: SearchTree, goal: number): number {
  const { x, y } = grid.position(goal);
  const reached = tree.reached();
  let nearest = reached[0];
  let least = Infinity;
  for (const cell of reached) {
    const gap = ((cell % grid.width) - x) ** 2 + (Math.floor(cell / grid.width) - y) ** 2;
    if (gap < least || (gap === least && tree.costs[cell] < tree.costs[nearest])) {
      nearest = cell;
      least = gap;
    }
  }
  return nearest;
}
