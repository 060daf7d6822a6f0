import type { Grid } from '../pathfinding/index.ts';
import { farthest } from '../pathfinding/smoothing/pull.ts';
import type { TickSpace } from './ticks.ts';

/**
 * A route of the same ticks that mixes its straight and diagonal steps evenly. A search may take
 * all its diagonals first, which would leave the astronaut's cell tiles away from the drawn line.
 */
export function evenOut(grid: Grid, space: TickSpace, cells: readonly number[]): number[] {
  const elapsed = elapsedTicks(space, cells);
  const lineBetween = (from: number, to: number): number[] =>
    cellsBetween(grid, cells[from], cells[to]);

  const even = [cells[0]];
  for (let from = 0; from < cells.length - 1;) {
    const near = from;
    from = farthest(
      near + 1,
      cells.length - 1,
      (far) => elapsedTicks(space, lineBetween(near, far)).at(-1) === elapsed[far] - elapsed[near],
    );
    even.push(...lineBetween(near, from).slice(1));
  }
  return even;
}

/** The ticks from the first cell to each cell of a route. */
export function elapsedTicks(space: TickSpace, cells: readonly number[]): number[] {
  let ticks = 0;
  return cells.map((cell, i) => (i === 0 ? 0 : (ticks += space.stepTicks(cells[i - 1], cell))));
}

/** The 8-way line of cells from one to another, both included. */
function cellsBetween(grid: Grid, from: number, to: number): number[] {
  const start = grid.position(from);
  const end = grid.position(to);
  const dx = end.x - start.x;
  const dy = end.y - start.y;
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length: steps + 1 }, (_, i) =>
    i === 0
      ? from
      : from + Math.round((dy * i) / steps) * grid.width + Math.round((dx * i) / steps),
  );
}
