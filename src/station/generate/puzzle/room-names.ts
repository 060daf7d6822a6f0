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

const CRYO_ROOM_NAMES = ['Cryo bay', 'Cold berths', 'Sleep ward', 'Quarantine'];

/** Gives each room a name and a kind that suit what is in it. No two share a name. */
export function nameRooms(hull: Hull, random: Random): Room[] {
  const draw = (names: Names): Purpose[] =>
    random.shuffled(Object.values(names)).map((purposes) => random.pick(purposes));
  const halls = draw(HALLS);
  const vaults = draw(VAULTS);
  const cryoNames = random.shuffled(CRYO_ROOM_NAMES);
  return hull.layout.rooms.map((room): Room => {
    const { x, y, width, height } = room;
    const place = { x, y, width, height };
    if (room === hull.podBay) return { name: 'Pod bay', kind: 'dock', ...place };
    if (hull.builder.fixturesIn(room).includes('K'))
      return { name: cryoNames.pop()!, kind: 'cryo', ...place };
    const [name, kind] = (hull.vaults.includes(room) ? vaults : halls).pop()!;
    return { name, kind, ...place };
  });
}
