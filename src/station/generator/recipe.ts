import type { Difficulty } from '../signal-id.ts';

/** What goes into a station. A list is drawn from at random. */
export interface Recipe {
  readonly width: number;
  readonly height: number;
  /** Rooms that lead on to others. The pod bay and the vaults come on top. */
  readonly halls: readonly number[];
  readonly loops: number;
  /** Dead ends behind a door. */
  readonly vaults: readonly number[];
  readonly sockets: readonly number[];
  readonly cells: readonly number[];
  readonly canisters: readonly number[];
  readonly crew: number;
  readonly fans: readonly number[];
}

export const RECIPES: Readonly<Record<Difficulty, Recipe>> = {
  easy: {
    width: 32,
    height: 18,
    halls: [3, 4, 4],
    loops: 1,
    vaults: [1, 1, 2],
    sockets: [2, 3, 3],
    cells: [1],
    canisters: [1, 2],
    crew: 0,
    fans: [0],
  },
  medium: {
    width: 36,
    height: 20,
    halls: [4, 5, 5],
    loops: 2,
    vaults: [1],
    sockets: [3, 4],
    cells: [1, 1, 2],
    canisters: [1, 2],
    crew: 1,
    fans: [0, 1],
  },
  hard: {
    width: 36,
    height: 21,
    halls: [5],
    loops: 3,
    vaults: [1, 1, 2],
    sockets: [4],
    cells: [1, 2, 2],
    canisters: [1, 2],
    crew: 2,
    fans: [0, 1, 1],
  },
};
