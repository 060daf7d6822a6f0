/** A set of the eight tiles round one: a bit each, clockwise from north. */
export type Neighbours = number;

/** Sides count quarter turns clockwise from north. Corner n follows side n. */
export const SIDES = [0, 1, 2, 3] as const;

export const NORTH_SOUTH: Neighbours = 0b00010001;
export const EAST_WEST: Neighbours = 0b01000100;
export const ALL_SIDES: Neighbours = NORTH_SOUTH | EAST_WEST;

const STEP_X = [0, 1, 1, 1, 0, -1, -1, -1];
const STEP_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

export function neighbours(
  x: number,
  y: number,
  test: (x: number, y: number) => boolean,
): Neighbours {
  let found = 0;
  for (let i = 0; i < 8; i++) if (test(x + STEP_X[i], y + STEP_Y[i])) found |= 1 << i;
  return found;
}

export function onlySide(side: number): Neighbours {
  return 1 << ((side & 3) * 2);
}

export function hasSide(set: Neighbours, side: number): boolean {
  return (set & onlySide(side)) !== 0;
}

export function hasCorner(set: Neighbours, corner: number): boolean {
  return (set & (onlySide(corner) << 1)) !== 0;
}

/** Whether the set holds any of the three tiles that meet this one at a corner. */
export function touchesCorner(set: Neighbours, corner: number): boolean {
  return hasSide(set, corner) || hasCorner(set, corner) || hasSide(set, corner + 1);
}

export function stepTo(side: number): readonly [x: number, y: number] {
  return [STEP_X[side * 2], STEP_Y[side * 2]];
}

/**
 * Drops each corner that lacks a side next to it, so that tiles of one shape share a cached image.
 */
export function joins(set: Neighbours): Neighbours {
  for (const side of SIDES) {
    if (!hasSide(set, side) || !hasSide(set, side + 1)) set &= ~(onlySide(side) << 1);
  }
  return set;
}
