import { TIE_BREAK } from '../core/a-star.ts';
import { BucketQueue } from '../core/bucket-queue.ts';
import { unreachable } from '../core/route.ts';
import { Dijkstra, type Route } from '../dijkstra/dijkstra.ts';
import { NONE, SearchTree } from '../dijkstra/search-tree.ts';
import { fillIn } from '../grid/fill-in.ts';
import type { Grid } from '../grid/grid.ts';
import { CornerGraph } from './corner-graph.ts';
import { CornerLandmarks } from './corner-landmarks.ts';

/** On a longer side, an edge's length would not fit in 32 bits. */
const MAX_SIDE = 4096;

/** Whether every step of a grid costs its length times one price, both ways, with no short cut. */
export function suitsCorners(grid: Grid): boolean {
  if (Math.max(grid.width, grid.height) > MAX_SIDE) return false;
  const isPlain = grid.oneWayCells.size + grid.edges.size + grid.links.byEnd.size === 0;
  return isPlain && grid.hasDefaultDiagonals && grid.costRange.spread === 1;
}

/** A* with landmarks over the corners of a uniform grid, as it was when this was made. */
export class CornerSearch extends Dijkstra {
  declare readonly queue: BucketQueue;
  private readonly graph: CornerGraph;
  private readonly landmarks: CornerLandmarks;
  private readonly price: number;
  /** The goal's node, which comes after the corners. */
  private readonly goalNode: number;
  private goalX = 0;
  private goalY = 0;
  private readonly fromStart: number[] = [];
  private readonly fromGoal: number[] = [];
  /** 1 for each corner that sees the goal. */
  private readonly seesGoal: Uint8Array;

  constructor(private readonly grid: Grid) {
    const graph = new CornerGraph(grid);
    const { size, typicalStepCost } = graph;
    const space = { size: size + 1, typicalStepCost, stepsFrom: graph.stepsFrom.bind(graph) };
    super(space, new BucketQueue(), new SearchTree(size + 1));
    this.graph = graph;
    this.price = grid.costRange.cheapest;
    this.goalNode = size;
    this.seesGoal = new Uint8Array(size);
    this.landmarks = new CornerLandmarks(
      graph,
      new Dijkstra(space, this.queue, this.tree),
      grid.size,
    );
  }

  /** Both cells must be open. */
  route(start: number, goal: number): Route {
    const { fromGoal, fromStart, graph, grid, seesGoal, tree } = this;
    const startX = start % grid.width;
    const startY = (start / grid.width) | 0;
    this.goalX = goal % grid.width;
    this.goalY = (goal / grid.width) | 0;
    if (graph.corners.isDirect(start, goal)) {
      return this.routeBy([start, goal]);
    }

    this.join(start, fromStart);
    this.join(goal, fromGoal);
    this.landmarks.aim(fromStart, startX, startY, fromGoal, this.goalX, this.goalY);
    tree.clear();
    this.queue.clear(graph.typicalStepCost);
    for (const node of fromStart) this.offer(node, NONE, graph.lengthTo(node, startX, startY));
    for (const node of fromGoal) seesGoal[node] = 1;
    const isFound = this.runTo(this.goalNode);
    for (const node of fromGoal) seesGoal[node] = 0;
    if (!isFound) return unreachable();

    const turns = [goal];
    for (let node = tree.parents[this.goalNode]; node !== NONE; node = tree.parents[node]) {
      turns.push(graph.corners.cells[node]);
    }
    turns.push(start);
    return this.routeBy(turns.reverse());
  }

  override expand(node: number): void {
    const { graph, tree } = this;
    const { ends, firsts, lengths } = graph;
    const { costs } = tree;
    const soFar = costs[node];
    for (let edge = firsts[node], end = firsts[node + 1]; edge < end; edge++) {
      const next = ends[edge];
      const cost = soFar + lengths[edge];
      if (cost < costs[next]) this.offer(next, node, cost);
    }
    if (!this.seesGoal[node]) return;
    const total = soFar + graph.lengthTo(node, this.goalX, this.goalY);
    if (total >= costs[this.goalNode]) return;
    tree.reach(this.goalNode, node, total);
    this.queue.pushUrgent(this.goalNode, total);
  }

  private offer(node: number, parent: number, cost: number): void {
    const straight = this.graph.lengthTo(node, this.goalX, this.goalY);
    const estimate = Math.max(straight, this.landmarks.estimate(node));
    this.tree.reach(node, parent, cost);
    this.queue.pushUrgent(node, cost + TIE_BREAK * estimate);
  }

  /** Lists the nodes by which a route can leave a cell. */
  private join(cell: number, nodes: number[]): void {
    const { corners } = this.graph;
    nodes.length = 0;
    if (corners.numbers[cell] === NONE) corners.addSeenFrom(cell, nodes);
    else nodes.push(corners.numbers[cell]);
  }

  private routeBy(turns: readonly number[]): Route {
    const { width, diagonals } = this.grid;
    const nodes = fillIn(this.grid, turns);
    let diagonalSteps = 0;
    for (let i = 1; diagonals && i < turns.length; i++) {
      const across = Math.abs((turns[i] % width) - (turns[i - 1] % width));
      diagonalSteps += Math.min(
        across,
        Math.abs(((turns[i] / width) | 0) - ((turns[i - 1] / width) | 0)),
      );
    }
    const length = nodes.length - 1 - diagonalSteps + Math.SQRT2 * diagonalSteps;
    return { status: 'found', nodes, cost: this.price * length };
  }
}
