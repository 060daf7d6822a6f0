import { FixedOrderField } from '../shared/route-fields.ts';
import { WorkMeter } from '../shared/work-budget.ts';
import type { Board, Outcome } from './board.ts';
import { PIECE_KINDS, type Layout, type Piece, type PieceKind } from './layout.ts';

/** A layout takes time in proportion to the board's open cells, so a budget is this over their number. */
const CELLS_TO_SEARCH = 60e6;

export type BoardResult = { readonly layouts: number } & (
  | { readonly outcome: 'won'; /** In ticks. */ readonly lead: number; readonly layout: Layout }
  | { readonly outcome: 'unwinnable' | 'gave up' }
);

/** How many layouts the solver may try. It is a count and not a time, so that every machine agrees. */
export function layoutBudget({ station }: Board): number {
  const open = station.terrain.filter((_, cell) => station.costOf(station.tile(cell)) < Infinity);
  return Math.floor(CELLS_TO_SEARCH / open.length);
}

/**
 * The best lead that there is, and a layout that gets it with no idle piece. Only a lead of more than
 * `leadToBeat` ticks counts as a win, and the higher that is, the sooner the search ends.
 */
export function solveBoard(
  board: Board,
  budget = layoutBudget(board),
  supply = board.supply,
  leadToBeat = 0,
): BoardResult {
  const search = new LayoutSearch(board, budget, { ...supply }, leadToBeat);
  search.explore();
  const { layouts, best, bestLayout } = search;
  if (layouts > budget) return { outcome: 'gave up', layouts };
  if (!bestLayout) return { outcome: 'unwinnable', layouts };
  return {
    outcome: 'won',
    lead: best,
    layout: withoutIdlePieces(board, bestLayout, best),
    layouts,
  };
}

/** A piece on a cell as one integer: twice the cell, plus the kind's place in PIECE_KINDS. */
type Placement = number;

const CRATE = PIECE_KINDS.indexOf('crate');
const PLATE = PIECE_KINDS.indexOf('plate');

/** A route that the Janitor can take, which limits how late it can be made to arrive. */
interface JanitorRoute {
  readonly cost: number;
  /** The placements that would block it or make it dearer. */
  readonly placements: readonly Placement[];
  /** The most ticks that one plate can add to it. */
  readonly toll: number;
}

/**
 * A depth-first search over layouts, a piece at a time.
 *
 * Pieces only raise costs, and a piece off a route never moves it. So whatever is wrong with a layout
 * can be mended only by a piece on some particular route: a doomed crew member's, or the Janitor's if
 * the lead is too small. The search branches on those placements alone. Once one has been explored it is
 * barred from its later siblings, so no layout is tried twice.
 */
class LayoutSearch {
  layouts = 0;
  bestLayout: Layout | undefined;
  private readonly placed: Piece[] = [];
  /** By placement: 1 where the cell cannot take a piece, or an earlier sibling has been explored. */
  private readonly barred: Uint8Array;
  /** For each leak, the Janitor's ticks to it on the bare board. No layout gets it there sooner. */
  private readonly soonestScrub = new Map<number, number>();

  constructor(
    private readonly board: Board,
    private readonly budget: number,
    private readonly left: Record<PieceKind, number>,
    public best: number,
  ) {
    this.barred = Uint8Array.from({ length: 2 * board.space.size }, (_, placement) =>
      Number(!board.bareCells.has(placement >> 1)),
    );
    board.setLayout([]);
    for (const leak of board.hazards.cells) {
      const toLeak = new FixedOrderField(board.space, leak, new WorkMeter(), 0);
      this.soonestScrub.set(leak, board.walk.janitorTicks(toLeak.costFrom(board.janitor)));
    }
  }

  /** Explores the present layout and those that add to it. Gives the Janitor's route, if it has one. */
  explore(): JanitorRoute | undefined {
    const { board, left } = this;
    if (++this.layouts > this.budget) return undefined;
    board.layoutChanged();
    if (board.whoIsCutOff() !== undefined) return undefined;
    const janitor = this.janitorRoute();
    const lastCrew = Math.max(...board.crew.map((cell) => board.field.costFrom(cell)));
    const mostLead = (ticks: number): number => board.walk.janitorTicks(ticks) - lastCrew;
    // With no crate left, the Janitor can always keep its route and pay for the plates.
    if (left.crate === 0 && mostLead(janitor.cost + left.plate * janitor.toll) <= this.best)
      return janitor;

    const outcome = board.launch();
    if (outcome.isWon && outcome.lead > this.best) {
      this.best = outcome.lead;
      this.bestLayout = [...this.placed];
    }
    if (left.crate + left.plate === 0) return janitor;

    // A route that the Janitor took under one sibling is open under the next too, unless that blocks it.
    const knownRoutes = [janitor];
    const isHopeless = (placement: Placement): boolean => {
      const isCrate = (placement & 1) === CRATE;
      if (left.crate > Number(isCrate)) return false;
      return knownRoutes.some(({ cost, placements, toll }) => {
        const isOnIt = placements.includes(placement);
        if (isOnIt && isCrate) return false;
        const plates = isCrate || isOnIt ? left.plate : left.plate - 1;
        return mostLead(cost + plates * toll) <= this.best;
      });
    };
    const branches = this.branchesFor(outcome, janitor);
    for (const placement of branches) {
      const route = isHopeless(placement) ? undefined : this.exploreWith(placement);
      if (route && left.crate <= 1) knownRoutes.push(route);
      this.barred[placement] = 1;
    }
    for (const placement of branches) this.barred[placement] = 0;
    return janitor;
  }

  private exploreWith(placement: Placement): JanitorRoute | undefined {
    const piece = { kind: PIECE_KINDS[placement & 1], cell: placement >> 1 };
    this.board.space.set(piece.cell, piece.kind);
    this.placed.push(piece);
    this.left[piece.kind]--;
    const route = this.explore();
    this.left[piece.kind]++;
    this.placed.pop();
    this.board.space.set(piece.cell, 'none');
    return route;
  }

  /** Placements of which any better layout must add at least one. */
  private branchesFor({ lead, crew }: Outcome, janitor: JanitorRoute): Placement[] {
    const { board, left } = this;
    const needs = lead <= this.best ? [janitor.placements] : [];
    crew.forEach(({ status, cell, tick }, i) => {
      if (status !== 'dead') return;
      const own = this.placementsOn(board.walk.routeFrom(board.crew[i]));
      // They could also be saved by sending the Janitor through the leak ahead of them.
      const canBeScrubbed = this.soonestScrub.get(cell)! <= tick;
      needs.push(canBeScrubbed ? [...new Set([...own, ...janitor.placements])] : own);
    });
    const isFree = (placement: Placement): boolean =>
      !this.barred[placement] &&
      left[PIECE_KINDS[placement & 1]] > 0 &&
      !board.space.isTaken(placement >> 1);
    const [fewest, ...others] = needs
      .map((placements) => placements.filter(isFree))
      .sort((a, b) => a.length - b.length);
    // The last piece has to meet every need at once.
    if (left.crate + left.plate > 1) return fewest;
    return fewest.filter((placement) => others.every((need) => need.includes(placement)));
  }

  private janitorRoute(): JanitorRoute {
    const { board } = this;
    const cells = board.walk.routeFrom(board.janitor);
    let toll = 0;
    for (let i = 1; i < cells.length; i++)
      toll = Math.max(toll, board.space.plateToll(cells[i - 1], cells[i]));
    return {
      cost: board.field.costFrom(board.janitor),
      placements: this.placementsOn(cells),
      toll,
    };
  }

  /** Every piece that would change a route: either kind on it, or a crate on a corner that it passes. */
  private placementsOn(cells: readonly number[]): Placement[] {
    const { width } = this.board.station;
    const placements: Placement[] = [];
    for (let i = 1; i < cells.length; i++) {
      const [from, to] = [cells[i - 1], cells[i]];
      const across = (to % width) - (from % width);
      placements.push(2 * to + CRATE);
      if (across === 0 || to === from + across) continue;
      for (const corner of [from + across, to - across]) {
        if (!placements.includes(2 * corner + CRATE)) placements.push(2 * corner + CRATE);
      }
    }
    for (let i = 1; i < cells.length; i++) placements.push(2 * cells[i] + PLATE);
    return placements;
  }
}

/** A piece that was set down early in the search may have been made needless by later ones. */
function withoutIdlePieces(board: Board, layout: Layout, lead: number): Layout {
  for (const piece of layout) {
    const rest = layout.filter((other) => other !== piece);
    board.setLayout(rest);
    const outcome = board.launch();
    if (outcome.isWon && outcome.lead === lead) return withoutIdlePieces(board, rest, lead);
  }
  return layout;
}
