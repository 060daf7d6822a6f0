import { LEVEL_VERSION, type Level } from '../../level-format.ts';
import type { Room } from '../../room.ts';
import { Station } from '../../station.ts';
import { decorate } from './decorate.ts';
import { buildHull, type Hull } from './hull.ts';
import { placeInEmptiestRoom, placePuzzle } from './place-fixtures.ts';
import type { Random } from '../../random.ts';
import type { DifficultySettings } from './difficulty-settings.ts';
import { nameRooms } from './room-names.ts';
import { placeCrewAndLeak } from './place-crew-and-leak.ts';

/**
 * Builds a random station with a puzzle in it, but no air limit, par or story. It may be impossible
 * to win: the caller has to solve it.
 */
export function candidateLevel(settings: DifficultySettings, random: Random): Level {
  for (;;) {
    const hull = buildHull(settings, random);
    if (hull && furnish(hull, settings, random)) {
      return cropped(hull.builder.toMap(), nameRooms(hull, random));
    }
  }
}

function furnish(hull: Hull, settings: DifficultySettings, random: Random): boolean {
  const { builder, vaults } = hull;
  if (!placePuzzle(hull, settings, random)) return false;
  decorate(hull, random);
  if (settings.minTrapScore > 0) {
    const station = new Station(levelOf(builder.toMap(), nameRooms(hull, random)));
    if (!placeCrewAndLeak(hull, station, settings, random)) return false;
  } else if (settings.crew > 0 && !placeInEmptiestRoom(hull, 'K', vaults.slice(1), random))
    return false;
  // Every vault that is still empty gets an air canister, so each door is worth opening.
  return vaults.every(
    (vault) =>
      builder.fixturesIn(vault).length > 0 || placeInEmptiestRoom(hull, 'O', [vault], random),
  );
}

/** Makes a level of the map without its empty margins, so that it is centred on the screen. */
function cropped(map: readonly string[], rooms: readonly Room[]): Level {
  const top = map.findIndex((row) => row.trim());
  const rows = map.filter((row) => row.trim());
  const left = Math.min(...rows.map((row) => row.search(/\S/)));
  return levelOf(
    rows.map((row) => row.slice(left).trimEnd()),
    rooms.map((room) => ({ ...room, x: room.x - left, y: room.y - top })),
  );
}

function levelOf(map: string[], rooms: Room[]): Level {
  const blank = { id: '', name: '', log: '', tip: '', canisterAir: 20, period: 12, crew: [] };
  return { version: LEVEL_VERSION, ...blank, decks: [{ map, rooms, debris: [] }] };
}
