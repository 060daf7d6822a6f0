import { Board } from '../../../sim/lockdown/board.ts';
import { greedyLead, MOST_FOR_BOT } from '../../../sim/lockdown/greedy-bot.ts';
import type { Layout } from '../../../sim/lockdown/layout.ts';
import { raceOf } from '../../../sim/lockdown/race.ts';
import { solveBoard } from '../../../sim/lockdown/solver.ts';
import type { Level } from '../../../station/level-format.ts';
import { Station } from '../../../station/station.ts';
import { TICKS_PER_COST } from '../../../station/ticks.ts';
import type { Review } from './review.ts';

/** At this pace the Janitor arrives after any crew, on a board of any size. */
const HARMLESS_PACE = 10_000;

/** Solves a Lockdown board and explains the result. */
export function reviewBoard(level: Level): Review {
  const board = new Board(new Station(level));
  const result = solveBoard(board);
  if (result.outcome === 'won') return describeWin(board, result.lead, result.layout);
  if (result.outcome === 'unwinnable') return whyUnwinnable(board);
  return {
    title: 'The solver gave up',
    words: `It tried ${(result.layouts - 1).toLocaleString('en')} layouts, so there is no best lead. Fewer crates, or less open floor, would help.`,
  };
}

function describeWin(board: Board, lead: number, layout: Layout): Review {
  const par = lead / TICKS_PER_COST;
  const pieces = board.supply.crate + board.supply.plate;
  const botShare = greedyLead(board) / lead;
  const verdict = botShare <= MOST_FOR_BOT ? 'so it is hard' : 'so it is easy';
  const { runners, janitor } = raceOf(board, layout);
  return {
    title: `Best lead ${par}`,
    words: `With ${layout.length} of ${pieces} pieces. A simple bot gets ${Math.floor(100 * botShare)}% of that, ${verdict}.`,
    par,
    layout,
    routes: runners.map(({ route }) => route),
    janitorRoute: janitor.route,
  };
}

/** If the board could be won against a far slower Janitor, the race is the cause. If not, a leak is. */
function whyUnwinnable(board: Board): Review {
  const { level } = board.station;
  const doomed = raceOf(board, []).crew.findIndex(({ status }) => status === 'dead');
  const unhurried = new Board(new Station({ ...level, janitorPace: HARMLESS_PACE }));
  if (doomed < 0 || solveBoard(unhurried).outcome === 'won') {
    return {
      title: 'Cannot be won',
      words:
        'The Janitor is first to the pod in every layout that keeps the crew alive. Move it back, raise its pace, or add a piece.',
      cell: board.janitor,
    };
  }
  return {
    title: 'Cannot be won',
    words: `${level.crew[doomed] || `Sleeper ${doomed + 1}`} walks into radiation, and no layout gets everyone aboard alive and in time. Open a safe way, or add a piece.`,
    cell: board.crew[doomed],
  };
}
