import type { Random } from '../../random.ts';
import type { Purpose, Room, RoomCategory } from '../../room.ts';
import type { RoamStationData } from '../../roam-station-data.ts';
import { middleOf } from './geometry.ts';
import type { DeckBuilder, PlacedRoom } from './deck-builder.ts';

const NAME_PREFIXES = [
  'Tycho',
  'Lagrange',
  'Ceres',
  'Vesta',
  'Kepler',
  'Arcturus',
  'Callisto',
  'Perigee',
  'Zenith',
  'Oberon',
  'Halley',
  'Mimas',
  'Antares',
  'Solstice',
  'Hyperion',
  'Capella',
];
const NAME_SUFFIXES = [
  'Anchorage',
  'Exchange',
  'Landing',
  'Yards',
  'Crossing',
  'Terminus',
  'Reach',
  'Haven',
];

const HUB_NAMES = ['Grand concourse', 'Rotunda', 'Undercroft', 'Keel hall'];

const PURPOSES: Record<RoomCategory, readonly Purpose[]> = {
  cryo: [
    ['Cryo ward', 'cryo'],
    ['Cold berths', 'cryo'],
    ['Long sleep', 'cryo'],
    ['Thawing room', 'cryo'],
  ],
  garden: [
    ['Greenhouse', 'garden'],
    ['Arboretum', 'orchard'],
    ['Algae farm', 'algae'],
    ['Fern house', 'garden'],
    ['Seed nursery', 'garden'],
  ],
  reactor: [
    ['Reactor', 'reactor'],
    ['Pump house', 'pumps'],
    ['Air plant', 'tanks'],
    ['Battery hall', 'batteries'],
    ['Turbine hall', 'turbines'],
  ],
  cargo: [
    ['Warehouse', 'cargo'],
    ['Granary', 'pantry'],
    ['Water tanks', 'tanks'],
    ['Sorting office', 'cargo'],
    ['Bonded store', 'cargo'],
  ],
  lab: [
    ['Clinic', 'clinic'],
    ['Machine shop', 'workshop'],
    ['Crystal lab', 'lab'],
    ['Test bay', 'lab'],
    ['Repair shop', 'workshop'],
  ],
  bridge: [
    ['Traffic control', 'bridge'],
    ['Observatory', 'observatory'],
    ['Signal room', 'radio'],
    ['Plotting room', 'bridge'],
  ],
  quarters: [
    ['Dormitory', 'quarters'],
    ['Canteen', 'mess'],
    ['Laundry', 'laundry'],
    ['Library', 'library'],
    ['Cabins', 'quarters'],
    ['Kitchen', 'galley'],
  ],
  dock: [
    ['Hangar', 'hangar'],
    ['Suit room', 'airlock'],
    ['Tug berth', 'hangar'],
    ['Fuel dock', 'dock'],
  ],
};

/** Names the station and lists its rooms. No two share a name. */
export function nameStationAndRooms(
  decks: readonly DeckBuilder[],
  random: Random,
): Pick<RoamStationData, 'name' | 'rooms' | 'wrecks' | 'leaks'> {
  const uses = new Map<string, number>();
  const numbered = (name: string): string => {
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return use > 1 ? `${name} ${use}` : name;
  };
  const rooms: Room[] = [];
  const wrecks: number[] = [];
  const leaks: number[] = [];
  for (const { rooms: placedRooms, deckIndex, size } of decks) {
    const ordered = placedRooms
      .map((room) => ({ room, rank: hilbertRank(room) }))
      .sort((a, b) => a.rank - b.rank);
    for (const { room } of ordered) {
      const [name, kind] = purposeOf(room, deckIndex, random);
      const { role, x, y, width, height } = room;
      if (role === 'wreck') wrecks.push(rooms.length);
      if (role === 'leak') leaks.push(rooms.length);
      rooms.push({ name: numbered(name), kind, x, y: y + deckIndex * size, width, height });
    }
  }
  return {
    name: `${random.pick(NAME_PREFIXES)} ${random.pick(NAME_SUFFIXES)}`,
    rooms,
    wrecks,
    leaks,
  };
}

function purposeOf({ role, kind }: PlacedRoom, deckIndex: number, random: Random): Purpose {
  if (role === 'hub') return [HUB_NAMES[deckIndex], kind];
  return role === 'pod' ? ['Pod bay', kind] : random.pick(PURPOSES[kind]);
}

/** How far along a Hilbert curve a room lies. The curve never jumps, so neighbours in rank are near. */
function hilbertRank(room: PlacedRoom): number {
  let { x, y } = middleOf(room);
  let rank = 0;
  for (let half = 512; half > 0; half >>= 1) {
    const [right, low] = [Number((x & half) > 0), Number((y & half) > 0)];
    rank = rank * 4 + ((3 * right) ^ low);
    if (!low) [x, y] = right ? [~y, ~x] : [y, x];
  }
  return rank;
}
