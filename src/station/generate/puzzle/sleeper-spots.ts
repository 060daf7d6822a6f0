import { Pathfinder, type Point } from '../../../pathfinding/index.ts';
import type { Tile } from '../../map-edit.ts';
import type { Station } from '../../station.ts';
import type { Hull } from './hull.ts';
import { spotIn } from './place-fixtures.ts';
import type { Random } from '../../random.ts';

/** A place for a sleeper, and their route to the pod under each setting of the power. */
export interface SleeperSpot {
  readonly spot: Point;
  /** The setting that opens the vault, if it is in one; otherwise -1. */
  readonly key: number;
  readonly routes: readonly (readonly number[])[];
}

/** The first setting is the least that opens the pod bay. Each of the others lights one more room. */
export function findSleeperSpots(hull: Hull, station: Station, random: Random): SleeperSpot[] {
  const { halls, layout, podBay, sheet, vaults } = hull;
  const cellOf = ({ x, y }: Point): number => station.cellAt(x, y)!;
  const [podDoors, ...vaultDoors] = [podBay, ...vaults].map((bay) =>
    layout
      .passagesOf(bay)[0]
      .tiles.filter((tile) => sheet.at(tile) === 'door')
      .map(cellOf),
  );
  // A vault's door is needed only until the sleeper is through it.
  const tiles = new Map(
    vaultDoors.flat().map((door): [number, Tile] => [door, { terrain: 'plating' }]),
  );
  station.apply({ tiles, costs: new Map() });
  const least = station.wiring.doors.get(podDoors[0]) ?? 0;
  const lights = station.fixtures.filter(({ kind, bit }) => kind === 'socket' && bit !== least);
  const settings = [least, ...lights.map(({ bit }) => least | bit)];
  const fields = settings.map((power) =>
    new Pathfinder(station.gridFor(power)).fieldTo(station.pod!),
  );
  return [...halls, ...vaults.slice(1)].flatMap((bay) => {
    const spot = spotIn(hull, bay, random);
    if (!spot) return [];
    const routes = fields.map((field) => field.routeFrom(cellOf(spot)).nodes);
    const [door] = vaultDoors[vaults.indexOf(bay)] ?? [];
    const key = settings.findIndex((power) => station.wiring.isOpen(door, power));
    return [{ spot, key, routes }];
  });
}
