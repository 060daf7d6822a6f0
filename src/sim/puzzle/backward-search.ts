import {
  Dijkstra,
  NONE,
  reversed,
  type ReversibleSpace,
  type SearchTree,
} from '../../pathfinding/internal.ts';
import { WORK, type WorkMeter } from './work-budget.ts';

/** Dijkstra's algorithm from a goal, which goes only as far as it is asked about, and counts its work. */
export class BackwardSearch {
  /** A node's parent is its next step toward the goal. It is final once `costFrom` has priced the node. */
  readonly tree: SearchTree;
  private readonly search: Dijkstra;

  constructor(
    space: ReversibleSpace,
    private readonly work: WorkMeter,
    private readonly workPerNode: number,
  ) {
    work.spend(WORK.search + WORK.searchNode * space.size);
    this.search = new Dijkstra(reversed(space));
    this.tree = this.search.tree;
  }

  /** Starts again, toward the nearest of `goals`. Another space must be of the same size. */
  begin([first, ...others]: readonly number[], space?: ReversibleSpace): void {
    if (space) this.search.space = reversed(space);
    this.search.begin(first);
    for (const goal of others) this.search.addStart(goal);
  }

  /** Infinity if there is no way. */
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
