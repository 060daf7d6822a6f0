import type { Point } from '../../../pathfinding/index.ts';
import { floorOf, type BareRoom } from '../shared/bare-room.ts';
import { grown, type Box } from '../../box.ts';
import { MapBuilder } from '../shared/map-builder.ts';
import type { RoomCategory } from '../../room.ts';
import { TERRAIN, TERRAINS, type Terrain } from '../../terrain.ts';
import { middleOf, squaredDistance } from './geometry.ts';

const IS_FLOOR = TERRAINS.map((name) => TERRAIN[name].cost < Infinity);

/** A room in the making. */
export interface PlacedRoom extends BareRoom {
  /** A hall stands astride the corridors. Other rooms hang beside them. */
  readonly isHall: boolean;
  kind: RoomCategory;
  role: 'hub' | 'pod' | 'wreck' | 'leak' | undefined;
}

/** One deck of a large station, drawn straight into its part of the plan's terrain. */
export class DeckBuilder extends MapBuilder {
  /** The first is the hub. */
  readonly modules: PlacedRoom[] = [];
  /** How many tiles can be walked on. */
  floorArea = 0;
  private readonly tiles: Uint8Array;
  /** For each tile, one more than the index of the module that it is in, or 0. */
  private readonly owners: Uint16Array;

  constructor(
    readonly size: number,
    readonly level: number,
    terrain: Uint8Array,
  ) {
    super(size, size);
    this.tiles = terrain.subarray(level * size * size, (level + 1) * size * size);
    this.owners = new Uint16Array(size * size);
  }

  override paint(tile: Point, terrain: Terrain): void {
    super.paint(tile, terrain);
    const index = tile.y * this.size + tile.x;
    this.floorArea -= Number(this.hasFloor(index));
    this.tiles[index] = TERRAINS.indexOf(terrain);
    this.floorArea += Number(this.hasFloor(index));
  }

  add({ x, y, width, height }: Box, chamfer: number, kind: RoomCategory, isHall: boolean): void {
    // Spelt out, so that all modules have one shape: with a spread, reading them is several times slower.
    const module: PlacedRoom = { x, y, width, height, chamfer, kind, isHall, role: undefined };
    this.modules.push(module);
    for (const tile of floorOf(module)) {
      this.paint(tile, 'plating');
      this.owners[tile.y * this.size + tile.x] = this.modules.length;
    }
  }

  moduleAt({ x, y }: Point): PlacedRoom | undefined {
    return this.modules[this.owners[y * this.size + x] - 1];
  }

  /** The modules that have no role yet, nearest first. */
  nearestTo(place: Point): PlacedRoom[] {
    return this.modules
      .filter(({ role }) => !role)
      .map((module) => ({ module, away: squaredDistance(middleOf(module), place) }))
      .sort((a, b) => a.away - b.away)
      .map(({ module }) => module);
  }

  /** A tile's number in the whole station. */
  stationCell({ x, y }: Point): number {
    return (this.level * this.size + y) * this.size + x;
  }

  hasFloor(index: number): boolean {
    return IS_FLOOR[this.tiles[index]];
  }

  isFloor({ x, y }: Point): boolean {
    return x >= 0 && x < this.size && this.hasFloor(y * this.size + x);
  }

  /** Whether a box is clear of the outer row and column, which stay open space. */
  holds({ x, y, width, height }: Box): boolean {
    return x > 0 && y > 0 && x + width < this.size && y + height < this.size;
  }

  /** Whether there is nothing in a box, nor within a tile of it. */
  isVacant(box: Box): boolean {
    if (!this.holds(box)) return false;
    const { x, y, width, height } = grown(box, 1);
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        if (TERRAINS[this.tiles[row * this.size + column]] !== 'space') return false;
      }
    }
    return true;
  }
}
