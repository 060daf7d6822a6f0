import type { Shaft } from './tile-map.ts';
import type { Room } from './room.ts';

/** A generated station for Free roam, as plain data that can leave a worker. */
export interface RoamStationData {
  readonly name: string;
  /** Every deck is a square of this side. The decks lie one below another, with no row between. */
  readonly size: number;
  readonly decks: number;
  /** Each cell's index in TERRAINS. Every cell that is not solid can be reached from every other. */
  readonly terrain: Uint8Array;
  /** With `y` counted from the top of the first deck. Neighbours in the list lie near each other. */
  readonly rooms: readonly Room[];
  /** The rooms, by index, that are wrecked: debris drifts in them. */
  readonly wrecks: readonly number[];
  /** The rooms, by index, in which radiation waxes and wanes. */
  readonly leaks: readonly number[];
  /** Each is one to three door tiles in a line, across a passage from wall to wall. */
  readonly bulkheads: readonly (readonly number[])[];
  readonly shafts: readonly Shaft[];
  readonly pods: readonly number[];
  readonly start: number;
}
