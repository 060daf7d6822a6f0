import type { Grid } from '../grid/grid.ts';
import { REGION_SIZE, type Bounds } from './tiling.ts';

const EAST = 0;
const SOUTH = 1;
/** Where costs differ by more than this factor, one gate cannot stand for all of an opening. */
export const MAX_CONTRAST = 10;

/**
 * The cells by which the search enters and leaves a region: the ends of its links, and one in each
 * opening of its borders. A border's gates depend on its own cells alone, so neighbours agree.
 */
export function gatesOf(grid: Grid, bounds: Bounds): number[] {
  const { corner, x, y, width, height } = bounds;
  const gates = linkEndsIn(grid, bounds);
  if (x > 0) gates.push(...gatesAlong(grid, corner, SOUTH, height));
  if (y > 0) gates.push(...gatesAlong(grid, corner, EAST, width));
  if (width > REGION_SIZE) gates.push(...gatesAlong(grid, corner + REGION_SIZE, SOUTH, height));
  if (height > REGION_SIZE)
    gates.push(...gatesAlong(grid, corner + REGION_SIZE * grid.width, EAST, width));
  return [...new Set(gates)];
}

function linkEndsIn(grid: Grid, { corner, width, height }: Bounds): number[] {
  const ends: number[] = [];
  if (grid.links.byEnd.size === 0) return ends;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = corner + y * grid.width + x;
      if (grid.links.at(cell).length > 0) ends.push(cell);
    }
  }
  return ends;
}

/**
 * An opening is a stretch of border that can be walked both ways. Any route through it can thus go
 * by its gate and come back, which is why the hierarchy misses no route.
 */
function gatesAlong(grid: Grid, first: number, direction: number, length: number): number[] {
  const { costs } = grid;
  const stride = grid.offsets[direction];
  const onward = 1 << direction;
  const back = 1 << (direction + 2);
  const gates: number[] = [];
  let opening: number[] = [];
  let least = Infinity;
  let most = 0;
  for (let i = 0, cell = first; i < length; i++, cell += stride) {
    if (costs[cell] === Infinity) continue;
    opening.push(cell);
    least = Math.min(least, costs[cell]);
    most = Math.max(most, costs[cell]);
    const goesOn =
      i + 1 < length && grid.movesFrom(cell) & onward && grid.movesFrom(cell + stride) & back;
    const next = costs[cell + stride];
    if (goesOn && Math.max(most, next) <= MAX_CONTRAST * Math.min(least, next)) continue;
    gates.push(bestOf(grid, opening));
    opening = [];
    least = Infinity;
    most = 0;
  }
  return gates;
}

/** A cheap cell near the middle. */
function bestOf({ costs }: Grid, cells: readonly number[]): number {
  const middle = (cells.length - 1) / 2;
  const scores = cells.map((cell, i) => costs[cell] * (REGION_SIZE + Math.abs(i - middle)));
  return cells[scores.indexOf(Math.min(...scores))];
}
