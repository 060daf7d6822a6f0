import { fnv } from '../../station/fnv-hash.ts';
import type { Level } from '../../station/level-format.ts';

/**
 * Changes with whatever decides how a move ends, and so not with a level's words or looks. Saved runs
 * hold it: a change here drops every one of them.
 */
export function fingerprintOf({ air, canisterAir, period, decks }: Level): string {
  const plans = decks.map(({ map, rooms, debris }) => [
    map,
    rooms.map(({ x, y, width, height, dark = false }) => [x, y, width, height, dark]),
    debris.map(({ track, offset }) => [track, offset]),
  ]);
  return fnv(JSON.stringify([air, canisterAir, period, plans]))
    .toString(16)
    .padStart(8, '0');
}
