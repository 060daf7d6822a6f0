import type { Grid } from '../../pathfinding/index.ts';
import { Dijkstra } from '../../pathfinding/dijkstra/index.ts';
import { BucketQueue, nearestPassing, nearestReached, NONE } from '../../pathfinding/internal.ts';
import { evenOut, type RouteStep } from './even-out-route.ts';
import { fixedRouteSpace } from './fixed-route-space.ts';
import { WAIT_TICKS, type GameRules } from './game-rules.ts';
import type { Move, State } from './state.ts';
import { cleanAt, hasScrubAfter } from '../shared/walk.ts';
import { tripCostOf, TimedSpace } from './timed-space.ts';
import { WORK } from '../shared/work-budget.ts';

/** The route that a move would take, before the rules are applied to it. */
export interface Plan {
  readonly move: Move;
  /** False when the route ends short, as near to the goal as the astronaut can stop. */
  readonly arrives: boolean;
  /** A wait has a waypoint for each tick. */
  readonly route: readonly RouteStep[];
}

/** The cells that a search settled, and those that it had only seen. */
export interface Explored {
  readonly closed: ReadonlySet<number>;
  readonly open: ReadonlySet<number>;
}

/** `searchAhead` asks for the time after this many cells, so a level of everyday size is done at once. */
const CELLS_PER_SLICE = 4096;

/** Another algorithm to choose a route's cells. If it finds none, the planner searches as usual. */
export type RouteMethod = (grid: Grid, start: number, goal: number) => readonly number[];

/**
 * Finds the route on which the astronaut uses the least air, by Dijkstra's algorithm. It searches over
 * time as well as place, so a route may include waiting for a hazard to pass.
 */
export class RoutePlanner {
  /** Set by the Nav console. The method then picks the cells, and the search only decides where to wait. */
  method: RouteMethod | undefined;
  private search: Dijkstra | undefined;
  private space: TimedSpace | undefined;
  /** The state that was last planned from, its space as prices stand, and that with the scrubs to come. */
  private latest:
    { readonly from: State; readonly now: TimedSpace; readonly space: TimedSpace } | undefined;
  /** Where the latest search began, if it was `searchAhead`'s and so can be carried on. */
  private keptStart: number | undefined;

  constructor(public rules: GameRules) {}

  /** What the latest search explored. */
  get explored(): Explored {
    const closed = new Set<number>();
    const open = new Set<number>();
    for (const node of this.search?.tree.reached() ?? []) {
      (this.search!.tree.settled[node] ? closed : open).add(this.space!.cellOf(node));
    }
    for (const cell of closed) open.delete(cell);
    return { closed, open };
  }

  /** A route of more than `maxStepsToEvenOut` steps skips `evenOut`, which saves time and no air. */
  plan(from: State, move: Move, maxStepsToEvenOut = Infinity): Plan {
    if (move === 'wait') return { move, arrives: true, route: this.standStill(from, WAIT_TICKS) };
    const { rules } = this;
    const { hazards } = rules;
    const ground = rules.groundFor(rules.powerOf(from));
    const cells = this.method?.(ground.grid, from.cell, move);
    const space = cells?.length
      ? this.withScrubsAhead(
          new TimedSpace(fixedRouteSpace(ground, cells), hazards, cleanAt(from.scrubs, from.tick)),
          from,
        )
      : this.spaceFrom(from);
    const atGoal = this.isKept(space, from)
      ? this.carryOn(move, () => false)
      : this.searchFrom(space, from, (cell) => cell === move && !hazards.isTrack(cell));
    const arrives = atGoal !== NONE;
    const end = arrives ? atGoal : this.nearestStop(ground.grid, move);
    // Starting on a debris track, there may be no safe way to any cell where one can stop.
    if (end === NONE) return { move, arrives, route: this.standStill(from, 0) };
    const route = this.routeTo(end, from);
    rules.work.spend(WORK.routeStep * route.length);
    const isEvened = !cells && route.length <= maxStepsToEvenOut;
    return { move, arrives, route: isEvened ? evenOut(ground, hazards.cells, route) : route };
  }

  /**
   * Does some of the search that `plan` needs for a move, and says whether it is all done. The search is
   * kept for other goals from the same start. Only a map on which nothing changes with time can be large
   * enough to need this.
   */
  searchAhead(from: State, move: Move, isTimeUp: () => boolean): boolean {
    const space = this.spaceFrom(from);
    if (move === 'wait' || space.period > 1 || this.method) return true;
    if (!this.isKept(space, from)) this.begin(space, from);
    this.keptStart = from.cell;
    return this.carryOn(move, isTimeUp) !== NONE || this.search!.queue.size === 0;
  }

  /** Makes the next plan search afresh, so that `explored` holds what that plan alone needs. */
  forgetSearch(): void {
    this.keptStart = undefined;
  }

  /** The least air to each cell that the air left can pay for. */
  reach(from: State): Map<number, number> {
    const reach = new Map<number, number>();
    this.searchFrom(this.spaceFrom(from), from, (cell, air) => {
      if (air > from.air) return true;
      if (!reach.has(cell)) reach.set(cell, air);
      return false;
    });
    return reach;
  }

  /** A route that stays on one cell, with a waypoint for each tick. `at` is how far the move has got. */
  standStill(from: State, ticks: number, at: RouteStep = { ...from, air: 0 }): RouteStep[] {
    return Array.from({ length: ticks + 1 }, (_, waited) => ({
      cell: at.cell,
      tick: at.tick + waited,
      air: at.air + this.rules.waitCost(from, waited, at).air,
    }));
  }

  /** After a search that failed, the node nearest to its goal on which one can stop, or NONE. */
  private nearestStop(grid: Grid, goal: number): number {
    const { tree } = this.search!;
    const [space, { hazards }] = [this.space!, this.rules];
    const reached = tree.reached();
    const nearestOf = (nodes: Int32Array): number =>
      nearestReached(grid, nodes, tree.costs, goal, (node) => space.cellOf(node));
    if (space.period > 1)
      return nearestOf(reached.filter((node) => !hazards.isTrack(space.cellOf(node))));
    // A large map has too many cells to compare, so look round the goal first. Of two that tie, the
    // one that was reached first must still win.
    const near = nearestPassing(grid, goal, (cell) => tree.costs[cell] < Infinity);
    near.sort((a, b) => reached.indexOf(a) - reached.indexOf(b));
    return nearestOf(near.length > 0 ? Int32Array.from(near) : reached);
  }

  /** The way to a node that the latest search settled. */
  private routeTo(end: number, from: State): RouteStep[] {
    const { tree } = this.search!;
    return tree.pathTo(end).map((node): RouteStep => {
      const { air, ticks } = tripCostOf(tree.costs[node]);
      return { cell: this.space!.cellOf(node), tick: from.tick + ticks, air };
    });
  }

  /** The space for routes from a state. It is kept, so that a search in it can be carried on. */
  private spaceFrom(from: State): TimedSpace {
    const now = this.rules.spaceFor(from);
    if (this.latest?.from !== from || this.latest.now !== now)
      this.latest = { from, now, space: this.withScrubsAhead(now, from) };
    return this.latest.space;
  }

  /** A leak that the Janitor will have cleaned by the time the astronaut gets there is plain floor. */
  private withScrubsAhead(space: TimedSpace, from: State): TimedSpace {
    const scrubs = this.rules.scrubsAhead(from);
    if (!hasScrubAfter(scrubs, from.tick)) return space;
    return space.withScrubs(
      scrubs,
      (node) => from.tick + tripCostOf(this.search!.tree.costs[node]).ticks,
    );
  }

  /** The first node to be settled that passes a test, or NONE. */
  private searchFrom(
    space: TimedSpace,
    from: State,
    isEnd: (cell: number, air: number) => boolean,
  ): number {
    const search = this.begin(space, from);
    const { work, workPerNode } = this.rules;
    return search.runUntil((node) => {
      work.spend(workPerNode);
      return isEnd(space.cellOf(node), Math.floor(search.tree.costs[node]));
    });
  }

  private begin(space: TimedSpace, from: State): Dijkstra {
    this.forgetSearch();
    this.space = space;
    // Saved runs depend on how this search and its queue break ties. See tie-order.test.ts.
    const search =
      this.search?.space.size === space.size ? this.search : new Dijkstra(space, new BucketQueue());
    this.search = search;
    search.space = space;
    search.begin(space.nodeAt(from.cell, from.tick));
    return search;
  }

  private isKept(space: TimedSpace, from: State): boolean {
    return this.keptStart === from.cell && this.space === space;
  }

  /** Runs the kept search, in which a node is a cell. Returns the goal once it is settled, or NONE. */
  private carryOn(goal: number, isTimeUp: () => boolean): number {
    const search = this.search!;
    for (let count = 1; !search.tree.settled[goal]; count++) {
      if (count % CELLS_PER_SLICE === 0 && isTimeUp()) return NONE;
      const cell = search.settleNext();
      if (cell === NONE) return NONE;
      search.expand(cell);
    }
    return goal;
  }
}
