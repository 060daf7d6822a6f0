import type { Point } from '../../../pathfinding/index.ts';
import { Random } from '../../random.ts';
import { ROOM_CATEGORIES, type RoomCategory } from '../../room.ts';
import { CENTRE, moved, stepTowards, turned } from './geometry.ts';
import type { LaidCorridor } from './corridors.ts';

/** A place for a stack of rooms, square to a corridor. */
export interface RoomSlot {
  readonly root: Point;
  readonly out: Point;
  /** How far its rooms reach to either side. */
  readonly half: number;
  /** How fast it grows, against other ribs. */
  readonly bulk: number;
  /** How deep each room is, from the corridor outwards. */
  readonly depths: readonly number[];
  /** The open space between the corridor's wall and the first room's. */
  readonly neck: number;
  /** What its district is mostly for. */
  readonly kinds: readonly RoomCategory[];
}

const TIERS = 8;

/** How a block of ribs swells, from its ends (0) to its middle (1). */
const PROFILES: readonly ((inward: number) => number)[] = [
  () => 1,
  (inward) => Math.min(1, 0.45 + inward),
  (inward) => 0.35 + 0.9 * Math.sqrt(inward),
];

/** Ribs in blocks along both sides of a corridor. Corridors of one family get the same blocks. */
export function roomSlotsOf(
  { tiles, family, bulk }: LaidCorridor,
  unit: number,
  seed: string,
): RoomSlot[] {
  if (bulk === 0) return [];
  const random = new Random(`${seed} ${family}`);
  const profile = random.pick(PROFILES);
  const blocks = Math.max(1, Math.round(tiles.length / (unit * random.between(6, 14))));
  const period = tiles.length / blocks;
  const gap = period > 4 * unit ? random.pick([0, 0.12, 0.2, 0.28]) : 0;
  const neck = unit > 6 ? random.pick([0, 0, 0, 3]) : 0;
  const kinds = random.shuffled(ROOM_CATEGORIES).slice(0, 3);
  const ribs: RoomSlot[] = [];
  const nextHalf = (): number => Math.max(2, (unit + random.between(-2, 3)) >> 1);
  let half = nextHalf();
  tiles.forEach((root, i) => {
    const along = stepTowards(
      tiles[Math.max(0, i - unit)],
      tiles[Math.min(tiles.length - 1, i + unit)],
    );
    const inward = (1 - Math.abs((2 * (i % period)) / period - 1) - gap) / (1 - gap);
    if (inward < 0) return;
    const last = ribs.at(-1);
    if (last) {
      const apart = Math.max(Math.abs(root.x - last.root.x), Math.abs(root.y - last.root.y));
      if (apart < last.half + half + 2) return;
    }
    const depths = Array.from({ length: TIERS }, () => Math.max(4, unit + random.between(-2, 2)));
    // Rounded, so that ribs of much the same bulk grow together.
    const swell = Math.round(4 * profile(inward)) / 4;
    for (const way of [1, -1]) {
      const out = moved(CENTRE, turned(along), way);
      ribs.push({ root, out, half, bulk: bulk * swell, depths, neck, kinds });
    }
    half = nextHalf();
  });
  return ribs;
}
