import { growArray } from './grow-array.ts';
import { NONE } from '../dijkstra/search-tree.ts';
import type { Grid } from '../grid/grid.ts';
import type { Point } from '../grid/grid-layout.ts';
import type { Polygons } from './polygons.ts';

/** Two waypoints are kept for the ends of each request. */
export const START = 0;
export const GOAL = 1;

/** Tiles between the waypoints along a portal. Closer finds better corridors, and takes longer. */
const SPACING = 8;
/** Closer where the cost changes, since the funnel cannot slide such a crossing. */
const FINE_SPACING = 2;

/**
 * Where a search may pass between polygons: at the ends of a portal (an edge that two of them
 * share), at some points along it, and at the ends of links.
 */
export class Waypoints {
  count = 2;
  xs = new Float64Array(64);
  ys = new Float64Array(64);
  decks = new Int32Array(64);
  /** Four slots for each waypoint: the polygons that it touches, then NONE. */
  touched = new Int32Array(4 * 64);
  /** Polygon `p` has the waypoints from `members[firstMember[p]]` up to those of `p + 1`. */
  readonly members: Int32Array;
  readonly firstMember: Int32Array;
  /** The waypoint at the centre of each cell that has a link. */
  readonly ofLinkEnd = new Map<number, number>();

  constructor(
    grid: Grid,
    private readonly polygons: Polygons,
  ) {
    for (let deck = 0; deck < grid.decks; deck++) {
      for (let y = 0; y <= grid.height; y++) this.addRow(y, deck, grid.width);
    }
    for (const cell of grid.links.byEnd.keys()) {
      const { x, y, deck } = grid.position(cell);
      if (grid.costs[cell] < Infinity) this.ofLinkEnd.set(cell, this.add(x + 0.5, y + 0.5, deck));
    }

    // A counting sort of the waypoints by polygon.
    const slots = this.touched.subarray(0, 4 * this.count).fill(NONE, 0, 4 * (GOAL + 1));
    const first = (this.firstMember = new Int32Array(polygons.count + 1));
    for (let i = 0; i < slots.length; i++) if (slots[i] !== NONE) first[slots[i]]++;
    for (let i = 1; i < first.length; i++) first[i] += first[i - 1];
    this.members = new Int32Array(first[polygons.count]);
    for (let i = 0; i < slots.length; i++) {
      if (slots[i] !== NONE) this.members[--first[slots[i]]] = i >> 2;
    }
  }

  point(waypoint: number): Required<Point> {
    return { x: this.xs[waypoint], y: this.ys[waypoint], deck: this.decks[waypoint] };
  }

  place(waypoint: number, x: number, y: number, deck: number): void {
    this.xs[waypoint] = x;
    this.ys[waypoint] = y;
    this.decks[waypoint] = deck;
    let slot = 4 * waypoint;
    for (let i = 0; i < 4; i++) this.touched[slot + i] = NONE;
    for (let row = Math.ceil(y) - 1; row <= y; row++) {
      for (let column = Math.ceil(x) - 1; column <= x; column++) {
        const polygon = this.polygons.at(column, row, deck);
        if (polygon !== NONE && !this.touches(waypoint, polygon)) this.touched[slot++] = polygon;
      }
    }
  }

  touches(waypoint: number, polygon: number): boolean {
    for (let i = 0; i < 4; i++) if (this.touched[4 * waypoint + i] === polygon) return true;
    return false;
  }

  /** The cheapest polygon that both waypoints touch; NONE if there is none. */
  polygonBetween(from: number, to: number): number {
    const { costs } = this.polygons;
    let best = NONE;
    for (let i = 0; i < 4; i++) {
      const polygon = this.touched[4 * from + i];
      if (polygon === NONE) break;
      if (this.touches(to, polygon) && (best === NONE || costs[polygon] < costs[best])) {
        best = polygon;
      }
    }
    return best;
  }

  /** Looks at the four cells round each corner. No portal ends where two walls touch diagonally. */
  private addRow(y: number, deck: number, width: number): void {
    const { costs } = this.polygons;
    for (let x = 0, nw = NONE, sw = NONE; x <= width; x++) {
      const ne = this.polygons.at(x, y - 1, deck);
      const se = this.polygons.at(x, y, deck);
      if (isPortal(nw, ne) || isPortal(sw, se) || isPortal(nw, sw) || isPortal(ne, se)) {
        // The same pair on both sides means mid-portal. An end counts as 0, so it is always kept.
        const along = nw === ne && sw === se ? x : nw === sw && ne === se ? y : 0;
        const spacing = along === 0 || costs[nw] === costs[se] ? SPACING : FINE_SPACING;
        if (along % spacing === 0) this.add(x, y, deck);
      }
      nw = ne;
      sw = se;
    }
  }

  private add(x: number, y: number, deck: number): number {
    if (this.count === this.xs.length) {
      this.xs = growArray(this.xs, Float64Array);
      this.ys = growArray(this.ys, Float64Array);
      this.decks = growArray(this.decks, Int32Array);
      this.touched = growArray(this.touched, Int32Array);
    }
    this.place(this.count, x, y, deck);
    return this.count++;
  }
}

function isPortal(polygon: number, neighbour: number): boolean {
  return polygon !== neighbour && polygon !== NONE && neighbour !== NONE;
}
