import { RuledGrid, smoothUnchecked } from '../../pathfinding/internal.ts';
import type { World } from '../../sim/roam/world.ts';
import { roomHolds } from '../../station/room.ts';
import { mix } from '../art/noise.ts';
import { distance } from '../shared/motion/speed-profile.ts';
import { between } from './walker-position.ts';
import { placeOf, type DeckPoint } from './shown-deck.ts';

/** How far the line keeps from walls, in tiles. The spring cuts corners a little closer. */
const WALL_CLEARANCE_TILES = 0.45;

/** The smoothed line of a route. */
export function lineThrough({ station, leaks }: World, cells: readonly number[]): DeckPoint[] {
  const { rooms, wrecks } = station.plan;
  const route = new Set(cells);
  const isWrecked = (cell: number): boolean => {
    const { x, y } = station.centreOf(cell);
    return wrecks.some((index) => roomHolds(rooms[index], x, y));
  };
  // Smoothing must not cut through wrecked rooms or leaks. The grid's costs include neither debris
  // nor radiation, so there the line keeps to the route's own cells.
  const filter = (_: number, cell: number): boolean =>
    route.has(cell) || !(leaks.cells.has(cell) || isWrecked(cell));
  const ruled = new RuledGrid(station.grid, { filter });
  return smoothUnchecked(station.grid, cells, WALL_CLEARANCE_TILES, ruled).map(
    ({ x, y, deck = 0 }) => ({
      x,
      y,
      deck,
    }),
  );
}

/** A route, and where on its smoothed line each of its cells is passed. */
export class SmoothedRoute {
  private readonly line: readonly DeckPoint[];
  /** How far along the line each of its corners is, and each cell. A ride counts as one tile. */
  private readonly corners = [0];
  private readonly marks: number[];

  constructor(
    world: World,
    readonly cells: readonly number[],
  ) {
    const line = (this.line = lineThrough(world, cells));
    for (let i = 1; i < line.length; i++) {
      const isRide = line[i].deck !== line[i - 1].deck;
      this.corners.push(this.corners[i - 1] + (isRide ? 1 : distance(line[i - 1], line[i])));
    }
    let reached = 0;
    this.marks = cells.map(
      (cell) => (reached = this.project(placeOf(world.station, cell), reached)),
    );
    this.marks[cells.length - 1] = this.corners[line.length - 1];
  }

  /** How far along the line a walker is, `share` of the way into the cell at `index`. */
  reached(index: number, share: number): number {
    return mix(this.marks[Math.max(0, index - 1)], this.marks[index], share);
  }

  placeAt(length: number): DeckPoint {
    const { corners, line } = this;
    const i = this.cornerBefore(length);
    if (i === line.length - 1) return line[i];
    return between(line[i], line[i + 1], (length - corners[i]) / (corners[i + 1] - corners[i]));
  }

  cornersAfter(length: number): DeckPoint[] {
    return this.line.slice(this.cornerBefore(length) + 1);
  }

  private cornerBefore(length: number): number {
    return this.corners.findLastIndex((corner) => corner <= length);
  }

  /** The nearest point of the line that is no earlier than `least`, and not far beyond it. */
  private project(place: DeckPoint, least: number): number {
    const { corners, line } = this;
    let best = { length: least, gap: Infinity };
    for (let i = this.cornerBefore(least); i < line.length - 1 && corners[i] < least + 3; i++) {
      const [from, to] = [line[i], line[i + 1]];
      const span = corners[i + 1] - corners[i];
      const along =
        from.deck === to.deck
          ? ((place.x - from.x) * (to.x - from.x) + (place.y - from.y) * (to.y - from.y)) / span
          : Number(place.deck === to.deck);
      const length = Math.max(least, corners[i] + Math.min(span, Math.max(0, along)));
      const foot = between(from, to, (length - corners[i]) / span);
      const gap = foot.deck === place.deck ? distance(foot, place) : Infinity;
      if (gap < best.gap) best = { length, gap };
    }
    return best.length;
  }
}
