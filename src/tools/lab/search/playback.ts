import type { FindOptions, Pathfinder, Route, SteppedSearch } from '../../../pathfinding/index.ts';
import { inspectSearch } from '../../../pathfinding/internal.ts';

/** How many nodes are settled between looks at the clock. */
const BATCH = 256;

/**
 * A real search, wound to any step. It first runs to its end, to count the steps. To go back it starts
 * again, so what is on show is always the search's own state.
 */
export class Playback {
  search: SteppedSearch;
  taken = 0;
  /** Known once the search has been to its end. */
  ending: { readonly steps: number; readonly route: Route } | undefined;
  /** The node that the latest step settled, and how many had been reached before it. */
  latest: { readonly node: number | undefined; readonly reachedBefore: number } | undefined;
  private readonly begin: () => SteppedSearch;

  constructor(finder: Pathfinder, start: number, goal: number, options: FindOptions) {
    this.begin = (): SteppedSearch => finder.search(start, goal, options);
    this.search = this.begin();
  }

  /** Works toward a step until `deadline` on the performance clock. Says whether it is there. */
  windTo(step: number, deadline = Infinity): boolean {
    while (!this.ending) {
      this.take();
      if (this.search.route) this.ending = { steps: this.taken, route: this.search.route };
      else if (this.isLate(deadline)) return false;
    }
    const target = Math.min(step, this.ending.steps);
    if (target < this.taken) [this.search, this.taken] = [this.begin(), 0];
    while (this.taken < target) {
      if (this.taken === target - 1) {
        const state = inspectSearch(this.search);
        this.latest = { node: state.upcoming(1)[0], reachedBefore: state.tree.reached().length };
      }
      this.take();
      if (this.taken < target && this.isLate(deadline)) return false;
    }
    return true;
  }

  private take(): void {
    this.search.step();
    this.taken++;
  }

  private isLate(deadline: number): boolean {
    return this.taken % BATCH === 0 && performance.now() > deadline;
  }
}
