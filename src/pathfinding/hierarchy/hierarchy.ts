import { AStar } from '../core/a-star.ts';
import { checkArguments } from '../core/checks.ts';
import { unreachable } from '../core/route.ts';
import type { Route } from '../dijkstra/dijkstra.ts';
import { checkGrid, type Grid } from '../grid/grid.ts';
import type { Cell } from '../grid/grid-layout.ts';
import { OctileHeuristic } from '../grid/octile.ts';
import { PrunedSearch } from '../grid/pruned-search.ts';
import { isWall, routeOffWall } from '../grid/wall-exits.ts';
import { CorridorMoves } from './corridor-moves.ts';
import { GateGraph } from './gate-graph.ts';
import { MAX_CONTRAST } from './gates.ts';
import { REGION_SIZE } from './tiling.ts';

/** The most waypoints that a short route has. */
const SHORT = 10;
/** A trip of up to this many tiles is searched exactly: a few detours to gates can be a tenth of it. */
const EXACT_LENGTH = 12 * REGION_SIZE;
/** Where costs are far apart, one such detour can cost as much as a long walk. */
const EXACT_LENGTH_IN_CONTRAST = 32 * REGION_SIZE;

/**
 * Nearly cheapest routes across a large map, after HPA* (Botea, Müller and Schaeffer). A coarse
 * search goes from region to region by their gates; a fine one then finds the cheapest route in a
 * corridor along that way. A short trip, on which the gates can mislead most, gets an exact search
 * instead. An edit rebuilds only the regions that hold the cell.
 */
export class Hierarchy {
  private readonly graph: GateGraph;
  private readonly corridor: CorridorMoves;
  private readonly heuristic: OctileHeuristic;
  /** @internal The other searches share its tree. */
  readonly coarse: AStar;
  private readonly fine: PrunedSearch;
  private readonly exact: PrunedSearch;

  /** Finds the routes between the gates of every region, which takes about as long as ten fields. */
  constructor(private readonly grid: Grid) {
    checkGrid(grid, 'A Hierarchy');
    checkArguments(arguments, 1, 'Write new Hierarchy(grid). For options, use a Pathfinder');
    this.graph = new GateGraph(grid);
    this.corridor = new CorridorMoves(grid);
    this.heuristic = new OctileHeuristic(grid);
    this.coarse = new AStar(this.graph, this.heuristic);
    this.fine = new PrunedSearch(grid, this.coarse.tree, this.corridor);
    this.exact = new PrunedSearch(grid, this.coarse.tree);
  }

  /** Finds a route whenever there is one. `cost` is that route's own, and may not be the least. */
  find(from: Cell, to: Cell): Route & { approximate: true } {
    checkArguments(
      arguments,
      2,
      'Write route = hierarchy.find({ x, y }, { x, y }). For options, use a Pathfinder',
    );
    const start = this.grid.idOf(from, 'Start');
    const goal = this.grid.idOf(to, 'Goal');
    const inContrast = this.grid.costRange.spread > MAX_CONTRAST;
    const exactLength = inContrast ? EXACT_LENGTH_IN_CONTRAST : EXACT_LENGTH;
    return { ...this.search(start, goal, exactLength), approximate: true };
  }

  /** @internal Keeps to the corridor however short the trip, so that its time stays small. */
  findInCorridor(start: number, goal: number): Route {
    return this.search(start, goal, 0);
  }

  private search(start: number, goal: number, exactLength: number): Route {
    const { grid, coarse, heuristic } = this;
    if (start === goal) return { status: 'found', nodes: [start], cost: 0 };
    if (isWall(grid, goal)) return unreachable();
    if (isWall(grid, start))
      return routeOffWall(grid, start, (cell) => this.search(cell, goal, exactLength));

    heuristic.aim(goal);
    this.graph.join(start, goal);
    coarse.begin(start);
    if (!coarse.runTo(goal)) return unreachable();

    const waypoints = coarse.tree.pathTo(goal);
    const isShort = this.lengthOf(waypoints) < exactLength;
    if (!isShort) this.layCorridor(waypoints);
    // The corridor holds the coarse route, so neither search can fail. A heuristic would save it little.
    const search = isShort ? this.exact.plan({ heuristic }) : this.fine.plan({});
    search.begin(start);
    search.runTo(goal);
    return { status: 'found', nodes: search.tree.pathTo(goal), cost: search.tree.costs[goal] };
  }

  /** In tiles, straight from each waypoint to the next. */
  private lengthOf(waypoints: readonly number[]): number {
    const points = waypoints.map((cell) => this.grid.position(cell));
    return points
      .slice(1)
      .reduce((sum, { x, y }, i) => sum + Math.hypot(x - points[i].x, y - points[i].y), 0);
  }

  private layCorridor(waypoints: readonly number[]): void {
    const { graph, corridor } = this;
    corridor.clear();
    // At least the regions at the ends, and more on a short route, where a detour to a gate weighs most.
    const radius = waypoints.length <= SHORT ? 2 * REGION_SIZE : REGION_SIZE;
    corridor.addAround(waypoints[0], radius);
    corridor.addAround(waypoints[waypoints.length - 1], radius);
    for (let i = 1; i < waypoints.length; i++) {
      corridor.addAround(waypoints[i]);
      for (const region of graph.regionsAt(waypoints[i - 1])) {
        corridor.addAlong(region.legCells(waypoints[i - 1], waypoints[i]));
      }
    }
  }
}
