/** Stands where a node's ID would, when there is no such node. */
export const NONE = -1;

/**
 * What a search knows: the cheapest way found so far to each node that it has reached. A way is stored
 * as its last step alone, from the node's parent. The parents make a tree whose root is the start.
 */
export class SearchTree {
  /** The cost from the start. Infinity where the search has not been. */
  readonly costs: Float64Array;
  /** The node before this one on its way. NONE for a start. */
  readonly parents: Int32Array;
  /** 1 once a node's cost is final. */
  readonly settled: Uint8Array;
  private readonly reachedNodes: Int32Array;
  private reachedCount = 0;

  constructor(readonly size: number) {
    this.costs = new Float64Array(size).fill(Infinity);
    this.parents = new Int32Array(size);
    this.settled = new Uint8Array(size);
    this.reachedNodes = new Int32Array(size);
  }

  /** Records a way to `node`, in place of any dearer one. */
  reach(node: number, parent: number, cost: number): void {
    if (this.costs[node] === Infinity) this.reachedNodes[this.reachedCount++] = node;
    this.costs[node] = cost;
    this.parents[node] = parent;
  }

  /** The nodes from the start to `node`, found by following the parents back. */
  pathTo(node: number): number[] {
    const path: number[] = [];
    for (let at = node; at !== NONE; at = this.parents[at]) path.push(at);
    return path.reverse();
  }

  /** Every node reached, in the order of discovery. Valid until the next search. */
  reached(): Int32Array {
    return this.reachedNodes.subarray(0, this.reachedCount);
  }

  /** Resets only the nodes that were reached, so a short search is cheap on a huge map. */
  clear(): void {
    const { costs, settled, reachedNodes } = this;
    for (let i = 0; i < this.reachedCount; i++) {
      costs[reachedNodes[i]] = Infinity;
      settled[reachedNodes[i]] = 0;
    }
    this.reachedCount = 0;
  }
}
