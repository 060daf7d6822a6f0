import type { Grid } from '../../pathfinding/index.ts';
import { Dijkstra } from '../../pathfinding/dijkstra/index.ts';
import { BucketQueue, nearestPassing, nearestReached, NONE } from '../../pathfinding/internal.ts';
import { AIR_PER_DOSE } from '../shared/hazards.ts';
import { evenOut, type RouteStep } from './even-out-route.ts';
import { fixedRouteSpace } from './fixed-route-space.ts';
import { WAIT_TICKS, type GameRules } from './game-rules.ts';
import type { Move, State } from './state.ts';
import { cleanAt } from '../shared/walk.ts';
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
      ? new TimedSpace(fixedRouteSpace(ground, cells), hazards, cleanAt(from.scrubs, from.tick))
      : rules.spaceFor(from);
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
    const steps = isEvened ? evenOut(ground, hazards.cells, route) : route;
    return { move, arrives, route: this.lessScrubbedDoses(from, steps) };
  }

  /**
   * Does some of the search that `plan` needs for a move, and says whether it is all done. The search is
   * kept for other goals from the same start. Only a map on which nothing changes with time can be large
   * enough to need this.
   */
  searchAhead(from: State, move: Move, isTimeUp: () => boolean): boolean {
    const space = this.rules.spaceFor(from);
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
    // If leaks are scrubbed on the way, a route may be charged as little as its ticks.
    const willScrub = this.rules.scrubsAhead(from).some(({ tick }) => tick > from.tick);
    const limit = willScrub ? (1 + AIR_PER_DOSE) * from.air : from.air;
    const unaffordable = new Set<number>();
    this.searchFrom(this.rules.spaceFor(from), from, (cell, air, node) => {
      if (air > limit) return true;
      if (reach.has(cell) || unaffordable.has(cell)) return false;
      const charged = willScrub
        ? this.lessScrubbedDoses(from, this.routeTo(node, from)).at(-1)!.air
        : air;
      if (charged <= from.air) reach.set(cell, charged);
      else unaffordable.add(cell);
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

  /**
   * A route is chosen by the leaks as they are when it begins. One that the Janitor cleans before the
   * astronaut gets there is then not charged for.
   */
  private lessScrubbedDoses(from: State, route: RouteStep[]): RouteStep[] {
    const scrubs = this.rules.scrubsAhead(from);
    if (!scrubs.some(({ tick }) => tick > from.tick)) return route;
    let air = 0;
    return route.map((step, i): RouteStep => {
      const { cell, tick } = route[Math.max(0, i - 1)];
      const ticks = step.tick - tick;
      const dose = this.rules.hazards.dose(cell, step.cell, tick, ticks, cleanAt(scrubs, tick));
      air += ticks + AIR_PER_DOSE * dose;
      return { ...step, air };
    });
  }

  /** The first node to be settled that passes a test, or NONE. */
  private searchFrom(
    space: TimedSpace,
    from: State,
    isEnd: (cell: number, air: number, node: number) => boolean,
  ): number {
    const search = this.begin(space, from);
    const { work, workPerNode } = this.rules;
    return search.runUntil((node) => {
      work.spend(workPerNode);
      return isEnd(space.cellOf(node), Math.floor(search.tree.costs[node]), node);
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
