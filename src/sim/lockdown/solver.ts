import { FixedOrderField } from '../shared/route-fields.ts';
import { safeWay } from '../shared/safe-way.ts';
import { WorkMeter } from '../shared/work-budget.ts';
import type { Board, Outcome } from './board.ts';
import { KnownRoutes } from './known-routes.ts';
import { PIECE_KINDS, type Layout, type Piece, type PieceKind } from './layout.ts';
import { CRATE, PLATE, placementsOn, type Placement } from './placement.ts';

/** A layout takes time in proportion to the board's open cells, so a budget is this over their number. */
const CELLS_TO_SEARCH = 60e6;

/** So many layouts that are priced on known routes alone take as long as one that is searched, and count as one. */
const PRICED_PER_LAYOUT = 200;

export type BoardSolution = { readonly layouts: number } & (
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
): BoardSolution {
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

/**
 * A depth-first search over layouts, a piece at a time.
 *
 * Pieces only raise costs, and a piece off a route never moves it. So whatever is wrong with a layout
 * can be mended only by a piece on some particular route: a doomed crew member's, or the Janitor's if
 * the lead is too small. The search branches on those placements alone. Once one has been explored it is
 * barred from its later siblings, so no layout is tried twice.
 */
class LayoutSearch {
  bestLayout: Layout | undefined;
  private layoutsSearched = 0;
  private readonly placed: Piece[] = [];
  /** By placement: above 0 where the cell cannot take a piece or has one, or an earlier sibling has been explored. */
  private readonly barred: Uint8Array;
  /** For each leak, the Janitor's ticks to it on the bare board. No layout gets it there sooner. */
  private readonly soonestScrub = new Map<number, number>();
  /** No layout that wins brings the last of the crew aboard sooner than this. */
  private readonly soonestAboard: number;
  private readonly knownRoutes: KnownRoutes;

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
    // A Janitor as quick as the crew that scrubs a leak ahead of them also gets to the pod first.
    const canMop = (board.station.level.janitorPace ?? 1) > 1;
    const safePrice = (cell: number): number =>
      safeWay(board.station, board.space, { cell, tick: 0 }, []).price;
    this.soonestAboard = canMop ? 0 : Math.max(...board.crew.map(safePrice));
    if (!canMop) this.soonestScrub.clear();
    this.knownRoutes = new KnownRoutes(board, this.barred);
  }

  get layouts(): number {
    return this.layoutsSearched + Math.floor(this.knownRoutes.layoutsPriced / PRICED_PER_LAYOUT);
  }

  /** Explores the present layout and those that add to it. */
  explore(): void {
    const { barred, board, knownRoutes, left } = this;
    this.layoutsSearched++;
    if (this.layouts > this.budget || this.soonestAboard === Infinity) return;
    board.layoutChanged();
    if (board.whoIsCutOff() !== undefined) return;
    const onJanitor = knownRoutes.addPresent();
    let lastAboard = this.soonestAboard;
    for (const cell of board.crew) lastAboard = Math.max(lastAboard, board.field.costFrom(cell));
    if (!this.canImprove(lastAboard)) return;

    const outcome = board.launch();
    if (outcome.isWon && outcome.lead > this.best) {
      this.best = outcome.lead;
      this.bestLayout = [...this.placed];
    }
    if (left.crate + left.plate === 0) return;

    const isJanitorTooSoon = board.field.costFrom(board.janitor) <= this.costToBeat(lastAboard);
    const branches = this.branchesFor(outcome, onJanitor, isJanitorTooSoon);
    for (const placement of branches) {
      this.change(placement, 1);
      if (this.layouts <= this.budget && this.canImprove(lastAboard)) this.explore();
      this.change(placement, -1);
      barred[placement]++;
    }
    for (const placement of branches) barred[placement]--;
  }

  /** Whether the pieces that are left might hold up the Janitor long enough to beat the best lead. */
  private canImprove(lastAboard: number): boolean {
    const { crate, plate } = this.left;
    return this.knownRoutes.canDelayAll(this.costToBeat(lastAboard), crate, plate);
  }

  /** The dearest route, in ticks at the crew's pace, by which the Janitor still comes too soon. */
  private costToBeat(lastAboard: number): number {
    const { station, walk } = this.board;
    const arrival = lastAboard + this.best;
    let cost = Math.ceil((arrival + 1) / (station.level.janitorPace ?? 1));
    while (walk.janitorTicks(cost) > arrival) cost--;
    return cost;
  }

  /** Sets a piece down (1), or takes back the latest (-1). */
  private change(placement: Placement, sign: 1 | -1): void {
    const kind = PIECE_KINDS[placement & 1];
    const cell = placement >> 1;
    this.board.space.set(cell, sign > 0 ? kind : 'none');
    if (sign > 0) this.placed.push({ kind, cell });
    else this.placed.pop();
    this.left[kind] -= sign;
    this.barred[2 * cell + CRATE] += sign;
    this.barred[2 * cell + PLATE] += sign;
    this.knownRoutes.reprice(placement, sign);
  }

  /** Placements of which any better layout must add at least one. */
  private branchesFor(
    { crew }: Outcome,
    onJanitor: readonly Placement[],
    isJanitorTooSoon: boolean,
  ): Placement[] {
    const { board, left } = this;
    const needs = isJanitorTooSoon ? [onJanitor] : [];
    crew.forEach(({ status, cell, tick }, i) => {
      if (status !== 'dead') return;
      const own = placementsOn(board.walk.routeFrom(board.crew[i]), board.station.width);
      // They could also be saved by sending the Janitor through the leak ahead of them.
      const canBeScrubbed = (this.soonestScrub.get(cell) ?? Infinity) <= tick;
      needs.push(canBeScrubbed ? [...new Set([...own, ...onJanitor])] : own);
    });
    const isFree = (placement: Placement): boolean =>
      !this.barred[placement] && left[PIECE_KINDS[placement & 1]] > 0;
    const [fewest, ...others] = needs
      .map((placements) => placements.filter(isFree))
      .sort((a, b) => a.length - b.length);
    // The last piece has to meet every need at once.
    if (left.crate + left.plate > 1) return fewest;
    return fewest.filter((placement) => others.every((need) => need.includes(placement)));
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
