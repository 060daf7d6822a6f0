import fc from 'fast-check';
import { Grid } from '../../src/pathfinding/index.ts';

/** A map as plain data, which the oracles read without the library's help. */
export interface Sketch {
  width: number;
  height: number;
  costs: number[];
  diagonals: boolean;
}

/** `/` separates rows, a digit is a cost, `.` is 1 and `#` a wall. */
export function sketch(drawing: string, diagonals = true): Sketch {
  const rows = drawing.split('/').map((row) => row.trim());
  const costs = Array.from(rows.join(''), (c) =>
    c === '#' ? Infinity : c === '.' ? 1 : Number(c),
  );
  return { width: rows[0].length, height: rows.length, costs, diagonals };
}

export const draw = (drawing: string, diagonals = true) => new Grid(sketch(drawing, diagonals));

/** Each map draws its cells from one mix, so that some are mazes, some open and some noisy. */
const MIXES = [
  [1, 1, 1, Infinity],
  [1, 1, 1, 1, 1, 1, 1, 1, 1, Infinity],
  [2.5, 2.5, 2.5, 2.5, Infinity],
  [1, 1, 1, 1, 1, 1, 0.5, 3, 5, Infinity],
  [0.5, 1, 3, 5, Infinity],
  [0.001, 0.1, 0.3, 1, 7.7, 1000, Infinity],
];

/** Seeded numbers from 0 up to 1 (a Lehmer generator). */
export function seeded(seed: number) {
  let state = (Math.abs(seed) % 2147483646) + 1;
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647;
  next();
  next();
  const below = (count: number) => Math.floor(next() * count);
  return { next, below, pick: <T>(items: readonly T[]) => items[below(items.length)] };
}

export type Random = ReturnType<typeof seeded>;

export function randomSketch(random: Random, maxSide: number, mix = random.pick(MIXES)): Sketch {
  const width = 1 + random.below(maxSide);
  const height = 1 + random.below(maxSide);
  const costs = Array.from({ length: width * height }, () => random.pick(mix));
  costs[random.below(costs.length)] = mix[0];
  return { width, height, costs, diagonals: random.next() < 0.7 };
}

export function openCell(random: Random, { costs }: { costs: ArrayLike<number> }): number {
  const open = Array.from(costs, (_, cell) => cell).filter((cell) => costs[cell] < Infinity);
  return open.length > 0 ? random.pick(open) : 0;
}

/** Checks a property over seeded cases; a failure prints the seed of its case. */
export function forRandomCases(numRuns: number, check: (random: Random) => void) {
  const seeds = fc.noShrink(fc.noBias(fc.integer({ min: 1, max: 2 ** 30 })));
  fc.assert(
    fc.property(seeds, (seed) => check(seeded(seed))),
    { numRuns, seed: 2718 },
  );
}
