import { NONE } from './space.ts';

/** What a search knows: the cheapest way found so far to each node that it has reached. */
export class SearchTree {
  /** Infinity where the search has not been. */
  readonly costs: Float64Array;
  readonly parents: Int32Array;
  /** 1 once a node's cost is final. */
  readonly settled: Uint8Array;
  private readonly visits: Int32Array;
  private count = 0;

  constructor(size: number) {
    this.costs = new Float64Array(size).fill(Infinity);
    this.parents = new Int32Array(size);
    this.settled = new Uint8Array(size);
    this.visits = new Int32Array(size);
  }

  /** Forgets only the nodes that were reached, so a short search is cheap on a huge map. */
  clear(): void {
    const { costs, settled, visits } = this;
    for (let i = 0; i < this.count; i++) {
      costs[visits[i]] = Infinity;
      settled[visits[i]] = 0;
    }
    this.count = 0;
  }

  reach(node: number, parent: number, cost: number): void {
    if (this.costs[node] === Infinity) this.visits[this.count++] = node;
    this.costs[node] = cost;
    this.parents[node] = parent;
  }

  /** Every node reached, in the order of discovery. Valid until the next search. */
  reached(): Int32Array {
    return this.visits.subarray(0, this.count);
  }

  /** The nodes from the start to `node`, which must have been reached. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; at !== NONE; at = this.parents[at]) path.push(at);
    return path.reverse();
  }
}
