import { Dijkstra } from '../../pathfinding/dijkstra/index.ts';
import {
  BucketQueue,
  NONE,
  reversed,
  type ReversibleSpace,
  type SearchTree,
} from '../../pathfinding/internal.ts';
import { WORK, type WorkMeter } from './work-budget.ts';

/**
 * Dijkstra's algorithm run backward from a goal, which gives the cost to that goal from any node. It
 * searches only as far as the nodes that it is asked about, and charges its work to a meter.
 */
export class BackwardSearch {
  /** A node's parent is its next step toward the goal. It is final once `costFrom` has been asked about the node. */
  readonly tree: SearchTree;
  private readonly search: Dijkstra;

  constructor(
    space: ReversibleSpace,
    private readonly work: WorkMeter,
    private readonly workPerNode: number,
  ) {
    work.spend(WORK.search + WORK.searchNode * space.size);
    this.search = new Dijkstra(reversed(space), new BucketQueue());
    this.tree = this.search.tree;
  }

  /** Starts again, toward the nearest of `goals`. A new `space` must be the same size as the old one. */
  begin([first, ...others]: readonly number[], space?: ReversibleSpace): void {
    if (space) this.search.space = reversed(space);
    this.search.begin(first);
    for (const goal of others) this.search.addStart(goal);
  }

  /** The cost from `node` to the goal, or Infinity if there is no way. */
  costFrom(node: number): number {
    const { search, tree } = this;
    while (!tree.settled[node]) {
      const next = search.settleNext();
      if (next === NONE) break;
      search.expand(next);
      this.work.spend(this.workPerNode);
    }
    return tree.costs[node];
  }
}
