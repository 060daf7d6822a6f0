import { AStar } from '../core/a-star.ts';
import { checkId } from '../core/checks.ts';
import { unreachable, type Route } from '../core/route.ts';
import type { Grid } from '../grid/grid.ts';
import { OctileGuide } from '../grid/octile.ts';
import { PrunedSearch } from '../grid/pruned-search.ts';
import { Corridor } from './corridor.ts';
import { GateGraph } from './gate-graph.ts';
import { PITCH } from './tiling.ts';

/** The most waypoints that a short route has. */
const SHORT = 10;

/**
 * Nearly cheapest routes across a large map, after HPA* (Botea, Müller and Schaeffer). A coarse
 * search goes from region to region by their gates; a fine one then finds the cheapest route in a
 * corridor along that way. An edit rebuilds only the regions that hold the cell.
 */
export class Hierarchy {
  private readonly graph: GateGraph;
  private readonly corridor: Corridor;
  private readonly guide: OctileGuide;
  /** @internal The fine search shares its tree. */
  readonly coarse: AStar;
  private readonly fine: PrunedSearch;

  /** Surveys every region, which takes about as long as ten fields. */
  constructor(private readonly grid: Grid) {
    this.graph = new GateGraph(grid);
    this.corridor = new Corridor(grid);
    this.guide = new OctileGuide(grid);
    this.coarse = new AStar(this.graph, this.guide);
    this.fine = new PrunedSearch(grid, this.coarse.tree, this.corridor);
  }

  /** Finds a route whenever there is one. `cost` is that route's own, and may not be the least. */
  find(start: number, goal: number): Route & { approximate: true } {
    checkId(start, this.grid.size, 'Start');
    checkId(goal, this.grid.size, 'Goal');
    return { ...this.#search(start, goal), approximate: true };
  }

  #search(start: number, goal: number): Route {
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
