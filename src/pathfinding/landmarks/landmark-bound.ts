import type { LandmarkTable } from './landmark-table.ts';

/** Reading more columns than this costs more time than the nodes that they save. */
const COLUMNS_READ = 8;

/** One column of the table, as a search reads it. */
interface Column {
  /** Where it is among a node's entries. */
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
  /** The columns that are read, best first. */
  private readonly chosen: Column[] = [];

  constructor(private readonly table: LandmarkTable) {
    this.columns = Array.from({ length: table.columns }, (_, column) => ({
      offset: table.offsetOf(column),
      sign: column % 2 === 0 ? 1 : -1,
      atStart: 0,
      atGoal: 0,
      fall: -Infinity,
    }));
  }

  /** Picks the columns that give the largest lower bounds for the whole trip, to any of the goals. */
  aim(start: number, goals: readonly number[]): void {
    const { columns } = this;
    const { nodeStride, units } = this.table;
    for (const column of columns) {
      const { offset, sign } = column;
      let most = -Infinity;
      for (const goal of goals) most = Math.max(most, sign * units[goal * nodeStride + offset]);
      column.atStart = (sign * units[start * nodeStride + offset]) | 0;
      column.atGoal = most | 0;
      column.fall = column.atStart - most;
    }
    for (let rank = 0; rank < COLUMNS_READ; rank++) {
      let best = columns[0];
      for (const column of columns) if (column.fall > best.fall) best = column;
      best.fall = -Infinity;
      this.chosen[rank] = best;
    }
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

  /** The lower bound from a node to the goal, minus that from the start to the node, in the table's units. */
  balanceAt(node: number): number {
    const { chosen } = this;
    const { nodeStride, units } = this.table;
    const first = Math.imul(node, nodeStride);
    let toGoal = 0;
    let fromStart = 0;
    for (let i = 0; i < COLUMNS_READ; i++) {
      const { offset, sign, atStart, atGoal } = chosen[i];
      const here = Math.imul(sign, units[first + offset]);
      toGoal = Math.max(toGoal, (here - atGoal) | 0);
      fromStart = Math.max(fromStart, (atStart - here) | 0);
    }
    return (toGoal - fromStart) | 0;
  }
}
