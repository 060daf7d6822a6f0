import type { Heuristic } from '../core/a-star.ts';
import type { Steps } from '../dijkstra/space.ts';
import { COLUMNS, type LandmarkTable } from './landmark-table.ts';

/** Reading more columns than this costs more time than the nodes that they save. */
const COLUMNS_READ = 8;

/** Gives the largest lower bound from any landmark, or the estimate of `floor` where that is larger. */
export class LandmarkHeuristic implements Heuristic {
  /** Where each chosen column begins, and what it holds for the goal. */
  private readonly offsets = new Int32Array(COLUMNS_READ);
  private readonly signs = new Int32Array(COLUMNS_READ);
  private readonly atGoal = new Int32Array(COLUMNS_READ);
  private readonly mostAtGoals = new Int32Array(COLUMNS);
  private readonly falls = new Float64Array(COLUMNS);

  constructor(
    readonly table: LandmarkTable,
    private readonly floor: Heuristic,
  ) {}

  /** Picks the columns that give the largest lower bounds for the whole trip, to any of the goals. */
  aim(start: number, goals: readonly number[]): this {
    const { falls, mostAtGoals } = this;
    const { table } = this;
    const { units } = table;
    for (let column = 0; column < COLUMNS; column++) {
      const first = table.startOf(column);
      const sign = signOf(column);
      let most = -Infinity;
      for (const goal of goals) most = Math.max(most, sign * units[first + goal]);
      mostAtGoals[column] = most;
      falls[column] = sign * units[first + start] - most;
    }
    for (let i = 0; i < COLUMNS_READ; i++) {
      let best = 0;
      for (let column = 1; column < COLUMNS; column++) {
        if (falls[column] > falls[best]) best = column;
      }
      falls[best] = -Infinity;
      this.offsets[i] = table.startOf(best);
      this.signs[i] = signOf(best);
      this.atGoal[i] = mostAtGoals[best];
    }
    return this;
  }

  estimate(steps: Steps): void {
    this.floor.estimate(steps);
    const { count, nodes, costs } = steps;
    const { units, scale } = this.table;
    const { atGoal, offsets, signs } = this;
    for (let i = 0; i < count; i++) {
      const node = nodes[i];
      let most = 0;
      for (let k = 0; k < COLUMNS_READ; k++) {
        const fall = (Math.imul(signs[k], units[offsets[k] + node]) - atGoal[k]) | 0;
        if (fall > most) most = fall;
      }
      costs[i] = Math.max(costs[i], most / scale);
    }
  }
}

/** Turns a rise in a landmark's second column into a fall. */
function signOf(column: number): number {
  return column % 2 === 1 ? -1 : 1;
}
