import type { LandmarkTable } from './landmark-table.ts';

/** Reading more columns than this costs more time than the nodes that they save. */
const COLUMNS_READ = 8;

/** The least that any node can cost to the goals of one search, by a table's landmarks. */
export class LandmarkBound {
  /** The columns that are read, best first: where each is among a node's entries, and what it holds for the goal. */
  private readonly chosen = Array.from({ length: COLUMNS_READ }, () => ({
    offset: 0,
    sign: 0,
    atGoal: 0,
  }));
  private readonly mostAtGoals: Int32Array;
  private readonly falls: Float64Array;

  constructor(private readonly table: LandmarkTable) {
    this.mostAtGoals = new Int32Array(table.columns);
    this.falls = new Float64Array(table.columns);
  }

  /**
   * Picks the columns that give the largest lower bounds for the whole trip, to any of the goals. `start` and
   * `goals` are the search's own: one that runs `backward` starts at the route's last node.
   */
  aim(start: number, goals: readonly number[], backward = false): void {
    const { falls, mostAtGoals, table } = this;
    const { columns, nodeStride, units } = table;
    for (let column = 0; column < columns; column++) {
      const offset = table.offsetOf(column);
      const sign = signOf(column, backward);
      let most = -Infinity;
      for (const goal of goals) most = Math.max(most, sign * units[goal * nodeStride + offset]);
      mostAtGoals[column] = most;
      falls[column] = sign * units[start * nodeStride + offset] - most;
    }
    for (const choice of this.chosen) {
      let best = 0;
      for (let column = 1; column < columns; column++) {
        if (falls[column] > falls[best]) best = column;
      }
      falls[best] = -Infinity;
      choice.offset = table.offsetOf(best);
      choice.sign = signOf(best, backward);
      choice.atGoal = mostAtGoals[best];
    }
  }

  /**
   * Whether the best column rises along the trip, which means that its landmark lies behind the start. Every
   * way that leads straight away from that landmark then looks equally good, so the search fans out. Searched
   * from the other end, the same trip heads toward the landmark, and the ways converge.
   */
  get isBestBehindStart(): boolean {
    return this.chosen[0].sign < 0;
  }

  /** In the table's units. */
  at(node: number): number {
    const { chosen } = this;
    const { nodeStride, units } = this.table;
    const first = Math.imul(node, nodeStride);
    let most = 0;
    for (let i = 0; i < COLUMNS_READ; i++) {
      const { offset, sign, atGoal } = chosen[i];
      const fall = (Math.imul(sign, units[first + offset]) - atGoal) | 0;
      most = Math.max(most, fall);
    }
    return most;
  }
}

/**
 * Along a route, a landmark's first column falls and its second rises. A backward search sees the opposite.
 * The sign turns either into a fall.
 */
function signOf(column: number, backward: boolean): number {
  const sign = column % 2 === 0 ? 1 : -1;
  return backward ? -sign : sign;
}
