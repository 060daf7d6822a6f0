import { checkAmount, checkArguments, checkCount } from './core/checks.ts';
import { EditLog } from './core/edit-log.ts';
import { NONE } from './dijkstra/search-tree.ts';
import { checkNode, type Steps } from './dijkstra/space.ts';
import { MAX_CELLS, type Cell } from './grid/grid-layout.ts';

/** A directed graph in adjacency lists, with nodes numbered from 0. */
export class Graph {
  /** @internal */
  readonly editLog = new EditLog();
  private readonly outward: EdgeLists;
  private readonly inward: EdgeLists;

  constructor(readonly size: number) {
    checkArguments(arguments, 1, 'Write new Graph(size), then graph.addEdge(from, to, weight)');
    checkCount(size, 'size');
    if (size > MAX_CELLS) throw new RangeError(`${size} nodes are over the limit of ${MAX_CELLS}`);
    this.outward = new EdgeLists(size);
    this.inward = new EdgeLists(size);
  }

  /** One way only. Of several edges between the same two nodes, a route takes the lightest. */
  addEdge(from: number, to: number, weight: number): void {
    checkArguments(arguments, 3, 'Write graph.addEdge(from, to, weight), once for each direction');
    checkNode(from, this.size, 'Node');
    checkNode(to, this.size, 'Node');
    checkAmount(weight, "An edge's weight");
    if (weight === Infinity) return;
    this.outward.add(from, to, weight);
    this.inward.add(to, from, weight);
    this.editLog.record(from);
  }

  /** @internal Checks a node that a caller gave, and names it by `role` in any error. */
  idOf(node: Cell, role: string): number {
    checkNode(node as number, this.size, role);
    return node as number;
  }

  /** @internal */
  stepsFrom(node: number, steps: Steps): void {
    this.outward.list(node, steps);
  }

  /** @internal */
  stepsInto(node: number, steps: Steps): void {
    this.inward.list(node, steps);
  }

  /** @internal The nodes whose steps an edit to `node` can change. */
  around(node: number): number[] {
    return [node];
  }
}

/** A linked list of edges for each node, in flat arrays. */
class EdgeLists {
  private readonly first: Int32Array;
  private readonly next: number[] = [];
  private readonly ends: number[] = [];
  private readonly weights: number[] = [];

  constructor(size: number) {
    this.first = new Int32Array(size).fill(NONE);
  }

  add(node: number, end: number, weight: number): void {
    this.next.push(this.first[node]);
    this.first[node] = this.ends.length;
    this.ends.push(end);
    this.weights.push(weight);
  }

  list(node: number, steps: Steps): void {
    steps.count = 0;
    for (let edge = this.first[node]; edge !== NONE; edge = this.next[edge]) {
      steps.add(this.ends[edge], this.weights[edge]);
    }
  }
}
