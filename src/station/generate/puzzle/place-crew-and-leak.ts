import { type Point, Pathfinder } from '../../../pathfinding/index.ts';
import type { Station } from '../../station.ts';
import { distance, grown, tilesOf } from '../../box.ts';
import type { Random } from '../../random.ts';
import type { Tile } from '../../map-edit.ts';
import type { MapBuilder } from '../shared/map-builder.ts';
import type { Hull } from './hull.ts';
import { TWO_SOCKET_BONUS, type DifficultySettings } from './difficulty-settings.ts';
import { spotIn } from './place-fixtures.ts';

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

/** A place for a sleeper, and their route to the pod under each setting of the power. */
interface SleeperSpot {
  readonly spot: Point;
  /** The index of the power setting that opens the spot's vault, or -1 if it is not in a vault. */
  readonly vaultSetting: number;
  readonly routes: readonly (readonly number[])[];
}

/**
 * Picks a possible place for a sleeper in each room. The routes are listed by power setting: the
 * first powers only what opens the pod bay, and each of the others lights one more room.
 */
function findSleeperSpots(hull: Hull, station: Station, random: Random): SleeperSpot[] {
  const { halls, layout, podBay, builder, vaults } = hull;
  const cellOf = ({ x, y }: Point): number => station.cellAt(x, y)!;
  const [podDoors, ...vaultDoors] = [podBay, ...vaults].map((room) =>
    layout
      .passagesOf(room)[0]
      .tiles.filter((tile) => builder.at(tile) === 'door')
      .map(cellOf),
  );
  // A vault's door is needed only until the sleeper is through it.
  const tiles = new Map(
    vaultDoors.flat().map((door): [number, Tile] => [door, { terrain: 'plating' }]),
  );
  station.apply({ tiles, costs: new Map() });
  const podPower = station.wiring.doors.get(podDoors[0]) ?? 0;
  const lights = station.fixtures.filter(({ kind, bit }) => kind === 'socket' && bit !== podPower);
  const powerSettings = [podPower, ...lights.map(({ bit }) => podPower | bit)];
  const fields = powerSettings.map((power) =>
    new Pathfinder(station.gridFor(power)).fieldTo(station.pod!),
  );
  return [...halls, ...vaults.slice(1)].flatMap((room) => {
    const spot = spotIn(hull, room, random);
    if (!spot) return [];
    const routes = fields.map((field) => field.routeFrom(cellOf(spot)).nodes);
    const [door] = vaultDoors[vaults.indexOf(room)] ?? [];
    const vaultSetting = powerSettings.findIndex((power) => station.wiring.isOpen(door, power));
    return [{ spot, vaultSetting, routes }];
  });
}
