import { BucketQueue } from './bucket-queue.ts';
import { Dijkstra } from '../dijkstra/dijkstra.ts';
import type { SearchTree } from '../dijkstra/search-tree.ts';
import type { Space, Steps } from '../dijkstra/space.ts';

/**
 * Knows a least cost from any node to the goal. Along a step, that estimate must never fall by more
 * than the step costs.
 */
export interface Heuristic {
  /** Sets each step's cost to the estimate from its node. One call for all the steps avoids allocating a number for each result. */
  estimate(steps: Steps): void;
}

/**
 * Open ground holds thousands of equally cheap routes. Multiplying the estimate by slightly more
 * than 1 makes A* finish one of them before it tries the rest. The excess is larger than rounding
 * noise, which would spoil a plain tie-break, and a route can be too dear by no more than that share.
 */
export const TIE_BREAK = 1 + 2 ** -36;

/** Dijkstra's algorithm, with the frontier ordered by the cost so far plus the estimate to go. */
export class AStar extends Dijkstra {
  declare readonly queue: BucketQueue;

  constructor(
    space: Space,
    public heuristic: Heuristic,
    tree?: SearchTree,
    queue = new BucketQueue(),
  ) {
    super(space, queue, tree);
  }

  override expand(node: number): void {
    const { steps, tree } = this;
    steps.count = 0;
    this.space.stepsFrom(node, steps);
    const { count, nodes, costs } = steps;
    const best = tree.costs;
    const costSoFar = best[node];
    let improved = 0;
    for (let i = 0; i < count; i++) {
      const next = nodes[i];
      const cost = costSoFar + costs[i];
      if (cost < best[next] && !tree.settled[next]) {
        tree.reach(next, node, cost);
        nodes[improved++] = next;
      }
    }
    steps.count = improved;
    if (improved > 0) this.enqueue(steps);
  }

  /** Queues the nodes of `steps`, which have just been reached. */
  protected enqueue(steps: Steps): void {
    const { queue, tree } = this;
    this.heuristic.estimate(steps);
    const { count, nodes, costs: estimates } = steps;
    for (let i = 0; i < count; i++) {
      queue.pushUrgent(nodes[i], tree.costs[nodes[i]] + TIE_BREAK * estimates[i]);
    }
  }
}
