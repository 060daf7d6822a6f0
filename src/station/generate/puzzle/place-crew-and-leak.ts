import type { Point } from '../../../pathfinding/index.ts';
import type { Station } from '../../station.ts';
import { findSleeperSpots, type SleeperSpot } from './sleeper-spots.ts';
import { distance, grown, tilesOf } from '../../box.ts';
import type { Hull } from './hull.ts';
import type { Random } from '../../random.ts';
import { TWO_JOBS, type DifficultySettings } from './difficulty-settings.ts';
import type { MapBuilder } from '../shared/map-builder.ts';

/**
 * Beds down the crew and springs a leak, so that their own way to the pod is deadly and some light
 * turns them from it. Left to chance, that seldom happens. False if this station has no such places.
 * `station` is the hull as it stands.
 */
export function placeCrewAndLeak(
  hull: Hull,
  station: Station,
  recipe: DifficultySettings,
  random: Random,
): boolean {
  const berths = findSleeperSpots(hull, station, random);
  const { wiring } = station;
  // Just inside a room, where there is no slipping past.
  const mouths = berths.flatMap(({ routes: [route] }) =>
    route.filter(
      (cell, i) =>
        wiring.roomAt(cell) && [i - 1, i + 1].some((j) => route[j] && !wiring.roomAt(route[j])),
    ),
  );
  const traps = random
    .shuffled(new Set(mouths))
    .filter((cell) => hull.sheet.isBare(tileOf(station, cell)))
    .flatMap((source) =>
      groupsOf(berths, recipe.crew).map((group) => ({
        source,
        group,
        worth: worthOf(source, group, recipe.cells),
      })),
    );
  const [trap] = traps.sort((a, b) => b.worth - a.worth);
  if (!trap || trap.worth < recipe.trap) return false;

  for (const { spot } of trap.group) hull.sheet.stand(spot, 'K');
  const safe = trap.group.flatMap(({ routes }) =>
    routes.filter((way) => !way.includes(trap.source)),
  );
  const spared = safe.flat().map((cell) => tileOf(station, cell));
  spill(hull.sheet, tileOf(station, trap.source), spared, random);
  return true;
}

function groupsOf(berths: readonly SleeperSpot[], size: number): SleeperSpot[][] {
  if (size === 0) return [[]];
  return berths.flatMap((berth, i) =>
    groupsOf(berths.slice(i + 1), size - 1).map((rest) => [berth, ...rest]),
  );
}

/** 0 unless someone needs saving and everyone can be saved. Best if no one light does it all. */
function worthOf(source: number, group: readonly SleeperSpot[], cells: number): number {
  const inDanger = group.filter(({ routes: [unaided] }) => unaided.includes(source)).length;
  // A lone cell that holds a vault open can light nothing else.
  const saved = group.map(({ key, routes }) =>
    routes.map(
      (route, setting) =>
        route.length > 0 && !route.includes(source) && (cells > 1 || key < 0 || setting === key),
    ),
  );
  if (inDanger === 0 || saved.some((bySetting) => !bySetting.includes(true))) return 0;
  const isOneJob = saved[0].some((_, setting) =>
    group.every(({ key }, i) => saved[i][setting] && (key < 0 || setting === key)),
  );
  return inDanger + (isOneJob ? 0 : TWO_JOBS);
}

/** Radiation on `source` and a ragged patch round it, short of the fixtures and the `spared` tiles. */
function spill(sheet: MapBuilder, source: Point, spared: readonly Point[], random: Random): void {
  sheet.paint(source, 'leak');
  for (const tile of tilesOf(grown(source, 1))) {
    const isCorner = tile.x !== source.x && tile.y !== source.y;
    const isClear =
      sheet.fixturesIn(grown(tile, 1)).length === 0 &&
      spared.every((other) => distance(tile, other) > 1);
    if (isClear && sheet.isBare(tile) && (!isCorner || random.oneIn(2))) sheet.paint(tile, 'leak');
  }
}

function tileOf({ width }: Station, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}
