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
const DISTANCES_PER_CELL = 4;

/** With diagonals, a corner sees so many others that jump points are faster on most maps. */
export function suitsCorners(grid: Grid): boolean {
  return !grid.diagonals && !whyNotUniform(grid);
}

/** A* with landmarks over the corners of a uniform 4-way grid, as it was when this was made. */
export class CornerSearch extends Dijkstra {
  declare readonly space: CornerGraph;
  declare readonly queue: BucketQueue;
  private readonly table: LandmarkTable;
  private readonly bound: LandmarkBound;
  /** 1 for each corner that sees the goal. */
  private readonly seesGoal: Uint8Array;

  constructor(private readonly grid: Grid) {
    const graph = new CornerGraph(grid);
    const { size } = graph;
    super(graph, new BucketQueue());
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
    if (graph.isDirect(start, goal)) return this.routeBy([start, goal]);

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
    return this.routeBy([start, ...turns]);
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

  /** Puts a node on a cell, in the graph and in the table. Gives the corners by which a route can leave it. */
  private join(node: number, cell: number): number[] {
    const { space: graph } = this;
    graph.place(node, cell);
    const seen = graph.numbers[cell] === NONE ? graph.seenFrom(cell) : [graph.numbers[cell]];
    const { units, nodeStride } = this.table;
    const first = node * nodeStride;
    units.fill(CEILING, first, first + nodeStride);
    for (const corner of seen) {
      const length = graph.lengthBetween(corner, node);
      for (let i = 0; i < nodeStride; i++)
        units[first + i] = Math.min(units[first + i], units[corner * nodeStride + i] + length);
    }
    return seen;
  }

  private routeBy(turns: readonly number[]): Route {
    const nodes = fillIn(this.grid, turns);
    return { status: 'found', nodes, cost: this.grid.typicalStepCost * (nodes.length - 1) };
  }
}
