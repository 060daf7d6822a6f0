import { Pathfinder, type Point } from '../../pathfinding/index.ts';
import type { Tile } from '../edit.ts';
import type { Station } from '../station.ts';
import { distance, grown, tilesOf } from './box.ts';
import type { Hull } from './hull.ts';
import { spotIn } from './puzzle.ts';
import type { Random } from './random.ts';

/** A place for a sleeper, and their route to the pod under each setting of the power. */
interface Berth {
  readonly spot: Point;
  /** The setting that opens the vault, if it is in one; otherwise -1. */
  readonly key: number;
  readonly routes: readonly (readonly number[])[];
}

/**
 * Beds down the crew and springs a leak, so that their own way to the pod is deadly and some light
 * turns them from it. Left to chance, that seldom happens. False if this station has no such places.
 * `station` is the hull as it stands.
 */
export function layTrap(hull: Hull, station: Station, crew: number, random: Random): boolean {
  const berths = surveyBerths(hull, station, random);
  const { wiring } = station;
  // Just inside a room, where there is no slipping past.
  const mouths = berths.flatMap(({ routes: [route] }) =>
    route.filter(
      (cell, i) => wiring.roomAt(cell) && [i - 1, i + 1].some((j) => route[j] && !wiring.roomAt(route[j])),
    ),
  );
  const traps = random
    .shuffled(new Set(mouths))
    .filter((cell) => hull.sheet.isBare(tileOf(station, cell)))
    .flatMap((source) =>
      groupsOf(berths, crew).map((group) => ({ source, group, worth: worthOf(source, group) })),
    );
  const [trap] = traps.sort((a, b) => b.worth - a.worth);
  if (!trap || trap.worth <= 0) return false;

  for (const { spot } of trap.group) hull.sheet.stand(spot, 'K');
  const safe = trap.group.flatMap(({ routes }) => routes.filter((way) => !way.includes(trap.source)));
  const spared = safe.flat().map((cell) => tileOf(station, cell));
  const source = tileOf(station, trap.source);
  hull.sheet.paint(source, 'leak');
  for (const tile of tilesOf(grown(source, 1))) {
    const isCorner = tile.x !== source.x && tile.y !== source.y;
    const isClear =
      hull.sheet.fixturesIn(grown(tile, 1)).length === 0 &&
      spared.every((other) => distance(tile, other) > 1);
    if (isClear && hull.sheet.isBare(tile) && (!isCorner || random.oneIn(2))) hull.sheet.paint(tile, 'leak');
  }
  return true;
}

/** The first setting is the least that opens the pod bay. Each of the others lights one more room. */
function surveyBerths(hull: Hull, station: Station, random: Random): Berth[] {
  const { halls, layout, podBay, sheet, vaults } = hull;
  const cellOf = ({ x, y }: Point): number => station.cellAt(x, y)!;
  const [podDoors, ...vaultDoors] = [podBay, ...vaults].map((bay) =>
    layout.passagesOf(bay)[0].tiles.filter((tile) => sheet.at(tile) === 'door').map(cellOf),
  );
  // A vault's door is needed only until the sleeper is through it.
  const tiles = new Map(vaultDoors.flat().map((door): [number, Tile] => [door, { terrain: 'plating' }]));
  station.apply({ tiles, costs: new Map() });
  const least = station.wiring.doors.get(podDoors[0]) ?? 0;
  const pod = station.fixtures.find(({ kind }) => kind === 'pod')!;
  const lights = station.fixtures.filter(({ kind, bit }) => kind === 'socket' && bit !== least);
  const settings = [least, ...lights.map(({ bit }) => least | bit)];
  const fields = settings.map((power) => new Pathfinder(station.gridFor(power)).fieldTo(pod.cell));
  return [...halls, ...vaults].flatMap((bay) => {
    const spot = spotIn(hull, bay, random);
    if (!spot) return [];
    const routes = fields.map((field) => field.routeFrom(cellOf(spot)).nodes);
    const [door] = vaultDoors[vaults.indexOf(bay)] ?? [];
    const key = settings.findIndex((power) => station.wiring.isOpen(door, power));
    return [{ spot, key, routes }];
  });
}

function groupsOf(berths: readonly Berth[], size: number): Berth[][] {
  if (size === 0) return [[]];
  return berths.flatMap((berth, i) =>
    groupsOf(berths.slice(i + 1), size - 1).map((rest) => [berth, ...rest]),
  );
}

/** 0 unless someone needs saving and everyone can be saved. Best if no one light saves them all. */
function worthOf(source: number, group: readonly Berth[]): number {
  const saved = group.map(({ routes }) =>
    routes.map((route) => route.length > 0 && !route.includes(source)),
  );
  const inDanger = saved.filter(([unaided]) => !unaided).length;
  if (inDanger === 0 || saved.some((bySetting) => !bySetting.includes(true))) return 0;
  const isOneJob = saved[0].some((_, setting) => saved.every((bySetting) => bySetting[setting]));
  // The cell that lets them out of a vault is then not the one that saves them.
  const lockedIn = group.filter(({ key }, i) => key >= 0 && !saved[i][key]).length;
  return inDanger + 3 * lockedIn + (isOneJob ? 0 : 3);
}

function tileOf({ width }: Station, cell: number): Point {
  return { x: cell % width, y: Math.floor(cell / width) };
}
