import type { Grid } from '../../pathfinding/index.ts';
import { Dijkstra, nearestReached, NONE } from '../../pathfinding/internal.ts';
import { evenOut } from './even-out-route.ts';
import { fixedRouteSpace } from './fixed-route-space.ts';
import { WAIT_TICKS, type GameRules } from './game-rules.ts';
import type { Move, State, Waypoint } from './state.ts';
import { tripCostOf, TimedSpace } from './timed-space.ts';
import { WORK } from './work-budget.ts';

/** A waypoint of the astronaut's, with the air used since the route began. */
export interface RouteStep extends Waypoint {
  readonly air: number;
}

export interface Plan {
  readonly move: Move;
  /** False when the route ends short, as near to the goal as the astronaut can stop. */
  readonly arrives: boolean;
  /** A wait has a milestone for each tick. */
  readonly route: readonly RouteStep[];
}

/** The cells that a search settled, and those that it had only seen. */
export interface Explored {
  readonly closed: ReadonlySet<number>;
  readonly open: ReadonlySet<number>;
}

/** Another way to choose a route's cells. If it gives none, Dijkstra's are used. */
export type RouteMethod = (grid: Grid, start: number, goal: number) => readonly number[];

/** Finds the astronaut's routes: the least air over cell and phase, by Dijkstra's algorithm. */
export class RoutePlanner {
  /** Set by the Nav console. Only the timing of its routes is then searched for. */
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

  /** A route of more steps than `evenUpTo` costs the same, but is left as the search found it. */
  plan(from: State, move: Move, evenUpTo = Infinity): Plan {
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
      // From a track, the debris may leave no way to any place where one can stop.
      if (stops.length === 0) return { move, arrives, route: this.standStill(from, 0) };
      end = nearestReached(ground.grid, stops, tree.costs, move, (node) => space.cellOf(node));
    }
    const nodes = tree.pathTo(end);
    rules.work.spend(WORK.routeStep * nodes.length);
    const route = nodes.map((node): RouteStep => {
      const { air, ticks } = tripCostOf(tree.costs[node]);
      return { cell: space.cellOf(node), tick: from.tick + ticks, air };
    });
    const isEvened = !cells && route.length <= evenUpTo;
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
    const search = this.search?.space.size === space.size ? this.search : new Dijkstra(space);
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
