import type { Point } from '../../../pathfinding/index.ts';
import { fromCorner, tilesOf, type Box } from '../../box.ts';

/** A room's floor, before it has a purpose. */
export interface BareRoom extends Box {
  /** How many diagonals are cut off each corner. */
  readonly chamfer: number;
}

export function floorOf(room: BareRoom): Point[] {
  return tilesOf(room).filter((tile) => fromCorner(room, tile) >= room.chamfer);
}
