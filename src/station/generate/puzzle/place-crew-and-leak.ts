import type { Point } from '../../../pathfinding/index.ts';
import type { Station } from '../../station.ts';
import { findSleeperSpots, type SleeperSpot } from './sleeper-spots.ts';
import { distance, grown, tilesOf } from '../../box.ts';
import type { Hull } from './hull.ts';
import type { Random } from '../../random.ts';
import { TWO_SOCKET_BONUS, type DifficultySettings } from './difficulty-settings.ts';
import type { MapBuilder } from '../shared/map-builder.ts';

/**
 * Sets a trap: places the sleeping crew and a leak so that their cheapest route to the pod is
 * deadly, but lighting some room diverts them. Random placement seldom gives that. Returns false if
 * the station has no such places. `station` must be built from the hull's current map.
 */
export function placeCrewAndLeak(
  hull: Hull,
  station: Station,
  settings: DifficultySettings,
  random: Random,
): boolean {
  const spots = findSleeperSpots(hull, station, random);
  const { wiring } = station;
  // The leak goes just inside a room's entrance, where the crew cannot walk round it.
  const entrances = spots.flatMap(({ routes: [route] }) =>
    route.filter(
      (cell, i) =>
        wiring.roomAt(cell) && [i - 1, i + 1].some((j) => route[j] && !wiring.roomAt(route[j])),
    ),
  );
  const traps = random
    .shuffled(new Set(entrances))
    .filter((cell) => hull.builder.isEmptyPlating(tileOf(station, cell)))
    .flatMap((source) =>
      combinationsOf(spots, settings.crew).map((group) => ({
        source,
        group,
        score: trapScore(source, group, settings.cells),
      })),
    );
  const [trap] = traps.sort((a, b) => b.score - a.score);
  if (!trap || trap.score < settings.minTrapScore) return false;

  for (const { spot } of trap.group) hull.builder.placeFixture(spot, 'K');
  const safe = trap.group.flatMap(({ routes }) =>
    routes.filter((way) => !way.includes(trap.source)),
  );
  const spared = safe.flat().map((cell) => tileOf(station, cell));
  paintLeak(hull.builder, tileOf(station, trap.source), spared, random);
  return true;
}

function combinationsOf(spots: readonly SleeperSpot[], size: number): SleeperSpot[][] {
  if (size === 0) return [[]];
  return spots.flatMap((first, i) =>
    combinationsOf(spots.slice(i + 1), size - 1).map((rest) => [first, ...rest]),
  );
}

/**
 * Scores a leak at `source`: 1 for each crew member in danger, and a bonus if no single power
 * setting saves them all. It is 0 if nobody is in danger, or if somebody cannot be saved.
 */
function trapScore(source: number, group: readonly SleeperSpot[], cells: number): number {
  const inDanger = group.filter(({ routes: [unaided] }) => unaided.includes(source)).length;
  // If the only power cell is holding a vault open, it cannot also light another room.
  const saved = group.map(({ vaultSetting, routes }) =>
    routes.map(
      (route, setting) =>
        route.length > 0 &&
        !route.includes(source) &&
        (cells > 1 || vaultSetting < 0 || setting === vaultSetting),
    ),
  );
  if (inDanger === 0 || saved.some((bySetting) => !bySetting.includes(true))) return 0;
  const oneSettingSavesAll = saved[0].some((_, setting) =>
    group.every(
      ({ vaultSetting }, i) => saved[i][setting] && (vaultSetting < 0 || setting === vaultSetting),
    ),
  );
  return inDanger + (oneSettingSavesAll ? 0 : TWO_SOCKET_BONUS);
}

/** Radiation on `source` and a ragged patch round it, short of the fixtures and the `spared` tiles. */
function paintLeak(
  builder: MapBuilder,
  source: Point,
  spared: readonly Point[],
  random: Random,
): void {
  builder.paint(source, 'leak');
  for (const tile of tilesOf(grown(source, 1))) {
    const isCorner = tile.x !== source.x && tile.y !== source.y;
    const isClear =
      builder.fixturesIn(grown(tile, 1)).length === 0 &&
      spared.every((other) => distance(tile, other) > 1);
    if (isClear && builder.isEmptyPlating(tile) && (!isCorner || random.oneIn(2)))
      builder.paint(tile, 'leak');
  }
}

function tileOf({ width }: Station, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}
