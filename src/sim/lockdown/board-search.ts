import { boardLevel } from '../../station/generate/board/board-level.ts';
import {
  changedSketch,
  randomSketch,
  type FeatureKind,
} from '../../station/generate/board/board-sketch.ts';
import type { Level } from '../../station/level-format.ts';
import type { Random } from '../../station/random.ts';
import { TICKS_PER_COST } from '../../station/ticks.ts';
import { BOARD_FLAWS, type BoardFlaw, type BoardVerdict } from './judge-board.ts';

/** How many changes in a row may fail to help before a sketch is given up. */
const MAX_FAILED_CHANGES = 8;

/** The features that are worth moving for a flaw. For the other flaws, any may help. */
const CURES: Partial<Record<BoardFlaw, readonly FeatureKind[]>> = {
  'cut off': ['machinery', 'doorway'],
  'nobody doomed': ['K', 'breach', 'leak'],
};

/**
 * Finds a board that `judge` passes, and gives it its par. It climbs hills: it moves one feature of a
 * sketch at a time, and keeps the change unless the board then fails an earlier test.
 */
export function searchForBoard(
  pieces: Level['pieces'],
  random: Random,
  judge: (level: Level) => BoardVerdict,
): Level {
  for (;;) {
    let sketch = randomSketch(random);
    let reached = -1;
    for (let failures = 0; failures < MAX_FAILED_CHANGES; failures++) {
      const next =
        reached < 0 ? sketch : changedSketch(sketch, random, CURES[BOARD_FLAWS[reached]]);
      const level = boardLevel(next, pieces, random);
      const { flaw, lead } = judge(level);
      if (!flaw) return { ...level, par: lead / TICKS_PER_COST };
      const rank = BOARD_FLAWS.indexOf(flaw);
      if (rank > reached) failures = 0;
      if (rank >= reached) [sketch, reached] = [next, rank];
    }
  }
}
