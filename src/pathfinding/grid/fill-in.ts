import type { Grid } from './grid.ts';

/** Every cell on a route that is given by its turns. Each stretch goes diagonally first, or on a 4-way grid across. */
export function fillIn({ width, diagonals }: Grid, turns: readonly number[]): number[] {
  let cell = turns[0];
  const cells = [cell];
  for (let i = 1; i < turns.length; i++) {
    const end = turns[i];
    const dx = (end % width) - (cell % width);
    const dy = ((end / width) | 0) - ((cell / width) | 0);
    const across = dx < 0 ? -1 : 1;
    const down = dy < 0 ? -width : width;
    const first = diagonals ? across + down : across;
    const second = diagonals && Math.abs(dx) > Math.abs(dy) ? across : down;
    for (
      let left = diagonals ? Math.min(Math.abs(dx), Math.abs(dy)) : Math.abs(dx);
      left > 0;
      left--
    ) {
      cells.push((cell += first));
    }
    while (cell !== end) cells.push((cell += second));
  }
  return cells;
}
