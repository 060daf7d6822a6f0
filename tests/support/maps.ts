import fc from 'fast-check';
import { Grid, type Corners, type Heading } from '../../src/pathfinding/index.ts';

/** A map as plain data, which the oracles read without the library's help. */
export interface Sketch {
  width: number;
  height: number;
  costs: number[];
  diagonals: boolean;
  decks?: number;
  corners?: Corners;
  diagonalCost?: number;
  /** By `from,to`. */
  edges?: Map<string, number>;
  oneWay?: Map<number, Heading>;
  /** By `from,to`, in each direction. */
  links?: Map<string, number>;
}

/** `/` separates rows, a digit is a cost, `.` is 1 and `#` a wall. */
export function sketch(drawing: string, diagonals = true): Sketch {
  const rows = drawing.split('/').map((row) => row.trim());
  const costs = Array.from(rows.join(''), (c) =>
    c === '#' ? Infinity : c === '.' ? 1 : Number(c),
  );
  return { width: rows[0].length, height: rows.length, costs, diagonals };
}

/** The sketch as a `Grid`, with its one-way cells and links. */
export function gridOf({ width, height, decks, costs, diagonals, oneWay, links }: Sketch): Grid {
  const grid = new Grid({ width, height, decks, costs, diagonals });
  for (const [cell, heading] of oneWay ?? []) grid.setOneWay(cell, heading);
  for (const [key, cost] of links ?? []) {
    const [from, to] = key.split(',').map(Number);
    grid.setLink(from, to, cost, links?.get(`${to},${from}`));
  }
  return grid;
}

export const draw = (drawing: string, diagonals = true) => new Grid(sketch(drawing, diagonals));

/** Few enough walls for a large body to get about. */
export const ROOMY = [...Array<number>(24).fill(1), 0.5, 3, Infinity];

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

/**
 * Up to three decks, and the same map as a `Grid`. Two in three have one-way cells or links.
 * An exotic one may also have edges, teleporters and other diagonals.
 */
export function randomWorld(
  random: Random,
  maxSide: number,
  isExotic = false,
  mix = random.pick(MIXES),
) {
  const map = randomSketch(random, maxSide, mix);
  if (isExotic) {
    map.corners = random.pick(['avoid', 'avoid', 'cut', 'squeeze'] as const);
    map.diagonalCost = random.pick([Math.SQRT2, Math.SQRT2, 1, 1.5, 2]);
  }
  const plain = random.next() < 1 / 3;
  map.decks = plain ? 1 : 1 + random.below(3);
  while (map.costs.length < map.width * map.height * map.decks) map.costs.push(random.pick(mix));
  const grid = new Grid(map);
  const world = {
    map,
    grid,
    setCost(cell = random.below(grid.size), cost = random.pick(mix)) {
      grid.setCost(cell, (map.costs[cell] = cost));
    },
    setOneWay() {
      const cell = random.below(grid.size);
      const heading = random.pick(['east', 'south', 'west', 'north', undefined] as const);
      map.oneWay ??= new Map();
      if (heading) map.oneWay.set(cell, heading);
      else map.oneWay.delete(cell);
      grid.setOneWay(cell, heading);
    },
    setLink() {
      const area = map.width * map.height;
      const known = Array.from(map.links?.keys() ?? [], (key) => key.split(',').map(Number));
      const end = random.below(grid.size);
      const fresh = [end, random.pick([(end + area) % grid.size, random.below(grid.size)])];
      const [from, to] = known.length > 0 && random.next() < 0.3 ? random.pick(known) : fresh;
      if (isExotic ? from === to : Math.floor(from / area) === Math.floor(to / area)) return;
      const [cost, back] = [0, 0].map(() => random.pick([0, 0.25, 2, 2, 9, Infinity]));
      map.links ??= new Map();
      map.links.set(`${from},${to}`, cost).set(`${to},${from}`, back);
      grid.setLink(from, to, cost, back);
    },
    setEdge() {
      const known = Array.from(map.edges?.keys() ?? [], (key) => key.split(',').map(Number));
      const { x, y, deck } = grid.position(random.below(grid.size));
      const far = random.pick([
        { x: x + 1, y, deck },
        { x, y: y + 1, deck },
      ]);
      if (far.x === map.width || far.y === map.height) return;
      const fresh = [grid.id(x, y, deck), grid.id(far.x, far.y, deck)];
      const [a, b] = known.length > 0 && random.next() < 0.3 ? random.pick(known) : fresh;
      for (const [from, to] of [
        [a, b],
        [b, a],
      ]) {
        const extra = random.pick([0, 0, 0.5, 3, Infinity, Infinity, Infinity]);
        (map.edges ??= new Map()).set(`${from},${to}`, extra);
        grid.setEdge(from, to, extra);
      }
    },
    /** One random edit, to the sketch and the grid alike. */
    edit() {
      if (isExotic && !plain && random.next() < 0.3) return world.setEdge();
      const kind = random.below(plain ? 7 : 10);
      if (kind < 4) world.setCost();
      else if (kind < 6) world.setCost(undefined, Infinity);
      else if (kind < 7) world.setCost(undefined, random.pick([mix[0], mix[0] / 4, mix[0] * 3]));
      else if (kind < 9) world.setOneWay();
      else world.setLink();
    },
  };
  if (plain) return world;
  const oneWayCells = isExotic ? random.pick([0, 2]) : random.below(grid.size / 6);
  for (let left = oneWayCells; left > 0; left--) world.setOneWay();
  for (let left = isExotic ? random.below(grid.size / 5) : 0; left > 0; left--) world.setEdge();
  for (let left = 3 * grid.decks; left > 0; left--) world.setLink();
  return world;
}

/** Mixes for `landscape`, from walls alone to costs that are far apart. */
export const MIXED_GROUND = [
  [Infinity],
  [0.5, 3, 5, Infinity],
  [2, 9, Infinity],
  [0.25, 20, Infinity],
  [0.1, 7.7, 50, Infinity],
  [0.001, 0.3, 1000, Infinity],
];

/** Blocks of wall, discs and roads of the given costs, over a scattering of single cells. */
export function landscape(random: Random, maxSide: number, mix: readonly number[]): Sketch {
  const [width, height] = [0, 1].map(() => 6 + random.below(maxSide - 5));
  const scatter = random.pick([0, 0, 0.01, 0.1, 0.3, 1]);
  const costs = Array.from({ length: width * height }, () =>
    random.next() < scatter ? random.pick([1, 1, ...mix]) : 1,
  );
  for (let left = 2 + random.below(costs.length / 80); left > 0; left--) {
    const [midX, midY, cost] = [random.below(width), random.below(height), random.pick(mix)];
    const [long, short] = [random.below(20), random.below(6)];
    const [across, down] = random.pick([
      [long, 0],
      [0, long],
      [short, short],
      [short, 1],
    ]);
    const isRound = random.next() < 0.5;
    for (let y = Math.max(0, midY - down); y <= Math.min(height - 1, midY + down); y++) {
      for (let x = Math.max(0, midX - across); x <= Math.min(width - 1, midX + across); x++) {
        const isCorner = Math.hypot(x - midX, y - midY) > Math.max(across, down);
        if (!(isRound && isCorner)) costs[y * width + x] = cost;
      }
    }
  }
  return { width, height, costs, diagonals: true };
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
