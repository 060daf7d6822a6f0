import { OctileHeuristic } from '../../pathfinding/internal.ts';
import { TICKS_PER_COST } from '../../station/ticks.ts';

/** The octile estimate, in ticks. */
export class TickHeuristic extends OctileHeuristic {
  override aim(goal: number): this {
    super.aim(goal);
    // Rounding takes up to half a tick off a step, and the estimate must never be too high.
    this.rate = Math.max(0, TICKS_PER_COST * this.rate - 0.5);
    return this;
  }
}
