import type { Point } from '../../../pathfinding/index.ts';
import { Random } from '../../random.ts';
import { ROOM_CATEGORIES, type RoomCategory } from '../../room.ts';
import { CENTRE, moved, stepTowards, turned } from './geometry.ts';
import type { LaidCorridor } from './corridors.ts';

/** A place for a stack of rooms, square to a corridor. */
export interface RoomSlot {
  /** The corridor tile that the stack starts from. */
  readonly root: Point;
  /** The step that leads away from the corridor. */
  readonly out: Point;
  /** How far its rooms reach to either side. */
  readonly half: number;
  /** How fast it gains rooms, relative to other slots. */
  readonly roomWeight: number;
  /** How deep each room is, from the corridor outwards. */
  readonly depths: readonly number[];
  /** The open space between the corridor's wall and the first room's. */
  readonly setback: number;
  /** The kinds that most rooms along this corridor have. */
  readonly kinds: readonly RoomCategory[];
}

const MAX_ROOMS_PER_SLOT = 8;

/**
 * Each gives a slot's relative growth from its place in its block, from the ends (0) to the middle
 * (1).
 */
const PROFILES: readonly ((inward: number) => number)[] = [
  () => 1,
  (inward) => Math.min(1, 0.45 + inward),
  (inward) => 0.35 + 0.9 * Math.sqrt(inward),
];

/**
 * Lists slots in blocks along both sides of a corridor. Corridors of one family get the same
 * blocks.
 */
export function roomSlotsOf(
  { tiles, family, roomWeight }: LaidCorridor,
  roomSize: number,
  seed: string,
): RoomSlot[] {
  if (roomWeight === 0) return [];
  const random = new Random(`${seed} ${family}`);
  const profile = random.pick(PROFILES);
  const blocks = Math.max(1, Math.round(tiles.length / (roomSize * random.between(6, 14))));
  const period = tiles.length / blocks;
  const gap = period > 4 * roomSize ? random.pick([0, 0.12, 0.2, 0.28]) : 0;
  const setback = roomSize > 6 ? random.pick([0, 0, 0, 3]) : 0;
  const kinds = random.shuffled(ROOM_CATEGORIES).slice(0, 3);
  const slots: RoomSlot[] = [];
  const nextHalf = (): number => Math.max(2, (roomSize + random.between(-2, 3)) >> 1);
  let half = nextHalf();
  tiles.forEach((root, i) => {
    const along = stepTowards(
      tiles[Math.max(0, i - roomSize)],
      tiles[Math.min(tiles.length - 1, i + roomSize)],
    );
    const inward = (1 - Math.abs((2 * (i % period)) / period - 1) - gap) / (1 - gap);
    if (inward < 0) return;
    const last = slots.at(-1);
    if (last) {
      const apart = Math.max(Math.abs(root.x - last.root.x), Math.abs(root.y - last.root.y));
      if (apart < last.half + half + 2) return;
    }
    const depths = Array.from({ length: MAX_ROOMS_PER_SLOT }, () =>
      Math.max(4, roomSize + random.between(-2, 2)),
    );
    // Rounded, so that slots of nearly the same weight gain their rooms together.
    const growth = Math.round(4 * profile(inward)) / 4;
    for (const sign of [1, -1]) {
      const out = moved(CENTRE, turned(along), sign);
      slots.push({ root, out, half, roomWeight: roomWeight * growth, depths, setback, kinds });
    }
    half = nextHalf();
  });
  return slots;
}
