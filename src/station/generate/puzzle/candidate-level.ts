import { LEVEL_VERSION, type Level } from '../../level-format.ts';
import type { Room } from '../../room.ts';
import { Station } from '../../station.ts';
import { decorate } from './decorate.ts';
import { buildHull, type Hull } from './hull.ts';
import { placeSupplies, placePuzzle } from './place-fixtures.ts';
import type { Random } from '../../random.ts';
import type { DifficultySettings } from './difficulty-settings.ts';
import { nameRooms } from './room-names.ts';
import { placeCrewAndLeak } from './place-crew-and-leak.ts';

/** A station with a puzzle in it, but no air limit, par or story. Nothing says that it can be won. */
export function candidateLevel(recipe: DifficultySettings, random: Random): Level {
  for (;;) {
    const hull = buildHull(recipe, random);
    if (hull && furnish(hull, recipe, random)) {
      return cropped(hull.sheet.toMap(), nameRooms(hull, random));
    }
  }
}

function furnish(hull: Hull, recipe: DifficultySettings, random: Random): boolean {
  const { sheet, vaults } = hull;
  if (!placePuzzle(hull, recipe, random)) return false;
  decorate(hull, random);
  if (recipe.trap > 0) {
    const station = new Station(levelOf(sheet.toMap(), nameRooms(hull, random)));
    if (!placeCrewAndLeak(hull, station, recipe, random)) return false;
  } else if (recipe.crew > 0 && !placeSupplies(hull, 'K', vaults.slice(1), random)) return false;
  // Air lies only behind doors, and no door has nothing behind it.
  return vaults.every(
    (vault) => sheet.fixturesIn(vault).length > 0 || placeSupplies(hull, 'O', [vault], random),
  );
}

/** Without the empty margins, so that the station is centred on the screen. */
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
