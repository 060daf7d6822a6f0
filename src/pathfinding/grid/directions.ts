// Directions 0 to 3 are east, south, west and north; 4 to 7 are the diagonals that follow them
// clockwise. A set of directions is a byte, with one bit for each.
export const DX = Int8Array.of(1, 0, -1, 0, 1, -1, -1, 1);
export const DY = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1);
export const LENGTH = [1, 1, 1, 1, Math.SQRT2, Math.SQRT2, Math.SQRT2, Math.SQRT2];

export const STRAIGHTS = 0x0f;
export const ALL_DIRECTIONS = 0xff;

/** For each neighbour, the steps that enter it or pass its corner. */
export const TOUCHING = Uint8Array.of(0x91, 0x32, 0x64, 0xc8, 0x10, 0x20, 0x40, 0x80);

/** The names of the straight directions. */
export const HEADINGS = ['east', 'south', 'west', 'north'] as const;

/** For each heading, the three directions that go against it. */
export const AGAINST = Uint8Array.of(0x64, 0xc8, 0x91, 0x32);

const BY_SIGNS = Int8Array.of(6, 3, 7, 2, -1, 0, 5, 1, 4);

/** The direction with the same signs as (dx, dy); -1 for no movement. */
export function directionOf(dx: number, dy: number): number {
  return BY_SIGNS[3 * Math.sign(dy) + Math.sign(dx) + 4];
}
