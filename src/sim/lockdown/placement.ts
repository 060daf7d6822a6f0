import { PIECE_KINDS } from './layout.ts';

/** A piece on a cell as one integer: twice the cell, plus the kind's place in PIECE_KINDS. */
export type Placement = number;

export const CRATE = PIECE_KINDS.indexOf('crate');
export const PLATE = PIECE_KINDS.indexOf('plate');

/** Every piece that would change a route: either kind on it, or a crate on a corner that it passes. */
export function placementsOn(cells: readonly number[], mapWidth: number): Placement[] {
  const placements: Placement[] = [];
  for (let i = 1; i < cells.length; i++) {
    const [from, to] = [cells[i - 1], cells[i]];
    const across = (to % mapWidth) - (from % mapWidth);
    placements.push(2 * to + CRATE);
    if (across === 0 || to === from + across) continue;
    for (const corner of [from + across, to - across]) {
      if (!placements.includes(2 * corner + CRATE)) placements.push(2 * corner + CRATE);
    }
  }
  for (let i = 1; i < cells.length; i++) placements.push(2 * cells[i] + PLATE);
  return placements;
}
