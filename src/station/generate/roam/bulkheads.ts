import type { Point } from '../../../pathfinding/index.ts';
import { grown, tilesOf } from '../../box.ts';
import type { Random } from '../../random.ts';
import { moved, stepTowards, turned } from './geometry.ts';
import type { LaidCorridor } from './corridors.ts';
import type { DeckBuilder } from './deck-builder.ts';
import type { Entrance } from './room-entrances.ts';

const MAX_WIDTH_TILES = 3;
/** The distance between bulkheads along a corridor. */
const SPACING_TILES = 44;

/**
 * Places bulkheads where corridors leave halls, at intervals along corridors, and in some room
 * entrances. Returns the cells of each. Call it before `wrapHull`.
 */
export function placeBulkheads(
  deck: DeckBuilder,
  corridors: readonly LaidCorridor[],
  entrances: readonly Entrance[],
  random: Random,
): number[][] {
  const bulkheads: number[][] = [];
  const fit = ({ tile, step }: Entrance): boolean => {
    const doorway = doorwayAt(deck, tile, step);
    if (!doorway) return false;
    for (const door of doorway) {
      deck.paint(door, 'door');
      // On a slant, the corridor is squared off on both sides of the door.
      for (const sill of [moved(door, step), moved(door, step, -1)]) {
        if (!deck.isFloor(sill)) deck.paint(sill, 'plating');
      }
    }
    bulkheads.push(doorway.map((door) => deck.stationCell(door)).sort((a, b) => a - b));
    return true;
  };
  for (const { tiles } of corridors) {
    let due = 0;
    for (let i = 1; i < tiles.length - 1; i++) {
      const tile = tiles[i];
      // A short corridor gets a door at its start only.
      const isAtHall =
        deck.roomAt(tiles[i - 1]) ?? (tiles.length > 20 && deck.roomAt(tiles[i + 1]));
      if (isAtHall) due = i;
      if (i >= due && fit({ tile, step: stepTowards(tile, tiles[i + 1]) })) due = i + SPACING_TILES;
    }
  }
  for (const entrance of entrances) if (random.oneIn(6)) fit(entrance);
  return bulkheads;
}

/** The tiles from wall to wall, if this is a place for a door. */
function doorwayAt(deck: DeckBuilder, tile: Point, step: Point): Point[] | undefined {
  if (![1, -1].every((sign) => deck.isFloor(moved(tile, step, sign)))) return undefined;
  const doorway = [tile];
  for (const side of [1, -1]) {
    let next = moved(tile, turned(step), side);
    while (deck.isFloor(next)) {
      if (doorway.push(next) > MAX_WIDTH_TILES) return undefined;
      next = moved(next, turned(step), side);
    }
  }
  const suits = (door: Point): boolean =>
    (deck.at(door) === 'plating' || deck.at(door) === 'magnet') &&
    !deck.roomAt(door) &&
    tilesOf(grown(door, 2)).every((near) => deck.at(near) !== 'door');
  return doorway.every(suits) ? doorway : undefined;
}
