import type { Point } from '../../../../pathfinding/index.ts';
import type { DrawableMap } from '../../../../station/drawable-map.ts';
import { roomHolds, type Room } from '../../../../station/room.ts';
import { TERRAIN } from '../../../../station/terrain.ts';
import { holds } from '../../tile-area.ts';
import { VACUUM } from '../chunk-tiles.ts';

/** How many tiles off centre a sign will go to be rid of each of these. */
const SHUNS = {
  /** Hanging below its room. */
  below: 4,
  /** Each step in from the room's edge. */
  inset: 1,
  /** A door at either end, which it would seem to name. */
  door: 3,
  /** No part of it is next to its room. */
  astray: 20,
  // The rest are for each tile.
  overhang: 2,
  offMap: 6,
  /** Its own room is not next to it. */
  adrift: 1,
  /** Another room is. */
  shared: 1.5,
  /** A fixture is, with its glow and its label. */
  crowded: 3,
};

/** A row of tiles that shows above or below a room. Places along it are in tiles. */
export class SignWall {
  /** How bad it is for a sign, wherever along it. */
  readonly flaw: number;

  constructor(
    private readonly plan: DrawableMap,
    private readonly room: Room,
    private readonly isTurned: boolean,
    /** Which way the room lies on the page: below (1) or above (-1). */
    readonly faces: number,
    private readonly inset: number,
  ) {
    this.flaw = (faces < 0 ? SHUNS.below : 0) + SHUNS.inset * inset;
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

  /** How bad a stretch of tiles is for a sign, given their middles. */
  flawsOf(tiles: readonly number[]): number {
    if (!tiles.every((along) => this.canBear(along))) return Infinity;
    const doors = [tiles[0] - 1, tiles[tiles.length - 1] + 1]
      .map((end) => this.pointAt(end))
      .filter(({ x, y }) => this.plan.terrainAt(x, y) === 'door');
    const astray = tiles.some((along) => this.borders(along)) ? 0 : SHUNS.astray;
    const whole = astray + SHUNS.door * doors.length;
    return tiles.reduce((sum, along) => sum + this.flawAt(along), whole);
  }

  private canBear(along: number): boolean {
    const { x, y } = this.pointAt(along);
    const terrain = this.plan.terrainAt(x, y);
    return TERRAIN[terrain].cost === Infinity && (this.inset === 0 || terrain !== 'machinery');
  }

  private flawAt(along: number): number {
    const { width, height, fixtures } = this.plan;
    const [outer, tile, inner] = [-1, 0, 1].map((inward) => this.pointAt(along, inward));
    const terrain = this.plan.terrainAt(tile.x, tile.y);
    if (!holds({ left: 0, top: 0, right: width, bottom: height }, tile)) return SHUNS.offMap;
    const beside = [outer, inner].map(({ x, y }) => Math.floor(y) * width + Math.floor(x));
    return (
      (terrain === 'wall' ? 0 : SHUNS.overhang) +
      (this.borders(along) ? 0 : SHUNS.adrift) +
      (this.isIndoors(outer) ? SHUNS.shared : 0) +
      (fixtures.some(({ cell }) => beside.includes(cell)) ? SHUNS.crowded : 0)
    );
  }

  private isIndoors({ x, y }: Point): boolean {
    const terrain = this.plan.terrainAt(x, y);
    return terrain !== 'wall' && !VACUUM.includes(terrain);
  }
}
