import { AStar } from '../core/a-star.ts';
import { checkArguments, checkId } from '../core/checks.ts';
import { Steps } from '../core/space.ts';
import { unreachable, type Route } from '../core/route.ts';
import { checkGrid, type Grid } from '../grid/grid.ts';
import { OctileGuide } from '../grid/octile.ts';
import { PrunedSearch } from '../grid/pruned-search.ts';
import { isWall, routeOffWall } from '../grid/wall-exits.ts';
import { Corridor } from './corridor.ts';
import { GateGraph } from './gate-graph.ts';
import { MAX_CONTRAST } from './gates.ts';
import { PITCH } from './tiling.ts';

/** The most waypoints that a short route has. */
const SHORT = 10;
/** A route that is checked costs at most this many times the least. */
const TOLERANCE = 1.1;
/** A route of up to this many cells is checked, since a few detours to gates can be a tenth of it. */
const CHECKED_LENGTH = 12 * PITCH;
/** Where costs are far apart, one such detour can cost as much as a long walk. */
const CHECKED_LENGTH_IN_CONTRAST = 32 * PITCH;

/**
 * Nearly cheapest routes across a large map, after HPA* (Botea, Müller and Schaeffer). A coarse
 * search goes from region to region by their gates; a fine one then finds the cheapest route in a
 * corridor along that way. A short route is then checked by an exact search, which stops as soon as
 * it shows the route to be within 10%. An edit rebuilds only the regions that hold the cell.
 */
export class Hierarchy {
  private readonly graph: GateGraph;
  private readonly corridor: Corridor;
  private readonly guide: OctileGuide;
  /** @internal The fine search shares its tree. */
  readonly coarse: AStar;
  private readonly fine: PrunedSearch;
  /** Made when a route is first checked. */
  private exact: PrunedSearch | undefined;
  private readonly probe = new Steps();

  /** Surveys every region, which takes about as long as ten fields. */
  constructor(private readonly grid: Grid) {
    checkGrid(grid, 'A Hierarchy');
    checkArguments(arguments, 1, 'Write new Hierarchy(grid). For options, use a Pathfinder');
    this.graph = new GateGraph(grid);
    this.corridor = new Corridor(grid);
    this.guide = new OctileGuide(grid);
    this.coarse = new AStar(this.graph, this.guide);
    this.fine = new PrunedSearch(grid, this.coarse.tree, this.corridor);
  }

  /** Finds a route whenever there is one. `cost` is that route's own, and may not be the least. */
  find(start: number, goal: number): Route & { approximate: true } {
    checkArguments(
      arguments,
      2,
      'Write route = hierarchy.find(grid.id(x1, y1), grid.id(x2, y2)). For options, use a Pathfinder',
    );
    checkId(start, this.grid.size, 'Start');
    checkId(goal, this.grid.size, 'Goal');
    return { ...this.#search(start, goal), approximate: true };
  }

  #search(start: number, goal: number): Route {
    const { grid } = this;
    if (start !== goal && isWall(grid, start)) {
      return routeOffWall(grid, start, (cell) => this.#search(cell, goal));
    }
    const route = this.findInCorridor(start, goal);
    if (route.nodes.length < 2) return route;
    const inContrast = grid.costRange.spread > MAX_CONTRAST;
    if (route.nodes.length > (inContrast ? CHECKED_LENGTH_IN_CONTRAST : CHECKED_LENGTH))
      return route;
    return this.#cheaperThan(route.cost / TOLERANCE, start, goal) ?? route;
  }

  /** The cheapest route of all, if it costs less than `limit`. */
  #cheaperThan(limit: number, start: number, goal: number): Route | undefined {
    const { guide, probe } = this;
    const exact = (this.exact ??= new PrunedSearch(this.grid));
    const { tree } = exact;
    exact.plan({ guide }).begin(start);
    probe.count = 1;
    const end = exact.runUntil((cell) => {
      probe.nodes[0] = cell;
      guide.estimate(probe);
      return cell === goal || tree.costs[cell] + probe.costs[0] >= limit;
    });
    if (end !== goal || tree.costs[goal] >= limit) return undefined;
    return { status: 'found', nodes: tree.pathTo(goal), cost: tree.costs[goal] };
  }

  /** @internal The route along the gates, unchecked. */
  findInCorridor(start: number, goal: number): Route {
    const { grid, coarse, fine } = this;
    if (start === goal) return { status: 'found', nodes: [start], cost: 0 };
    if (grid.costs[start] === Infinity || grid.costs[goal] === Infinity) return unreachable();

    this.guide.aim(goal);
    this.graph.join(start, goal);
    coarse.begin(start);
    if (!coarse.runTo(goal)) return unreachable();

    this.#layCorridor(coarse.tree.pathTo(goal));
    // The corridor holds the coarse route, so this search cannot fail. A guide would save it little.
    fine.plan({}).begin(start);
    fine.runTo(goal);
    return { status: 'found', nodes: fine.tree.pathTo(goal), cost: fine.tree.costs[goal] };
  }

  #layCorridor(waypoints: readonly number[]): void {
    const { graph, corridor } = this;
    corridor.clear();
    // At least the regions at the ends, and more on a short route, where a detour to a gate weighs most.
    const leeway = waypoints.length <= SHORT ? 2 * PITCH : PITCH;
    corridor.addAround(waypoints[0], leeway);
    corridor.addAround(waypoints[waypoints.length - 1], leeway);
    for (let i = 1; i < waypoints.length; i++) {
      corridor.addAround(waypoints[i]);
      for (const region of graph.regionsAt(waypoints[i - 1])) {
        corridor.addTrail(region.trail(waypoints[i - 1], waypoints[i]));
      }
    }
  }
}
