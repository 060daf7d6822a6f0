import { Frontier } from './frontier.ts';
import { SearchTree } from './search-tree.ts';
import { NONE, Steps, type Space } from './space.ts';

/**
 * Dijkstra's algorithm. Take the cheapest node on the frontier: no step costs less than 0, so no
 * later route can reach it more cheaply, and it is settled. Offer its neighbours the way through
 * it, and repeat.
 */
export class Dijkstra {
  readonly frontier = new Frontier();
  protected readonly steps = new Steps();

  /** Searches that never run at the same time can share one tree. */
  constructor(
    public space: Space,
    readonly tree = new SearchTree(space.size),
  ) {}

  begin(start: number): void {
    this.tree.clear();
    this.frontier.clear(this.space.grain);
    this.addStart(start);
  }

  /** With several starts, each node's cost is that from the nearest. */
  addStart(start: number): void {
    this.tree.reach(start, NONE, 0);
    this.frontier.push(start, 0);
  }

  /** Searches until `goal` is settled, or until nothing is left. Says whether it was. */
  runTo(goal: number): boolean {
    for (let node = this.settleNext(); node !== NONE; node = this.settleNext()) {
      if (node === goal) return true;
      this.expand(node);
    }
    return false;
  }

  /** Searches until a node that passes `isGoal` is settled, and returns it; or NONE. */
  runUntil(isGoal: (node: number) => boolean): number {
    let node = this.settleNext();
    for (; node !== NONE && !isGoal(node); node = this.settleNext()) this.expand(node);
    return node;
  }

  /** Settles and returns the cheapest node on the frontier, or NONE when it is empty. */
  settleNext(): number {
    const { frontier, tree } = this;
    while (frontier.size > 0) {
      const node = frontier.pop();
      // A node is queued again whenever a cheaper way to it turns up; the dearer entries are stale.
      if (tree.settled[node]) continue;
      tree.settled[node] = 1;
      return node;
    }
    return NONE;
  }

  /** Queues each neighbour that is cheaper to reach through `node` than by any way found before. */
  expand(node: number): void {
    const { frontier, steps, tree } = this;
    this.space.stepsFrom(node, steps);
    const { count, nodes: neighbours, costs: stepCosts } = steps;
    const best = tree.costs;
    const costSoFar = best[node];
    for (let i = 0; i < count; i++) {
      const next = neighbours[i];
      const cost = costSoFar + stepCosts[i];
      if (cost < best[next]) {
        tree.reach(next, node, cost);
        frontier.push(next, cost);
      }
    }
  }
}
