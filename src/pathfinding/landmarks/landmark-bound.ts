import type { LandmarkTable } from './landmark-table.ts';

/** Reading more columns than this costs more time than the nodes that they save. */
const COLUMNS_READ = 4;

/** One column of the table, as a search reads it. */
interface Column {
  /** Where it begins in the table. */
  readonly offset: number;
  /** Along a route, a landmark's first column falls and its second rises. The sign turns either into a fall. */
  readonly sign: number;
  atStart: number;
  atGoal: number;
  /** From the start to the goal; -Infinity once the column is chosen. */
  fall: number;
}

/** The least that any node can cost to the goals of one search, by a table's landmarks. */
export class LandmarkBound {
  private readonly columns: readonly Column[];
  /** The columns that are read. */
  private readonly chosen: Column[] = [];

  constructor(private readonly table: LandmarkTable) {
    this.columns = Array.from({ length: table.columns }, (_, column) => ({
      offset: table.offsetOf(column),
      sign: column % 2 === 0 ? 1 : -1,
      atStart: 0,
      atGoal: 0,
      fall: 0,
    }));
  }

  /**
   * Picks the columns that give the largest lower bounds for the whole trip, to any of the goals. Half are of
   * landmarks beyond the goal and half of landmarks behind the start, because the two kinds err in different places.
   */
  aim(start: number, goals: readonly number[]): void {
    const { columns } = this;
    const { units } = this.table;
    for (const column of columns) {
      const { offset, sign } = column;
      let most = -Infinity;
      for (const goal of goals) most = Math.max(most, sign * units[offset + goal]);
      column.atStart = (sign * units[offset + start]) | 0;
      column.atGoal = most | 0;
      column.fall = column.atStart - most;
    }
    for (let rank = 0; rank < COLUMNS_READ; rank++) {
      // An even column falls most if its landmark is beyond the goal, and an odd one if it is behind the start.
      let best = columns[rank % 2];
      for (let i = rank % 2; i < columns.length; i += 2)
        if (columns[i].fall > best.fall) best = columns[i];
      best.fall = -Infinity;
      this.chosen[rank] = best;
    }
  }

  /** In the table's units. */
  at(node: number): number {
    const { chosen } = this;
    const { units } = this.table;
    let most = 0;
    for (let i = 0; i < COLUMNS_READ; i++) {
      const { offset, sign, atGoal } = chosen[i];
      const fall = (Math.imul(sign, units[offset + node]) - atGoal) | 0;
      most = Math.max(most, fall);
    }
    return most;
  }

  /** The lower bound from a node to the goal, minus that from the start to the node, in the table's units. */
  balanceAt(node: number): number {
    const { chosen } = this;
    const { units } = this.table;
    let toGoal = 0;
    let fromStart = 0;
    for (let i = 0; i < COLUMNS_READ; i++) {
      const { offset, sign, atStart, atGoal } = chosen[i];
      const here = Math.imul(sign, units[offset + node]);
      toGoal = Math.max(toGoal, (here - atGoal) | 0);
      fromStart = Math.max(fromStart, (atStart - here) | 0);
    }
    return (toGoal - fromStart) | 0;
  }
}
