import { TIE_BREAK } from '../core/a-star.ts';
import { BucketQueue } from '../core/bucket-queue.ts';
import { unreachable } from '../core/route.ts';
import { Dijkstra, type Route } from '../dijkstra/dijkstra.ts';
import { NONE } from '../dijkstra/search-tree.ts';
import { fillIn } from '../grid/fill-in.ts';
import type { Grid } from '../grid/grid.ts';
import { whyNotUniform } from '../jump-points/jump-space.ts';
import { LandmarkBound } from '../landmarks/landmark-bound.ts';
import { CEILING, LandmarkTable, regionsOf } from '../landmarks/landmark-table.ts';
import { CornerGraph } from './corner-graph.ts';

const MOST_LANDMARKS = 24;
/** On a map that is thick with corners, this many distances a cell is all the time and memory to spare. */
const DISTANCES_PER_CELL = 5;

/** With diagonals, jump points are the faster method where a corner sees more others than this, on average. */
const MOST_EDGES_PER_CORNER = 8;

/** Undefined on a grid where it would not be exact, or not the fastest method. */
export function cornerSearchFor(grid: Grid): CornerSearch | undefined {
  if (whyNotUniform(grid)) return undefined;
  const graph = new CornerGraph(grid);
  // On a very long grid with diagonals, an edge's length may not fit in 32 bits.
  if ((grid.width + grid.height) * graph.typicalStepCost > CEILING) return undefined;
  if (grid.diagonals && graph.ends.length > MOST_EDGES_PER_CORNER * graph.size) return undefined;
  return new CornerSearch(grid, graph);
}

/** A* with landmarks over the corners of a uniform grid, as it was when this was made. */
export class CornerSearch extends Dijkstra {
  declare readonly space: CornerGraph;
  declare readonly queue: BucketQueue;
  private readonly table: LandmarkTable;
  private readonly bound: LandmarkBound;
  /** 1 for each corner that sees the goal. */
  private readonly seesGoal: Uint8Array;

  constructor(
    private readonly grid: Grid,
    graph: CornerGraph,
  ) {
    super(graph, new BucketQueue());
    const { size } = graph;
    this.seesGoal = new Uint8Array(size);
    const landmarks = Math.min(MOST_LANDMARKS, Math.floor((DISTANCES_PER_CELL * grid.size) / size));
    this.table = new LandmarkTable(size, landmarks, true);
    this.bound = new LandmarkBound(this.table);
    const search = new Dijkstra(graph, this.queue, this.tree);
    for (const region of regionsOf(search, () => true)) this.table.mark(region, () => search);
  }

  /** Both cells must be open. */
  route(start: number, goal: number): Route {
    const { space: graph, seesGoal, tree } = this;
    const { goalNode, startNode } = graph;
    graph.place(startNode, start);
    graph.place(goalNode, goal);
    if (graph.isDirect(start, goal))
      return this.routeBy([start, goal], graph.lengthBetween(startNode, goalNode));

    const fromStart = this.join(startNode, start);
    const fromGoal = this.join(goalNode, goal);
    this.bound.aim(startNode, [goalNode]);
    tree.clear();
    this.queue.clear(graph.typicalStepCost);
    for (const node of fromStart) this.offer(node, NONE, graph.lengthBetween(node, startNode));
    for (const node of fromGoal) seesGoal[node] = 1;
    const isFound = this.runTo(goalNode);
    for (const node of fromGoal) seesGoal[node] = 0;
    if (!isFound) return unreachable();
    const turns = tree.pathTo(goalNode).map((node) => graph.cells[node] ?? goal);
    return this.routeBy([start, ...turns], tree.costs[goalNode]);
  }

  override expand(node: number): void {
    const { ends, firsts, lengths, goalNode } = this.space;
    const soFar = this.tree.costs[node];
    for (let edge = firsts[node]; edge < firsts[node + 1]; edge++)
      this.offer(ends[edge], node, soFar + lengths[edge]);
    if (this.seesGoal[node])
      this.offer(goalNode, node, soFar + this.space.lengthBetween(node, goalNode));
  }

  private offer(node: number, parent: number, cost: number): void {
    const { space: graph, tree } = this;
    if (cost >= tree.costs[node]) return;
    const estimate = Math.max(graph.lengthBetween(node, graph.goalNode), this.bound.at(node));
    tree.reach(node, parent, cost);
    this.queue.pushUrgent(node, cost + TIE_BREAK * estimate);
  }

  /** Fills in the table for a node that has been placed on a cell. Gives the corners by which a route can leave it. */
  private join(node: number, cell: number): number[] {
    const { space: graph } = this;
    const seen = graph.numbers[cell] === NONE ? graph.seenFrom(cell) : [graph.numbers[cell]];
    const { units } = this.table;
    const lengths = seen.map((corner) => graph.lengthBetween(corner, node));
    for (let column = 0; column < units.length; column += graph.size) {
      let least = CEILING;
      for (let i = 0; i < seen.length; i++)
        least = Math.min(least, units[column + seen[i]] + lengths[i]);
      units[column + node] = least;
    }
    return seen;
  }

  private routeBy(turns: readonly number[], length: number): Route {
    const nodes = fillIn(this.grid, turns);
    const cost = this.space.costOf(length, nodes.length - 1);
    return cost < Infinity ? { status: 'found', nodes, cost } : unreachable();
  }
}
