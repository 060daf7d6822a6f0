import type { Point } from '../../../../pathfinding/index.ts';
import type { DrawableMap } from '../../../../station/drawable-map.ts';
import { roomHolds, type Room } from '../../../../station/room.ts';
import { TERRAIN } from '../../../../station/terrain.ts';
import { holds, type TileArea } from '../../tile-area.ts';
import { VACUUM } from '../chunk-tiles.ts';

/**
 * Penalties for a sign's position. Each is the number of tiles that a sign would move off centre to
 * avoid it.
 */
const PENALTIES = {
  /** The sign is below its room. */
  below: 4,
  /** For each tile that the wall is set in from the room's edge. */
  inset: 1,
  /** For a door at either end, because the sign would seem to name the door. */
  door: 3,
  /** No part of the sign is next to its room. */
  detached: 20,
  // The rest apply to each tile of the sign.
  overhang: 2,
  /** The tile is beyond the hull's bounds, to which a small screen is cropped. */
  cropped: 15,
  /** The sign's own room is not next to the tile. */
  detachedTile: 1,
  /** Another room is next to the tile. */
  shared: 1.5,
  /** A fixture is next to the tile, and its glow or label could cover the sign. */
  crowded: 3,
};

/** A row of tiles that shows above or below a room. Places along it are in tiles. */
export class SignWall {
  /** The penalty for any sign on this wall. */
  readonly penalty: number;

  constructor(
    private readonly map: DrawableMap,
    private readonly hull: TileArea,
    private readonly room: Room,
    private readonly isTurned: boolean,
    /** Which way the room lies on the page: below (1) or above (-1). */
    readonly faces: number,
    private readonly inset: number,
  ) {
    this.penalty = (faces < 0 ? PENALTIES.below : 0) + PENALTIES.inset * inset;
  }

  /** A point in the middle of the wall, or so many tiles from there toward the room. */
  pointAt(along: number, inward = 0): Point {
    const { x, y, width, height } = this.room;
    const out = this.faces * ((this.isTurned ? width : height) / 2 + 0.5 - this.inset - inward);
    return this.isTurned
      ? { x: x + width / 2 + out, y: along }
      : { x: along, y: y + height / 2 - out };
  }

  /** Whether the room lies directly behind a place. */
  borders(along: number): boolean {
    const { x, y } = this.pointAt(along, 1);
    return roomHolds(this.room, Math.floor(x), Math.floor(y)) && this.isIndoors({ x, y });
  }

  /** The penalty for a sign on a run of tiles, which are given by their centres. */
  penaltyOf(tiles: readonly number[]): number {
    if (!tiles.every((along) => this.canHoldSign(along))) return Infinity;
    const doors = [tiles[0] - 1, tiles[tiles.length - 1] + 1]
      .map((end) => this.pointAt(end))
      .filter(({ x, y }) => this.map.terrainAt(x, y) === 'door');
    const detached = tiles.some((along) => this.borders(along)) ? 0 : PENALTIES.detached;
    const whole = detached + PENALTIES.door * doors.length;
    return tiles.reduce((sum, along) => sum + this.penaltyAt(along), whole);
  }

  private canHoldSign(along: number): boolean {
    const { x, y } = this.pointAt(along);
    const terrain = this.map.terrainAt(x, y);
    return TERRAIN[terrain].cost === Infinity && (this.inset === 0 || terrain !== 'machinery');
  }

  private penaltyAt(along: number): number {
    const { width, fixtures } = this.map;
    const [outer, tile, inner] = [-1, 0, 1].map((inward) => this.pointAt(along, inward));
    const terrain = this.map.terrainAt(tile.x, tile.y);
    if (!holds(this.hull, tile)) return PENALTIES.cropped;
    const beside = [outer, inner].map(({ x, y }) => Math.floor(y) * width + Math.floor(x));
    return (
      (terrain === 'wall' ? 0 : PENALTIES.overhang) +
      (this.borders(along) ? 0 : PENALTIES.detachedTile) +
      (this.isIndoors(outer) ? PENALTIES.shared : 0) +
      (fixtures.some(({ cell }) => beside.includes(cell)) ? PENALTIES.crowded : 0)
    );
  }

  private isIndoors({ x, y }: Point): boolean {
    const terrain = this.map.terrainAt(x, y);
    return terrain !== 'wall' && !VACUUM.includes(terrain);
  }
}
