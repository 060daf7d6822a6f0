import { AStar } from '../core/a-star.ts';
import type { Space, Steps } from '../dijkstra/space.ts';
import type { Grid } from '../grid/grid.ts';
import { centreOf, type Point } from '../grid/grid-layout.ts';
import { OctileHeuristic } from '../grid/octile.ts';
import type { Corridor } from './corridor-search.ts';
import type { Rectangle } from './polygons.ts';

/** A* from cell to cell. A step is priced as a line is: half in each of the two cells. */
export class CellSearch implements Space {
  readonly size: number;
  private readonly heuristic: OctileHeuristic;
  private readonly search: AStar;

  constructor(private readonly grid: Grid) {
    this.size = grid.size;
    this.heuristic = new OctileHeuristic(grid);
    this.search = new AStar(this, this.heuristic);
  }

  get typicalStepCost(): number {
    return this.grid.typicalStepCost;
  }

  /** The cheapest way through the cells' centres, start first; empty if there is none. */
  find(start: number, goal: number): number[] {
    const { search } = this;
    this.heuristic.aim(goal);
    search.begin(start);
    return search.runTo(goal) ? search.tree.pathTo(goal) : [];
  }

  stepsFrom(cell: number, steps: Steps): void {
    const { costs, width, height } = this.grid;
    const area = width * height;
    this.grid.stepsFrom(cell, steps);
    for (let i = 0; i < steps.count; i++) {
      const next = steps.nodes[i];
      const isRide = Math.floor(next / area) !== Math.floor(cell / area);
      if (!isRide) steps.costs[i] *= (costs[cell] + costs[next]) / (2 * costs[next]);
    }
  }
}

/**
 * A route from cell to cell as corridors for the funnel, from a point in its first cell to one in
 * its last. The line through them costs no more than that through the cells' centres.
 */
export function corridorsOfRoute(
  grid: Grid,
  nodes: readonly number[],
  from: Required<Point>,
  to: Required<Point>,
): Corridor[] {
  const corridors: Corridor[] = [{ from, to, boxes: [rectangleOf(grid, nodes[0])] }];
  for (let i = 1; i < nodes.length; i++) {
    const corridor = corridors[corridors.length - 1];
    const cells = evenWay(grid, nodes[i - 1], nodes[i]);
    if (cells) {
      corridor.boxes.push(...cells.map((cell) => rectangleOf(grid, cell)));
      continue;
    }
    const entered = centreOf(grid, nodes[i]);
    corridor.to = centreOf(grid, nodes[i - 1]);
    corridors.push(
      { from: corridor.to, to: entered, boxes: [] },
      { from: entered, to, boxes: [rectangleOf(grid, nodes[i])] },
    );
  }
  return corridors;
}

/** The cells that carry a step from side to side on ground of one cost; undefined if none do. */
function evenWay(grid: Grid, from: number, to: number): number[] | undefined {
  const { costs } = grid;
  const [a, b] = [grid.position(from), grid.position(to)];
  if (a.deck !== b.deck || costs[from] !== costs[to]) return undefined;
  if (a.x === b.x || a.y === b.y) return [to];
  const side = [from + b.x - a.x, to + a.x - b.x].find((cell) => costs[cell] === costs[to]);
  return side === undefined ? undefined : [side, to];
}

function rectangleOf(grid: Grid, cell: number): Rectangle {
  const { x, y } = grid.position(cell);
  return { left: x, top: y, right: x + 1, bottom: y + 1 };
}
