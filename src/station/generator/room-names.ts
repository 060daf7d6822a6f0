import type { Room, RoomKind } from '../room.ts';
import type { Hull } from './hull.ts';
import type { Random } from './random.ts';

type Names = Partial<Record<RoomKind, readonly string[]>>;

const HALLS: Names = {
  garden: ['Garden', 'Orchard', 'Hydroponics', 'Algae farm'],
  reactor: ['Reactor', 'Turbine hall', 'Engine room', 'Heat plant'],
  cargo: ['Cargo hold', 'Ore bay', 'Freight deck', 'Depot'],
  lab: ['Laboratory', 'Workshop', 'Assay lab', 'Infirmary'],
  bridge: ['Bridge', 'Radio room', 'Chart room', 'Observatory'],
  quarters: ['Quarters', 'Galley', 'Mess hall', 'Wardroom'],
};

const VAULTS: Names = {
  cargo: ['Vault', 'Stores', 'Locker', 'Spares'],
  lab: ['Clean room', 'Archive', 'Dispensary'],
};

const BERTHS = ['Cryo bay', 'Cold berths', 'Sleep ward', 'Quarantine'];

/** Gives each bay a purpose that suits what is in it. No two share a name. */
export function nameRooms(hull: Hull, random: Random): Room[] {
  const draw = (names: Names): [RoomKind, string][] =>
    random
      .shuffled(Object.keys(names) as RoomKind[])
      .map((kind) => [kind, random.pick(names[kind]!)]);
  const halls = draw(HALLS);
  const vaults = draw(VAULTS);
  const berths = random.shuffled(BERTHS);
  return hull.layout.bays.map((bay): Room => {
    const { x, y, width, height } = bay;
    const place = { x, y, width, height };
    if (bay === hull.podBay) return { name: 'Pod bay', kind: 'dock', ...place };
    if (hull.sheet.fixturesIn(bay).includes('K'))
      return { name: berths.pop()!, kind: 'cryo', ...place };
    const [kind, name] = (hull.vaults.includes(bay) ? vaults : halls).pop()!;
    return { name, kind, ...place };
  });
}
