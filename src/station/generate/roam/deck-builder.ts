import type { Point } from '../../../pathfinding/index.ts';
import { floorOf, type BareRoom } from '../shared/bare-room.ts';
import { grown, type Box } from '../../box.ts';
import { MapBuilder } from '../shared/map-builder.ts';
import type { RoomCategory } from '../../room.ts';
import { TERRAIN, TERRAINS, type Terrain } from '../../terrain.ts';
import { middleOf, squaredDistance } from './geometry.ts';

const IS_FLOOR = TERRAINS.map((name) => TERRAIN[name].cost < Infinity);

/** A room while its deck is being generated. */
export interface PlacedRoom extends BareRoom {
  /** A hall lies on a junction of corridors. Other rooms are attached to a corridor's side. */
  readonly isHall: boolean;
  kind: RoomCategory;
  role: 'hub' | 'pod' | 'wreck' | 'leak' | undefined;
}

/** Draws one deck of a Free roam station straight into its part of the station's terrain array. */
export class DeckBuilder extends MapBuilder {
  /** The first is the hub, which is the hall in the middle of the deck. */
  readonly rooms: PlacedRoom[] = [];
  /** How many tiles can be walked on. */
  floorArea = 0;
  private readonly tiles: Uint8Array;
  /** For each tile, one more than the index of the room that it is in, or 0 for none. */
  private readonly owners: Uint16Array;

  constructor(
    readonly size: number,
    readonly deckIndex: number,
    terrain: Uint8Array,
  ) {
    super(size, size);
    this.tiles = terrain.subarray(deckIndex * size * size, (deckIndex + 1) * size * size);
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
    // The properties are listed so that all rooms share one object shape. With a spread, reading
    // them is several times slower.
    const room: PlacedRoom = { x, y, width, height, chamfer, kind, isHall, role: undefined };
    this.rooms.push(room);
    for (const tile of floorOf(room)) {
      this.paint(tile, 'plating');
      this.owners[tile.y * this.size + tile.x] = this.rooms.length;
    }
  }

  roomAt({ x, y }: Point): PlacedRoom | undefined {
    return this.rooms[this.owners[y * this.size + x] - 1];
  }

  /** The rooms that have no role yet, nearest first. */
  nearestTo(place: Point): PlacedRoom[] {
    return this.rooms
      .filter(({ role }) => !role)
      .map((room) => ({ room, distanceSquared: squaredDistance(middleOf(room), place) }))
      .sort((a, b) => a.distanceSquared - b.distanceSquared)
      .map(({ room }) => room);
  }

  /** A tile's number in the whole station. */
  stationCell({ x, y }: Point): number {
    return (this.deckIndex * this.size + y) * this.size + x;
  }

  hasFloor(index: number): boolean {
    return IS_FLOOR[this.tiles[index]];
  }

  isFloor({ x, y }: Point): boolean {
    return x >= 0 && x < this.size && this.hasFloor(y * this.size + x);
  }

  /** Whether a box is clear of the outer row and column, which stay open space. */
  isInBounds({ x, y, width, height }: Box): boolean {
    return x > 0 && y > 0 && x + width < this.size && y + height < this.size;
  }

  /** Whether there is nothing in a box, nor within a tile of it. */
  isVacant(box: Box): boolean {
    if (!this.isInBounds(box)) return false;
    const { x, y, width, height } = grown(box, 1);
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        if (TERRAINS[this.tiles[row * this.size + column]] !== 'space') return false;
      }
    }
    return true;
  }
}
