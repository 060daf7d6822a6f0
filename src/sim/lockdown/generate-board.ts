import type { Level } from '../../station/level-format.ts';
import { Random } from '../../station/random.ts';
import { searchForBoard } from './board-search.ts';
import { judgeBoard } from './judge-board.ts';

/** The most layouts to spend on solving one candidate. Trying another is quicker than going on. */
const LAYOUTS_TO_SOLVE = 3000;

/** A four-piece board with its par. The same seed gives the same board. */
export function generateBoard(seed: string): Level {
  const random = new Random(`board ${seed}`);
  const crates = random.pick([1, 2, 2]);
  const pieces = { crates, plates: 4 - crates };
  const level = searchForBoard(pieces, random, (each) => judgeBoard(each, LAYOUTS_TO_SOLVE));
  return { ...level, id: `board-${seed}` };
}
