import type { Grid } from './grid.ts';

const UNKNOWN = 0;

/** A grid has none of these until a request asks for a body of that size. */
const tables = new WeakMap<Grid, Map<number, BodyCosts>>();

/** How many sizes are kept for one grid. Each takes 8 bytes a cell. */
const MAX_TABLES = 8;

export function bodyCostsOf(grid: Grid, size: number): BodyCosts {
  const bySize = tables.get(grid) ?? new Map<number, BodyCosts>();
  tables.set(grid, bySize);
  if (!bySize.has(size)) {
    if (bySize.size === MAX_TABLES) bySize.clear();
    bySize.set(size, new BodyCosts(grid, size));
  }
  return bySize.get(size)!;
}

/**
 * The dearest cell under a square body, by its top left cell. Each is worked out when a search first
 * gets there, and an edit forgets only the places where the body would cover it.
 */
export class BodyCosts {
  private readonly costs: Float64Array;
  private revision: number;

  constructor(
    private readonly grid: Grid,
    private readonly size: number,
  ) {
    this.costs = new Float64Array(grid.size);
    this.revision = grid.editLog.revision;
  }

  /** Infinity where the body does not fit. */
  at(cell: number): number {
    if (this.revision !== this.grid.editLog.revision) this.catchUp();
    return (this.costs[cell] ||= dearestUnder(this.grid, cell, this.size, this.costOf));
  }

  private readonly costOf = (cell: number): number => this.grid.costs[cell];

  private catchUp(): void {
    const { costs, grid } = this;
    const edited = grid.editLog.since(this.revision);
    this.revision = grid.editLog.revision;
    if (!edited) costs.fill(UNKNOWN);
    for (const cell of edited ?? []) {
      for (const corner of grid.cellsNear(cell, 1 - this.size, 0)) costs[corner] = UNKNOWN;
    }
  }
}

/** Infinity if the body would stick out of the map, or have a thin wall through it. */
export function dearestUnder(
  grid: Grid,
  corner: number,
  size: number,
  costOf: (cell: number) => number,
): number {
  const { edges, width, height } = grid;
  if ((corner % width) + size > width) return Infinity;
  if ((Math.floor(corner / width) % height) + size > height) return Infinity;
  // A ledge is closed one way only, and a body must be able to stand across it on its way down.
  const isWalled = (cell: number, side: number): boolean =>
    edges.get(cell)?.[side] === Infinity &&
    edges.get(cell + grid.offsets[side])?.[side + 2] === Infinity;
  let dearest = 0;
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const cell = corner + y * width + x;
      dearest = Math.max(dearest, costOf(cell));
      if (dearest === Infinity) return Infinity;
      if (edges.size === 0) continue;
      if ((x + 1 < size && isWalled(cell, 0)) || (y + 1 < size && isWalled(cell, 1)))
        return Infinity;
    }
  }
  return dearest;
}
