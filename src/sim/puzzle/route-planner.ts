import type { Grid } from '../../pathfinding/index.ts';
import { Dijkstra } from '../../pathfinding/dijkstra/index.ts';
import { BucketQueue, nearestReached, NONE } from '../../pathfinding/internal.ts';
import { evenOut, type RouteStep } from './even-out-route.ts';
import { fixedRouteSpace } from './fixed-route-space.ts';
import { WAIT_TICKS, type GameRules } from './game-rules.ts';
import type { Move, State, Waypoint } from './state.ts';
import { tripCostOf, TimedSpace } from './timed-space.ts';
import { WORK } from './work-budget.ts';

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
      ? new TimedSpace(fixedRouteSpace(ground, cells), hazards)
      : rules.spaceFor(rules.powerOf(from));
    let end = this.searchFrom(space, from, (cell) => cell === move && !hazards.isTrack(cell));
    const arrives = end !== NONE;
    const { tree } = this.search!;
    if (!arrives) {
      const stops = tree.reached().filter((node) => !hazards.isTrack(space.cellOf(node)));
      // Starting on a debris track, there may be no safe way to any cell where one can stop.
      if (stops.length === 0) return { move, arrives, route: this.standStill(from, 0) };
      end = nearestReached(ground.grid, stops, tree.costs, move, (node) => space.cellOf(node));
    }
    const nodes = tree.pathTo(end);
    rules.work.spend(WORK.routeStep * nodes.length);
    const route = nodes.map((node): RouteStep => {
      const { air, ticks } = tripCostOf(tree.costs[node]);
      return { cell: space.cellOf(node), tick: from.tick + ticks, air };
    });
    const isEvened = !cells && route.length <= maxStepsToEvenOut;
    return { move, arrives, route: isEvened ? evenOut(ground, hazards.cells, route) : route };
  }

  /** The least air to each cell that the air left can pay for, cheapest first. */
  reach(from: State): Map<number, number> {
    const reach = new Map<number, number>();
    this.searchFrom(this.rules.spaceFor(this.rules.powerOf(from)), from, (cell, air) => {
      if (air <= from.air && !reach.has(cell)) reach.set(cell, air);
      return air > from.air;
    });
    return reach;
  }

  /** A route that stays on one cell, with a waypoint for each tick. */
  standStill(from: Waypoint, ticks: number, airBefore = 0): RouteStep[] {
    return Array.from({ length: ticks + 1 }, (_, waited) => ({
      cell: from.cell,
      tick: from.tick + waited,
      air: airBefore + this.rules.waitFare(from, waited).air,
    }));
  }

  /** The first node to be settled that passes a test, or NONE. */
  private searchFrom(
    space: TimedSpace,
    from: State,
    isEnd: (cell: number, air: number) => boolean,
  ): number {
    this.space = space;
    // Saved runs depend on how this search and its queue break ties. See tie-order.test.ts.
    const search =
      this.search?.space.size === space.size ? this.search : new Dijkstra(space, new BucketQueue());
    this.search = search;
    search.space = space;
    search.begin(space.nodeAt(from.cell, from.tick));
    const { work, workPerNode } = this.rules;
    return search.runUntil((node) => {
      work.spend(workPerNode);
      return isEnd(space.cellOf(node), Math.floor(search.tree.costs[node]));
    });
  }
}
