import type { Layout } from '../../../sim/lockdown/layout.ts';

/** The solver's result for a level without errors, worded for its designer. */
export interface Review {
  readonly title: string;
  readonly words: string;
  /** Set if the level can be won, in units of air. A Lockdown board's par is its best lead. */
  readonly par?: number;
  /** The cells of as many moves as the work budget allows or, on a board, of the crew's routes. */
  readonly routes?: readonly (readonly number[])[];
  /** On a board: a best layout, and the cells of the Janitor's route under it. */
  readonly layout?: Layout;
  readonly janitorRoute?: readonly number[];
  /** The tile that the words are about. */
  readonly cell?: number;
  /** The air to start with that would make it winnable. */
  readonly airNeeded?: number;
}
