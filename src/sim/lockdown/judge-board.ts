import { MIRRORS, mirroredBoard } from '../../station/daily-board.ts';
import type { Level } from '../../station/level-format.ts';
import { Station } from '../../station/station.ts';
import { Board } from './board.ts';
import { greedyLead, MOST_FOR_BOT } from './greedy-bot.ts';
import { PIECE_KINDS } from './layout.ts';
import { solveBoard } from './solver.ts';

/** The tests that a generated board must pass, in the order in which they are made. */
export const BOARD_FLAWS = [
  'cut off',
  'nobody doomed',
  'hard to win',
  'too long to solve',
  'too easy',
  'spare piece',
  'differs in a mirror',
] as const;

export type BoardFlaw = (typeof BOARD_FLAWS)[number];

/** A board's first flaw, or else its best lead in ticks. */
export type BoardVerdict =
  | { readonly flaw: BoardFlaw; readonly lead?: undefined }
  | { readonly flaw?: undefined; readonly lead: number };

/** In ticks. A smaller best lead leaves too little between the medals. */
const LEAST_LEAD = 80;

/** The most layouts that a daily board may take to solve, so that its hint comes quickly. */
const DAILY_LAYOUTS = 20_000;

/**
 * A good board is easy to win and hard to win well: someone is doomed at first, the bot wins but with at
 * most MOST_FOR_BOT of the best lead, and the best lead takes every piece. `budget` is the solver's.
 */
export function judgeBoard(level: Level, budget: number): BoardVerdict {
  let isSound = true;
  const station = new Station(level, () => (isSound = false));
  if (!isSound) return { flaw: 'cut off' };
  const board = new Board(station);
  if (board.launch().crew.every(({ status }) => status !== 'dead'))
    return { flaw: 'nobody doomed' };
  if ([...board.bareCells].some((cell) => board.field.costFrom(cell) === Infinity))
    return { flaw: 'cut off' };

  const botLead = greedyLead(board);
  if (botLead === 0) return { flaw: 'hard to win' };
  const leastLead = Math.max(LEAST_LEAD, Math.ceil(botLead / MOST_FOR_BOT));
  const best = solveBoard(board, budget, board.supply, leastLead - 1);
  if (best.outcome === 'gave up') return { flaw: 'too long to solve' };
  if (best.outcome !== 'won') return { flaw: 'too easy' };
  return hasSparePiece(board, best.lead) ? { flaw: 'spare piece' } : { lead: best.lead };
}

/** A daily board has to pass in every mirror with one lead. It may not, since ties go by direction. */
export function judgeDailyBoard(level: Level): BoardVerdict {
  const verdict = judgeBoard(level, DAILY_LAYOUTS);
  if (verdict.flaw) return verdict;
  const differs = MIRRORS.slice(1).some(
    (mirror) => judgeBoard(mirroredBoard(level, mirror), DAILY_LAYOUTS).lead !== verdict.lead,
  );
  return differs ? { flaw: 'differs in a mirror' } : verdict;
}

/** Whether a lead, in ticks, can be had with a piece left in the box. */
export function hasSparePiece(board: Board, lead: number): boolean {
  return PIECE_KINDS.some((kind) => {
    const fewer = { ...board.supply, [kind]: board.supply[kind] - 1 };
    return fewer[kind] >= 0 && solveBoard(board, Infinity, fewer, lead - 1).outcome === 'won';
  });
}
