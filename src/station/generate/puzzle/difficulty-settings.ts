import type { Difficulty } from '../../signal-id.ts';

/**
 * What goes into a station. A list is drawn from at random. Depth comes from having more jobs for
 * power than cells: each vault is one, and so are a locked pod bay and a light that steers the crew.
 */
export interface DifficultySettings {
  readonly width: number;
  readonly height: number;
  /** Rooms that lead on to others. The pod bay and the vaults come on top. */
  readonly halls: readonly number[];
  readonly loops: number;
  /** Dead ends behind a door. The first holds air. */
  readonly vaults: readonly number[];
  /** Crew stay put until the pod bay is open, so steering them then takes a second cell. */
  readonly isPodLocked: boolean;
  readonly sockets: number;
  readonly cells: 1 | 2;
  readonly crew: number;
  /** The least that the crew's trap must be worth. With 0 there is no radiation. */
  readonly trap: number;
  readonly fans: readonly number[];
}

/** What a trap is worth if no one light frees and saves all the crew. Each one in danger adds 1. */
export const TWO_JOBS = 3;

const SMALL = { width: 32, height: 18, halls: [3, 4], loops: 1, sockets: 3, trap: 0, fans: [0] };
const MIDDLING = {
  width: 36,
  height: 20,
  halls: [4, 5],
  loops: 2,
  sockets: 4,
  crew: 1,
  trap: 1,
  fans: [0, 1],
};
const LARGE = {
  width: 36,
  height: 21,
  halls: [5],
  vaults: [2],
  loops: 2,
  sockets: 4,
  trap: TWO_JOBS,
  fans: [0, 1, 1],
};

export const DIFFICULTY_SETTINGS: Readonly<Record<Difficulty, readonly DifficultySettings[]>> = {
  easy: [
    { ...SMALL, vaults: [1, 2], isPodLocked: true, cells: 1, crew: 0 },
    { ...SMALL, vaults: [2], isPodLocked: false, cells: 1, crew: 1 },
    { ...SMALL, vaults: [2], isPodLocked: true, cells: 2, crew: 1 },
  ],
  medium: [
    { ...MIDDLING, vaults: [1, 2], isPodLocked: false, cells: 1 },
    { ...MIDDLING, vaults: [1], isPodLocked: true, cells: 2 },
  ],
  hard: [
    { ...LARGE, isPodLocked: false, cells: 1, crew: 2 },
    { ...LARGE, isPodLocked: true, cells: 2, crew: 1 },
  ],
};
