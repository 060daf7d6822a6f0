import type { Point } from '../../pathfinding/index.ts';
import type { DrawableMap } from '../../station/drawable-map.ts';
import type { Fixture } from '../../station/fixture.ts';
import type { Room } from '../../station/room.ts';
import type { RoamStation } from '../../station/roam-station.ts';
import type { Terrain } from '../../station/terrain.ts';
import { themeFor, type Theme } from '../../station/theme.ts';
import type { TileArea } from '../art/tile-area.ts';

/** A point in the tiles of its own deck. */
export type DeckPoint = Required<Point>;

export function placeOf({ width, deckHeight }: RoamStation, cell: number): DeckPoint {
  const row = Math.floor(cell / width);
  return {
    x: (cell % width) + 0.5,
    y: (row % deckHeight) + 0.5,
    deck: Math.floor(row / deckHeight),
  };
}

/** One deck of a station, with its own first row at the top. The stage shows one at a time. */
export class ShownDeck implements DrawableMap {
  readonly width: number;
  readonly height: number;
  readonly theme: Theme;
  readonly rooms: readonly Room[];
  readonly fixtures: readonly Fixture[];
  readonly debris = [];
  readonly wiring = { isDark: (): boolean => false };
  readonly start: number;
  private readonly firstCell: number;

  constructor(
    readonly station: RoamStation,
    readonly index: number,
  ) {
    const { name, size, rooms, pods, start } = station.plan;
    this.width = this.height = size;
    this.theme = themeFor(name);
    this.firstCell = index * size * size;
    this.rooms = rooms
      .map((room) => ({ ...room, y: room.y - index * size }))
      .filter(({ y }) => y >= 0 && y < size);
    this.fixtures = pods
      .filter((cell) => this.has(cell))
      .map((cell) => ({ kind: 'pod', cell: cell - this.firstCell, bit: 0 }));
    this.start = start - this.firstCell;
  }

  has(cell: number): boolean {
    return this.station.deckOf(cell) === this.index;
  }

  /** The station's cell under a point, if the deck reaches that far. */
  cellAt(x: number, y: number): number | undefined {
    const { width } = this;
    const inside = x >= 0 && y >= 0 && x < width && y < width;
    return inside ? this.firstCell + Math.floor(y) * width + Math.floor(x) : undefined;
  }

  /** A cell of another deck lies a whole number of decks above or below. */
  centreOf(cell: number): Point {
    const { x, y } = this.station.centreOf(cell);
    return { x, y: y - this.index * this.height };
  }

  /** Where one of the station's rooms lies. */
  areaOf({ x, y, width, height }: Room): TileArea {
    const top = y - this.index * this.height;
    return { left: x, top, right: x + width, bottom: top + height };
  }

  terrainAt(x: number, y: number): Terrain {
    const cell = this.cellAt(x, y);
    return cell === undefined ? 'space' : this.station.terrainOn(cell);
  }

  paintedCostAt(x: number, y: number): number | undefined {
    if (this.cellAt(x, y) === undefined) return undefined;
    return this.station.paintedCostAt(x, y + this.index * this.height);
  }
}
