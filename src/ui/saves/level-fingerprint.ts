import { fnv } from '../../station/fnv-hash.ts';
import type { Level } from '../../station/level-format.ts';

/**
 * A hash of everything in a level that decides how a move ends, which leaves out its text and
 * looks. Saved runs hold this hash, so any change to how it is computed discards every one of them.
 */
export function fingerprintOf({
  air,
  canisterAir,
  period,
  janitorPace,
  pieces,
  costs,
  decks,
}: Level): string {
  const layouts = decks.map(({ map, rooms, debris }) => [
    map,
    rooms.map(({ x, y, width, height, dark = false }) => [x, y, width, height, dark]),
    debris.map(({ track, offset }) => [track, offset]),
  ]);
  const rules = [air, canisterAir, period, layouts];
  const newerRules = [janitorPace, pieces && [pieces.crates, pieces.plates], costs].filter(Boolean);
  return fnv(JSON.stringify([...rules, ...newerRules]))
    .toString(16)
    .padStart(8, '0');
}
