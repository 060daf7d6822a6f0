import type { Grid } from '../grid/grid.ts';
import { centreOf, type Point } from '../grid/lattice.ts';
import type { Corridor } from './corridor-search.ts';
import type { Box } from './polygons.ts';

/**
 * A route from cell to cell as corridors for the funnel, from a point in its first cell to one in
 * its last. The line through them costs no more than that through the cells' centres.
 */
export function corridorsOfRoute(
  grid: Grid,
  nodes: readonly number[],
  from: Required<Point>,
  to: Required<Point>,
): Corridor[] {
  const corridors: Corridor[] = [{ from, to, boxes: [boxOf(grid, nodes[0])] }];
  for (let i = 1; i < nodes.length; i++) {
    const corridor = corridors[corridors.length - 1];
    const cells = evenWay(grid, nodes[i - 1], nodes[i]);
    if (cells) {
      corridor.boxes.push(...cells.map((cell) => boxOf(grid, cell)));
      continue;
    }
    const entered = centreOf(grid, nodes[i]);
    corridor.to = centreOf(grid, nodes[i - 1]);
    corridors.push(
      { from: corridor.to, to: entered, boxes: [] },
      { from: entered, to, boxes: [boxOf(grid, nodes[i])] },
    );
  }
  return corridors;
}

/** The cells that carry a step from side to side on ground of one cost; undefined if none do. */
function evenWay(grid: Grid, from: number, to: number): number[] | undefined {
  const { costs } = grid;
  const [a, b] = [grid.position(from), grid.position(to)];
  if (a.deck !== b.deck || costs[from] !== costs[to]) return undefined;
  if (a.x === b.x || a.y === b.y) return [to];
  const side = [from + b.x - a.x, to + a.x - b.x].find((cell) => costs[cell] === costs[to]);
  return side === undefined ? undefined : [side, to];
}

function boxOf(grid: Grid, cell: number): Box {
  const { x, y } = grid.position(cell);
  return { left: x, top: y, right: x + 1, bottom: y + 1 };
}
