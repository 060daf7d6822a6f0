import type { Purpose, Room, RoomCategory } from '../../room.ts';
import type { Hull } from './hull.ts';
import type { Random } from '../../random.ts';

type Names = Partial<Record<RoomCategory, readonly Purpose[]>>;

const HALLS: Names = {
  garden: [
    ['Garden', 'garden'],
    ['Orchard', 'orchard'],
    ['Hydroponics', 'garden'],
    ['Algae farm', 'algae'],
  ],
  reactor: [
    ['Reactor', 'reactor'],
    ['Turbine hall', 'turbines'],
    ['Engine room', 'turbines'],
    ['Heat plant', 'pumps'],
  ],
  cargo: [
    ['Cargo hold', 'cargo'],
    ['Ore bay', 'cargo'],
    ['Freight deck', 'cargo'],
    ['Depot', 'cargo'],
  ],
  lab: [
    ['Laboratory', 'lab'],
    ['Workshop', 'workshop'],
    ['Assay lab', 'lab'],
    ['Infirmary', 'clinic'],
  ],
  bridge: [
    ['Bridge', 'bridge'],
    ['Radio room', 'radio'],
    ['Chart room', 'bridge'],
    ['Observatory', 'observatory'],
  ],
  quarters: [
    ['Quarters', 'quarters'],
    ['Galley', 'galley'],
    ['Mess hall', 'mess'],
    ['Wardroom', 'mess'],
  ],
};

const VAULTS: Names = {
  cargo: [
    ['Vault', 'cargo'],
    ['Stores', 'pantry'],
    ['Locker', 'airlock'],
    ['Spares', 'workshop'],
  ],
  lab: [
    ['Clean room', 'lab'],
    ['Archive', 'library'],
    ['Dispensary', 'clinic'],
  ],
};

const BERTHS = ['Cryo bay', 'Cold berths', 'Sleep ward', 'Quarantine'];

/** Gives each bay a purpose that suits what is in it. No two share a name. */
export function nameRooms(hull: Hull, random: Random): Room[] {
  const draw = (names: Names): Purpose[] =>
    random.shuffled(Object.values(names)).map((purposes) => random.pick(purposes));
  const halls = draw(HALLS);
  const vaults = draw(VAULTS);
  const berths = random.shuffled(BERTHS);
  return hull.layout.bays.map((bay): Room => {
    const { x, y, width, height } = bay;
    const place = { x, y, width, height };
    if (bay === hull.podBay) return { name: 'Pod bay', kind: 'dock', ...place };
    if (hull.sheet.fixturesIn(bay).includes('K'))
      return { name: berths.pop()!, kind: 'cryo', ...place };
    const [name, kind] = (hull.vaults.includes(bay) ? vaults : halls).pop()!;
    return { name, kind, ...place };
  });
}
