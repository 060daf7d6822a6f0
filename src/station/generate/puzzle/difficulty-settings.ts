import type { Difficulty } from '../../signal-id.ts';

/**
 * What goes into a generated station. Where a setting is a list, one entry is picked at random. A
 * puzzle is hard when more things need power than there are power cells: each vault's door, a
 * locked pod bay, and a light that steers the crew away from radiation.
 */
export interface DifficultySettings {
  readonly width: number;
  readonly height: number;
  /**
   * The number of halls, which are rooms that lead on to others. The pod bay and vaults are extra.
   */
  readonly halls: readonly number[];
  readonly loops: number;
  /** The number of vaults, which are dead-end rooms behind a door. The first holds air. */
  readonly vaults: readonly number[];
  /** Crew stay put until the pod bay is open, so steering them then takes a second cell. */
  readonly isPodLocked: boolean;
  readonly sockets: number;
  readonly cells: 1 | 2;
  readonly crew: number;
  /**
   * The lowest score (see `trapScore`) that the leak in the crew's way may have. With 0 there is no
   * leak.
   */
  readonly minTrapScore: number;
  readonly fans: readonly number[];
}

/** Added to a trap's score when no single powered socket both frees and saves all the crew. */
export const TWO_SOCKET_BONUS = 3;

const SMALL = {
  width: 32,
  height: 18,
  halls: [3, 4],
  loops: 1,
  sockets: 3,
  minTrapScore: 0,
  fans: [0],
};
const MEDIUM = {
  width: 36,
  height: 20,
  halls: [4, 5],
  loops: 2,
  sockets: 4,
  crew: 1,
  minTrapScore: 1,
  fans: [0, 1],
};
const LARGE = {
  width: 36,
  height: 21,
  halls: [5],
  vaults: [2],
  loops: 2,
  sockets: 4,
  minTrapScore: TWO_SOCKET_BONUS,
  fans: [0, 1, 1],
};

export const DIFFICULTY_SETTINGS: Readonly<Record<Difficulty, readonly DifficultySettings[]>> = {
  easy: [
    { ...SMALL, vaults: [1, 2], isPodLocked: true, cells: 1, crew: 0 },
    { ...SMALL, vaults: [2], isPodLocked: false, cells: 1, crew: 1 },
    { ...SMALL, vaults: [2], isPodLocked: true, cells: 2, crew: 1 },
  ],
  medium: [
    { ...MEDIUM, vaults: [1, 2], isPodLocked: false, cells: 1 },
    { ...MEDIUM, vaults: [1], isPodLocked: true, cells: 2 },
  ],
  hard: [
    { ...LARGE, isPodLocked: false, cells: 1, crew: 2 },
    { ...LARGE, isPodLocked: true, cells: 2, crew: 1 },
  ],
};
