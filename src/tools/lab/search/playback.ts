import type { FindOptions, Pathfinder, Route, SteppedSearch } from '../../../pathfinding/index.ts';
import { inspectSearch } from '../../../pathfinding/internal.ts';

const STEPS_PER_CLOCK_CHECK = 256;

/**
 * Shows a real search at any of its steps. The search first runs to its end, to count the steps. Going
 * back runs it again from the start, so the state that is shown is always the search's own.
 */
export class Playback {
  search: SteppedSearch;
  stepsTaken = 0;
  /** Known once the search has been to its end. */
  ending: { readonly steps: number; readonly route: Route } | undefined;
  /** The node that the latest step settled, and how many had been reached before it. */
  latestStep: { readonly node: number | undefined; readonly reachedBefore: number } | undefined;
  private readonly startSearch: () => SteppedSearch;

  constructor(finder: Pathfinder, start: number, goal: number, options: FindOptions) {
    this.startSearch = (): SteppedSearch => finder.search(start, goal, options);
    this.search = this.startSearch();
  }

  /**
   * Runs the search to a step, and returns whether it got there. It stops early when
   * `performance.now()` passes `deadline`, and the next call continues from there.
   */
  seekTo(step: number, deadline = Infinity): boolean {
    while (!this.ending) {
      this.takeStep();
      if (this.search.route) this.ending = { steps: this.stepsTaken, route: this.search.route };
      else if (this.isPastDeadline(deadline)) return false;
    }
    const target = Math.min(step, this.ending.steps);
    if (target < this.stepsTaken) [this.search, this.stepsTaken] = [this.startSearch(), 0];
    while (this.stepsTaken < target) {
      if (this.stepsTaken === target - 1) {
        const state = inspectSearch(this.search);
        this.latestStep = {
          node: state.upcoming(1)[0],
          reachedBefore: state.tree.reached().length,
        };
      }
      this.takeStep();
      if (this.stepsTaken < target && this.isPastDeadline(deadline)) return false;
    }
    return true;
  }

  private takeStep(): void {
    this.search.step();
    this.stepsTaken++;
  }

  private isPastDeadline(deadline: number): boolean {
    return this.stepsTaken % STEPS_PER_CLOCK_CHECK === 0 && performance.now() > deadline;
  }
}
