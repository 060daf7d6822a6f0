import { BinaryHeap, type Queue } from './binary-heap.ts';
import { NONE, SearchTree } from './search-tree.ts';
import { checkNode, checkSpace, Steps, type Space } from './space.ts';

export interface Route {
  /** Only a search that was asked for a partial route gives 'partial'. */
  status: 'found' | 'partial' | 'unreachable';
  /** Every node on the way, start first; empty when unreachable. The caller's to keep. */
  nodes: number[];
  /** Infinity when unreachable. */
  cost: number;
}

/**
 * Dijkstra's algorithm, which finds a cheapest route by spreading out from the start, cheapest first.
 *
 * For each node that it has reached, the search remembers the cheapest way there so far, and keeps the
 * node in a queue under that cost. It then repeats two things:
 *
 * 1. Settle: take the cheapest node out of the queue. Any other way to it would have to pass through a
 *    node that is still queued, which already costs as much or more, and no step costs less than 0.
 *    So this node's cost is final.
 * 2. Expand: look at each step that leaves the node. If it makes a cheaper way to the neighbour than
 *    any known, remember that way and queue the neighbour.
 *
 * `find` runs a whole search. The methods below it are its stages, in the order in which they run.
 */
export class Dijkstra {
  /** @internal May be swapped between searches, for any space that fits in the tree. */
  space: Space;
  /** @internal The nodes that are reached but not yet settled. Textbooks call them the frontier. */
  readonly queue: Queue;
  /** @internal The cheapest known way to each node. */
  readonly tree: SearchTree;
  /** @internal */
  protected readonly steps: Steps;
  private isFinding = false;

  /** Allocates all that a search needs, so make one and call `find` as often as you like. */
  constructor(space: Space, queue?: Queue);
  /** @internal Searches that never run at the same time can share one tree. */
  constructor(space: Space, queue: Queue, tree: SearchTree | undefined);
  constructor(space: Space, queue: Queue = new BinaryHeap(), tree?: SearchTree) {
    checkSpace(space);
    const isQueue = queue?.size >= 0 && 'push' in queue && 'pop' in queue && 'clear' in queue;
    if (!isQueue || arguments.length > 3 || !(tree === undefined || tree instanceof SearchTree)) {
      throw new TypeError('After the space, pass only a queue: { size, push, pop, clear }');
    }
    this.space = space;
    this.queue = queue;
    this.tree = tree ?? new SearchTree(space.size);
    this.steps = new Steps(this.tree.size);
  }

  /** A cheapest route from `start` to `goal`. */
  find(start: number, goal: number): Route {
    const { tree } = this;
    if (arguments.length > 2) throw new TypeError('Too many arguments. Write find(start, goal)');
    checkNode(start, tree.size, 'The start');
    checkNode(goal, tree.size, 'The goal');
    // A search begun inside this one would wipe the tree and the queue that this one is using.
    if (this.isFinding) throw new Error('stepsFrom must not call find on its own Dijkstra');
    this.isFinding = true;
    try {
      this.begin(start);
      return this.runTo(goal)
        ? { status: 'found', nodes: tree.pathTo(goal), cost: tree.costs[goal] }
        : { status: 'unreachable', nodes: [], cost: Infinity };
    } finally {
      this.isFinding = false;
    }
  }

  /** @internal Forgets the previous search. All that is known now is that the start costs nothing. */
  begin(start: number): void {
    this.tree.clear();
    this.queue.clear(this.space.typicalStepCost);
    this.addStart(start);
  }

  /** @internal With several starts, each node's cost is that from the nearest of them. */
  addStart(start: number): void {
    this.tree.reach(start, NONE, 0);
    this.queue.push(start, 0);
  }

  /** @internal The main loop. Says whether `goal` can be reached. */
  runTo(goal: number): boolean {
    for (let node = this.settleNext(); node !== NONE; node = this.settleNext()) {
      // The early exit: once the goal is settled, the rest of the space cannot matter. Stopping when
      // the goal is first reached would be too soon, because a cheaper way may yet turn up.
      if (node === goal) return true;
      this.expand(node);
    }
    return false;
  }

  /** @internal Settles the cheapest node in the queue and returns it, or NONE if there is none. */
  settleNext(): number {
    const { queue, tree } = this;
    while (queue.size > 0) {
      const node = queue.pop();
      // When a cheaper way to a queued node turns up, `expand` queues the node again, which is simpler
      // than finding and changing its old entry. The cheaper entry comes out first and settles the
      // node. The old entry is then stale, and is skipped here.
      if (tree.settled[node]) continue;
      tree.settled[node] = 1;
      return node;
    }
    return NONE;
  }

  /** @internal Queues each neighbour that is cheaper to reach through `node` than by any known way. */
  expand(node: number): void {
    const { queue, steps, tree } = this;
    steps.count = 0;
    this.space.stepsFrom(node, steps);
    const { count, nodes: neighbours, costs: stepCosts } = steps;
    const bestCosts = tree.costs;
    const costSoFar = bestCosts[node];
    for (let i = 0; i < count; i++) {
      const neighbour = neighbours[i];
      const cost = costSoFar + stepCosts[i];
      // Textbooks call this relaxing the edge. A node that was never reached costs Infinity so far.
      if (cost < bestCosts[neighbour]) {
        tree.reach(neighbour, node, cost);
        queue.push(neighbour, cost);
      }
    }
  }

  /** @internal The main loop again, for any kind of goal. Returns the cheapest goal, or NONE. */
  runUntil(isGoal: (node: number) => boolean): number {
    let node = this.settleNext();
    for (; node !== NONE && !isGoal(node); node = this.settleNext()) this.expand(node);
    return node;
  }
}
