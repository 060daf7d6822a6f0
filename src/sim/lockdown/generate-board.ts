import type { Level } from '../../station/level-format.ts';
import { Random } from '../../station/random.ts';
import { findBoard } from './board-search.ts';

/** A four-piece board with its par. The same seed gives the same board. */
export function generateBoard(seed: string): Level {
  const random = new Random(`board ${seed}`);
  const crates = random.pick([1, 2, 2]);
  const request = { pieces: { crates, plates: 4 - crates }, layoutsToSolve: 10_000 };
  return { ...findBoard(request, random, Infinity)!, id: `board-${seed}` };
}
