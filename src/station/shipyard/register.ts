import type { Random } from '../generator/random.ts';
import type { Room, RoomKind } from '../room.ts';
import type { SprawlPlan } from '../sprawl-plan.ts';
import { middleOf } from './compass.ts';
import type { Deck, Module } from './deck.ts';

const PLACES = [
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
const PORTS = [
  'Anchorage',
  'Exchange',
  'Landing',
  'Yards',
  'Crossing',
  'Terminus',
  'Reach',
  'Haven',
];

const HUBS = ['Grand concourse', 'Rotunda', 'Undercroft', 'Keel hall'];

const NAMES: Record<RoomKind, readonly string[]> = {
  cryo: ['Cryo ward', 'Cold store', 'Long sleep', 'Thawing room'],
  garden: ['Greenhouse', 'Arboretum', 'Rice terrace', 'Fern house', 'Seed nursery'],
  reactor: ['Substation', 'Pump house', 'Air plant', 'Battery hall', 'Smelter'],
  cargo: ['Warehouse', 'Granary', 'Ice store', 'Sorting office', 'Bonded store'],
  lab: ['Clinic', 'Machine shop', 'Crystal lab', 'Test bay', 'Print shop'],
  bridge: ['Traffic control', 'Watch room', 'Signal room', 'Plotting room'],
  quarters: ['Dormitory', 'Canteen', 'Bathhouse', 'Library', 'Schoolroom', 'Gymnasium'],
  dock: ['Hangar', 'Suit room', 'Tug berth', 'Customs hall'],
};

/** Names the station and lists its rooms. No two share a name. */
export function register(
  decks: readonly Deck[],
  random: Random,
): Pick<SprawlPlan, 'name' | 'rooms' | 'wrecks' | 'leaks'> {
  const uses = new Map<string, number>();
  const nameOf = ({ role, kind }: Module, level: number): string => {
    const name =
      role === 'hub' ? HUBS[level] : role === 'pod' ? 'Pod bay' : random.pick(NAMES[kind]);
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    return use > 1 ? `${name} ${use}` : name;
  };
  const rooms: Room[] = [];
  const wrecks: number[] = [];
  const leaks: number[] = [];
  for (const { modules, level, size } of decks) {
    const ordered = modules
      .map((module) => ({ module, rank: hilbertRank(module) }))
      .sort((a, b) => a.rank - b.rank);
    for (const { module } of ordered) {
      const { kind, role, x, y, width, height } = module;
      if (role === 'wreck') wrecks.push(rooms.length);
      if (role === 'leak') leaks.push(rooms.length);
      rooms.push({ name: nameOf(module, level), kind, x, y: y + level * size, width, height });
    }
  }
  return { name: `${random.pick(PLACES)} ${random.pick(PORTS)}`, rooms, wrecks, leaks };
}

/** How far along a Hilbert curve a room lies. The curve never jumps, so neighbours in rank are near. */
function hilbertRank(module: Module): number {
  let { x, y } = middleOf(module);
  let rank = 0;
  for (let half = 512; half > 0; half >>= 1) {
    const [right, low] = [Number((x & half) > 0), Number((y & half) > 0)];
    rank = rank * 4 + ((3 * right) ^ low);
    if (!low) [x, y] = right ? [~y, ~x] : [y, x];
  }
  return rank;
}
