import { NONE } from '../dijkstra/search-tree.ts';
import { tollOf } from '../grid/barriers.ts';
import { directionOf } from '../grid/directions.ts';
import type { Grid } from '../grid/grid.ts';
import type { Point } from '../grid/grid-layout.ts';
import type { RuledGrid } from '../grid/ruled-grid.ts';

/** Lengths below this are rounding noise. */
const NOISE = 1e-10;
/** Even a body of no width stays this far off walls, so that it never slips between two corners. */
const LEAST_RADIUS = 1e-4;

/** A line this near an edge between cells can fall on either side of it when it is rounded. */
const EDGE_MARGIN = 1e-6;

/** What a straight line crosses. */
export interface Crossing {
  /** Terrain cost summed along the line. */
  cost: number;
  /** The cheapest ground on it. */
  cheapest: number;
}

/** Prices straight lines near a route on one deck, for a round body. */
export class LineOfSight {
  private readonly route: ReadonlySet<number>;
  /** The square of the distance to keep from a wall. */
  private readonly clearance: number;
  private readonly start: number;
  /** The first cell of the deck. */
  private readonly first: number;
  /** The direction of the line being tried, as a set. A one-way cell against it counts as a wall. */
  private heading = 0;

  constructor(
    private readonly grid: Grid,
    route: readonly number[],
    radius: number,
    private readonly ruled?: RuledGrid,
  ) {
    this.route = new Set(route);
    this.clearance = (Math.max(radius, LEAST_RADIUS) - NOISE) ** 2;
    this.start = route[0];
    this.first = grid.id(0, 0, grid.position(route[0]).deck);
  }

  /** Prices a piece of the line as it stands. */
  measure(from: Point, to: Point): Crossing {
    this.heading = 0;
    const crossing = { cost: 0, cheapest: Infinity };
    walk(from, to, (x, y, length) => {
      const cost = this.costAt(x, y);
      crossing.cost += cost * length;
      crossing.cheapest = Math.min(crossing.cheapest, cost);
      return true;
    });
    return crossing;
  }

  /**
   * Whether a straight line may replace a stretch of the route. It must clear walls and edges, and cost no
   * more. Where it strays from the route's cells, the ground must be as cheap as the stretch's
   * cheapest: that keeps it on a road and out of a swamp, even if a shortcut would be cheaper overall.
   * It must not run along the edge between two costs, where a caller could look up either.
   */
  allows(from: Point, to: Point, stretch: Crossing): boolean {
    this.heading = 1 << directionOf(to.x - from.x, to.y - from.y);
    let budget = stretch.cost * (1 + 1e-12);
    const edgeX = edgeBetween(from.x, to.x);
    const edgeY = edgeBetween(from.y, to.y);
    const hasEdges = this.grid.edges.size > 0;
    let previous = NONE;
    return walk(from, to, (x, y, length) => {
      const cost = this.costAt(x, y);
      if (hasEdges) {
        const cell = this.cellAt(x, y);
        if (previous !== NONE && hasEdgeBetween(this.grid, previous, cell, this.ruled))
          return false;
        previous = cell;
      }
      if (edgeX >= 0 && this.costAt(edgeX - 1, y) !== this.costAt(edgeX, y)) return false;
      if (edgeY >= 0 && this.costAt(x, edgeY - 1) !== this.costAt(x, edgeY)) return false;
      budget -= cost * length;
      if (budget < 0) return false;
      if (cost > stretch.cheapest && !this.route.has(this.cellAt(x, y))) return false;
      // Both ends are known to be clear, so between them a wall can only be met at a corner, and a
      // corner within half a tile belongs to a cell that the line crosses.
      for (let corner = 0; corner < 4; corner++) {
        if (this.passesTooNear(from, to, x + (corner & 1), y + (corner >> 1))) return false;
      }
      return true;
    });
  }

  private passesTooNear(from: Point, to: Point, x: number, y: number): boolean {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const along = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy);
    const nearest = Math.min(1, Math.max(0, along));
    const gapX = from.x + nearest * dx - x;
    const gapY = from.y + nearest * dy - y;
    if (gapX * gapX + gapY * gapY >= this.clearance) return false;
    const above = Math.max(this.costAt(x - 1, y - 1), this.costAt(x, y - 1));
    if (Math.max(above, this.costAt(x - 1, y), this.costAt(x, y)) === Infinity) return true;
    // The diagonal through a corner passes all four of the sides that meet there.
    return hasEdgeBetween(this.grid, this.cellAt(x - 1, y - 1), this.cellAt(x, y), this.ruled);
  }

  private costAt(x: number, y: number): number {
    const { grid, ruled } = this;
    if (!grid.contains(x, y)) return Infinity;
    const cell = this.cellAt(x, y);
    if (grid.oneWayCells.size > 0 && this.isAgainstOneWay(cell)) return Infinity;
    const cost = ruled ? ruled.costAt(cell) : grid.costs[cell];
    // The rules may forbid the cell that the walker is leaving.
    return cost === Infinity && cell === this.start ? (ruled?.groundCostAt(cell) ?? cost) : cost;
  }

  private isAgainstOneWay(cell: number): boolean {
    const { oneWayCells } = this.grid;
    const under = this.ruled?.cellsUnder(cell) ?? [cell];
    return under.some((each) => ((oneWayCells.get(each) ?? 0) & this.heading) !== 0);
  }

  private cellAt(x: number, y: number): number {
    return this.first + y * this.grid.width + x;
  }
}

const NO_ONE_WAY_CELLS = new Map<number, number>();

/** Whether the step between two neighbouring cells passes an edge, in either direction. */
export function hasEdgeBetween(grid: Grid, a: number, b: number, ruled?: RuledGrid): boolean {
  if (grid.edges.size === 0) return false;
  const edgesAlone = { edges: grid.edges, oneWayCells: NO_ONE_WAY_CELLS };
  const isTolled = (from: number, to: number): boolean => {
    const direction = grid.directionBetween(from, to);
    const under = ruled?.cellsUnder(from) ?? [from];
    return direction >= 0 && under.some((cell) => tollOf(grid, edgesAlone, cell, direction) > 0);
  };
  return isTolled(a, b) || isTolled(b, a);
}

/** The grid line on which both coordinates lie; -1 if there is none. */
function edgeBetween(a: number, b: number): number {
  const edge = Math.round(a);
  return Math.abs(a - edge) < EDGE_MARGIN && Math.abs(b - edge) < EDGE_MARGIN ? edge : -1;
}

/** Visits each cell under a line with the length inside it, until `visit` says no. */
function walk(
  from: Point,
  to: Point,
  visit: (x: number, y: number, length: number) => boolean,
): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const length = Math.sqrt(dx * dx + dy * dy);
  let x = Math.floor(from.x);
  let y = Math.floor(from.y);
  for (let done = 0; done < 1;) {
    const exitX = dx === 0 ? Infinity : (x + Number(dx > 0) - from.x) / dx;
    const exitY = dy === 0 ? Infinity : (y + Number(dy > 0) - from.y) / dy;
    const exit = Math.min(exitX, exitY, 1);
    const inside = (exit - done) * length;
    if (inside > NOISE && !visit(x, y, inside)) return false;
    if (exitX < exitY) x += Math.sign(dx);
    else y += Math.sign(dy);
    done = exit;
  }
  return true;
}
