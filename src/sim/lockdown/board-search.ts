import { boardLevel } from '../../station/generate/board/board-level.ts';
import { changedSketch, randomSketch } from '../../station/generate/board/board-sketch.ts';
import type { Level } from '../../station/level-format.ts';
import type { Random } from '../../station/random.ts';
import { Station } from '../../station/station.ts';
import { TICKS_PER_COST } from '../../station/ticks.ts';
import { Board } from './board.ts';
import { greedyLead, MOST_FOR_BOT } from './greedy-bot.ts';
import { PIECE_KINDS } from './layout.ts';
import { solveBoard } from './solver.ts';

/** The tests that a generated board must pass, cheapest first. */
const FLAWS = [
  'cut off',
  'too near the pod',
  'already won',
  'hard to win',
  'too long to solve',
  'too easy',
  'spare piece',
] as const;

type Flaw = (typeof FLAWS)[number];

/** In ticks: the shortest walk that anyone may have, and the least that a best lead may be. */
const SHORTEST_WALK = 50;
const LEAST_LEAD = 80;

/** How many changes in a row may fail to help before a sketch is given up. */
const PATIENCE = 8;

export interface BoardRequest {
  readonly pieces: NonNullable<Level['pieces']>;
  /** The most layouts that solving the board may take. */
  readonly layoutsToSolve: number;
}

/** How a board was judged, and how many layouts that took. A lead is in ticks. */
export type BoardVerdict = { readonly layouts: number } & (
  | { readonly flaw: Flaw; readonly lead?: undefined }
  | { readonly flaw?: undefined; readonly lead: number }
);

/**
 * Looks for a good board by hill-climbing: it moves one feature of a sketch at a time, and keeps the
 * change unless the board then fails an earlier test. Gives undefined after about `budget` layouts.
 */
export function findBoard(
  request: BoardRequest,
  random: Random,
  budget: number,
): Level | undefined {
  for (let spent = 0; spent < budget;) {
    let sketch = randomSketch(random);
    let passed = -1;
    for (let failures = 0; failures < PATIENCE && spent < budget; failures++) {
      const next = passed < 0 ? sketch : changedSketch(sketch, random);
      const level = boardLevel(next, request.pieces, random);
      const { flaw, lead, layouts } = judgeBoard(level, request.layoutsToSolve);
      if (!flaw) return { ...level, par: lead / TICKS_PER_COST };
      spent += layouts + 200;
      const rank = FLAWS.indexOf(flaw);
      if (rank > passed) failures = 0;
      if (rank >= passed) [sketch, passed] = [next, rank];
    }
  }
  return undefined;
}

/**
 * A good board is easy to win and hard to win well: the bot wins, but with at most MOST_FOR_BOT of the
 * best lead, and the best lead takes every piece.
 */
export function judgeBoard(level: Level, layoutsToSolve: number): BoardVerdict {
  let isSound = true;
  const station = new Station(level, () => (isSound = false));
  if (!isSound) return { flaw: 'cut off', layouts: 0 };
  const board = new Board(station);
  const flawed = (flaw: Flaw): BoardVerdict => ({ flaw, layouts: board.layoutsTried });
  const { field, supply } = board;
  const isShutIn = (cell: number): boolean =>
    station.costOf(station.tile(cell)) < Infinity && field.costFrom(cell) === Infinity;
  if (station.terrain.some((_, cell) => isShutIn(cell))) return flawed('cut off');
  if ([board.janitor, ...board.crew].some((cell) => field.costFrom(cell) < SHORTEST_WALK))
    return flawed('too near the pod');
  if (board.launch().crew.every(({ status }) => status !== 'dead')) return flawed('already won');

  const botLead = greedyLead(board);
  if (botLead === 0) return flawed('hard to win');
  const leastLead = Math.max(LEAST_LEAD, Math.ceil(botLead / MOST_FOR_BOT));
  const best = solveBoard(board, layoutsToSolve, supply, leastLead - 1);
  if (best.outcome === 'gave up') return flawed('too long to solve');
  if (best.outcome !== 'won') return flawed('too easy');
  const isSpare = PIECE_KINDS.some((kind) => {
    const fewer = { ...supply, [kind]: supply[kind] - 1 };
    return (
      fewer[kind] >= 0 &&
      solveBoard(board, layoutsToSolve, fewer, best.lead - 1).outcome !== 'unwinnable'
    );
  });
  return isSpare ? flawed('spare piece') : { lead: best.lead, layouts: board.layoutsTried };
}
