import { Pathfinder, type Point } from '../../../pathfinding/index.ts';
import type { Tile } from '../../map-edit.ts';
import type { Station } from '../../station.ts';
import type { Hull } from './hull.ts';
import { spotIn } from './place-fixtures.ts';
import type { Random } from '../../random.ts';

/** A place for a sleeper, and their route to the pod under each setting of the power. */
export interface SleeperSpot {
  readonly spot: Point;
  /** The index of the power setting that opens the spot's vault, or -1 if it is not in a vault. */
  readonly vaultSetting: number;
  readonly routes: readonly (readonly number[])[];
}

/**
 * Picks a possible place for a sleeper in each room. The routes are listed by power setting: the
 * first powers only what opens the pod bay, and each of the others lights one more room.
 */
export function findSleeperSpots(hull: Hull, station: Station, random: Random): SleeperSpot[] {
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
