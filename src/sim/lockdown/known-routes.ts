import type { Board } from './board.ts';
import { CRATE, PLATE, placementsOn, type Placement } from './placement.ts';

/** How many routes are remembered. With more, going through them costs more than it saves. */
const CAPACITY = 32;

/** What a crate adds to a route that it blocks: more ticks than any route takes. */
const BLOCKED = 1e7;

/** The most pieces for which `canDelayAll` tries every way to set them down. */
const MOST_TO_TRY = 3;

interface KnownRoute {
  readonly cells: readonly number[];
  /** The placements that would block it or make it dearer. */
  readonly placements: readonly Placement[];
  /** By placement: the ticks that it adds to this route. */
  readonly delays: Int32Array;
  /** The most ticks that one plate can add. */
  readonly toll: number;
  /** In ticks, under the present layout. */
  cost: number;
}

/**
 * The routes that the Janitor has lately taken in the solver's search, priced under the present layout.
 * The Janitor never does worse than the cheapest of them. So if the pieces that are left cannot make all
 * of them slow, a layout can be passed over without searching the map at all.
 */
export class KnownRoutes {
  /** How many layouts have been priced on the routes alone. */
  layoutsPriced = 0;
  private readonly routes: KnownRoute[] = [];
  private added = 0;

  /** `barred` is the solver's table: above 0 for each placement that may not be added now. */
  constructor(
    private readonly board: Board,
    private readonly barred: Uint8Array,
  ) {}

  /** Remembers the Janitor's route in the present layout, and gives the placements that would change it. */
  addPresent(): readonly Placement[] {
    const { field, janitor, space, station, walk } = this.board;
    const cells = walk.routeFrom(janitor);
    const cost = field.costFrom(janitor);
    const same = this.routes.find(
      (route) => route.cost === cost && route.cells.every((cell, i) => cell === cells[i]),
    );
    if (same) return same.placements;

    const slot = this.added++ % CAPACITY;
    const delays = this.routes[slot]?.delays.fill(0) ?? new Int32Array(this.barred.length);
    const placements = placementsOn(cells, station.width);
    for (const placement of placements) delays[placement] = BLOCKED;
    let toll = 0;
    for (let i = 1; i < cells.length; i++) {
      const delay = space.plateToll(cells[i - 1], cells[i]);
      delays[2 * cells[i] + PLATE] = delay;
      toll = Math.max(toll, delay);
    }
    this.routes[slot] = { cells, placements, delays, toll, cost };
    return placements;
  }

  /** Reprices the routes as a piece is set down (1) or taken back (-1). */
  reprice(placement: Placement, sign: 1 | -1): void {
    for (const route of this.routes) route.cost += sign * route.delays[placement];
  }

  /** False only if no way to add the pieces makes every known route cost more than `limit` ticks. */
  canDelayAll(limit: number, crates: number, plates: number): boolean {
    const tooQuick = this.routes.filter(({ cost }) => cost <= limit);
    return this.canDelay(tooQuick, limit, crates, plates);
  }

  /** The solver's own search in miniature: some piece must go on one of the routes, so try each. */
  private canDelay(routes: KnownRoute[], limit: number, crates: number, plates: number): boolean {
    if (routes.length === 0) return true;
    if (crates === 0 && routes.some(({ cost, toll }) => cost + plates * toll <= limit))
      return false;
    if (crates + plates > MOST_TO_TRY) return true;
    const { barred } = this;
    let { placements } = routes[0];
    for (const route of routes) {
      if (route.placements.length < placements.length) placements = route.placements;
    }
    const tried: Placement[] = [];
    let isPossible = false;
    for (const placement of placements) {
      const isCrate = (placement & 1) === CRATE;
      if (barred[placement] || (isCrate ? crates : plates) === 0) continue;
      const cratesAfter = isCrate ? crates - 1 : crates;
      const platesAfter = isCrate ? plates : plates - 1;
      barred[placement]++;
      tried.push(placement);
      this.layoutsPriced++;
      if (cratesAfter === 0 && !leavesHope(routes, placement, limit, platesAfter)) continue;
      for (const route of routes) route.cost += route.delays[placement];
      const rest = routes.filter(({ cost }) => cost <= limit);
      isPossible = this.canDelay(rest, limit, cratesAfter, platesAfter);
      for (const route of routes) route.cost -= route.delays[placement];
      if (isPossible) break;
    }
    for (const placement of tried) barred[placement]--;
    return isPossible;
  }
}

/** Whether, after a placement, each route could still be taken past the limit by the plates alone. */
function leavesHope(
  routes: KnownRoute[],
  placement: Placement,
  limit: number,
  plates: number,
): boolean {
  for (const { cost, delays, toll } of routes) {
    if (cost + delays[placement] + plates * toll <= limit) return false;
  }
  return true;
}
