import { isList } from '../core/checks.ts';
import { itemsOf } from '../core/iterables.ts';
import type { Graph } from '../graph.ts';
import { Grid } from '../grid/grid.ts';
import type { Cell } from '../grid/grid-layout.ts';

export function oneOrMore(goals: Cell | Iterable<Cell>, user: string): readonly Cell[] {
  const all = isList(goals) ? itemsOf(goals, 'goals') : [goals];
  if (all.length === 0) throw new RangeError(`${user} needs a goal`);
  return all;
}

/** Whether a cell is on the goal's deck, and at most `within` steps from it with walls ignored. */
export function isInRange(grid: Grid, cell: number, goal: number, within: number): boolean {
  const { width, height } = grid;
  const row = Math.floor(cell / width);
  const goalRow = Math.floor(goal / width);
  if (Math.floor(row / height) !== Math.floor(goalRow / height)) return false;
  const across = Math.abs((cell % width) - (goal % width));
  const down = Math.abs(row - goalRow);
  return (grid.diagonals ? Math.max(across, down) : across + down) <= within;
}

/**
 * The IDs of the cells at which a route may end: the goals, and all that are in range of them. Some may
 * be walls. No route enters those, but a walker who starts on one has arrived.
 */
export function goalsOf(map: Grid | Graph, goals: readonly Cell[], within = 0): number[] {
  const ids = goals.map((goal) => map.idOf(goal, 'Goal'));
  if (within === 0 || !(map instanceof Grid)) return ids;
  const ends = new Set<number>();
  for (const goal of ids) {
    for (const cell of map.cellsNear(goal, -within, within)) {
      if (isInRange(map, cell, goal, within)) ends.add(cell);
    }
  }
  return [...ends];
}
