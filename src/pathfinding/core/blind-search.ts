import { BucketQueue } from './bucket-queue.ts';
import { Dijkstra } from '../dijkstra/dijkstra.ts';
import type { SearchTree } from '../dijkstra/search-tree.ts';
import type { Space } from '../dijkstra/space.ts';

type BlindOrder = 'breadth-first' | 'depth-first';

export function isBlind(algorithm: string): algorithm is BlindOrder {
  return algorithm === 'breadth-first' || algorithm === 'depth-first';
}

/**
 * A search that is blind to costs, for comparison. Breadth-first takes the oldest node on the
 * frontier, and finds the fewest steps. Depth-first takes the newest, and finds some route.
 */
export class BlindSearch extends Dijkstra {
  private queued = 0;

  constructor(
    space: Space,
    private readonly order: BlindOrder,
    tree: SearchTree,
  ) {
    super(space, new BucketQueue(), tree);
  }

  override expand(node: number): void {
    const { queue, steps, tree } = this;
    const deep = this.order === 'depth-first';
    steps.count = 0;
    this.space.stepsFrom(node, steps);
    for (let i = 0; i < steps.count; i++) {
      const next = steps.nodes[i];
      const cost = tree.costs[node] + steps.costs[i];
      // Huge costs can add up to Infinity, which in the tree means that a node has not been reached.
      if (cost === Infinity) continue;
      const isNew = tree.costs[next] === Infinity;
      const isParallelEdge = !isNew && tree.parents[next] === node;
      if (isParallelEdge ? cost < tree.costs[next] : isNew || (deep && !tree.settled[next])) {
        tree.reach(next, node, cost);
        queue.push(next, deep ? --this.queued : ++this.queued);
      }
    }
  }
}
