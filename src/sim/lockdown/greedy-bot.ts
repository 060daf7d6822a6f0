import type { Board } from './board.ts';
import { PIECE_KINDS, type Layout, type PieceKind } from './layout.ts';
import { placementsOn } from './placement.ts';

/** A board is worth thinking about if the bot gets at most this share of the best lead. */
export const MOST_FOR_BOT = 0.7;

/** More ticks than any lead, so that saving someone always comes first. */
const DEATH_PENALTY = 1e6;

interface Scored {
  readonly layout: Layout;
  readonly score: number;
}

/**
 * The lead in ticks of a player who never looks ahead, or 0 if they do not win. They set down the best
 * next piece while there are any, and then move one piece at a time for as long as that helps.
 */
export function greedyLead(board: Board): number {
  let now: Scored = { layout: [], score: scoreOf(board, []) };
  for (;;) {
    const kinds = PIECE_KINDS.filter(
      (kind) => now.layout.filter((piece) => piece.kind === kind).length < board.supply[kind],
    );
    const next = bestAddition(board, now.layout, kinds);
    if (!next) break;
    now = next;
  }
  for (let hasMoved = true; hasMoved;) {
    const { layout } = now;
    const moves = layout.flatMap((piece) => {
      const rest = layout.filter((other) => other !== piece);
      const inBox = { layout: rest, score: scoreOf(board, rest) };
      return [bestAddition(board, rest, [piece.kind]) ?? inBox, inBox];
    });
    const best = moves.reduce((a, b) => (b.score > a.score ? b : a), now);
    hasMoved = best !== now;
    now = best;
  }
  return Math.max(0, now.score);
}

function bestAddition(
  board: Board,
  layout: Layout,
  kinds: readonly PieceKind[],
): Scored | undefined {
  const unchanged = scoreOf(board, layout);
  const onRoutes = new Set(
    [board.janitor, ...board.crew].flatMap((cell) =>
      placementsOn(board.walk.routeFrom(cell), board.station.width),
    ),
  );
  let best: Scored | undefined;
  for (const kind of kinds) {
    for (const cell of board.bareCells) {
      if (layout.some((piece) => piece.cell === cell)) continue;
      const piece = { kind, cell };
      const isOnRoute = onRoutes.has(2 * cell + PIECE_KINDS.indexOf(kind));
      const score = isOnRoute ? scoreOf(board, [...layout, piece]) : unchanged;
      if (score > (best?.score ?? -Infinity)) best = { layout: [...layout, piece], score };
    }
  }
  return best;
}

function scoreOf(board: Board, layout: Layout): number {
  board.setLayout(layout);
  if (board.whoIsCutOff() !== undefined) return -Infinity;
  const { lead, crew } = board.launch();
  return lead - DEATH_PENALTY * crew.filter(({ status }) => status === 'dead').length;
}
