/**
 * The solver's price list. Each figure is roughly the nanoseconds that the work takes on a slow machine.
 * Work that keeps memory is priced at 16 or more for each byte, so the budget limits memory too.
 */
export const WORK = {
  /** Settling one node of a search, on a plain map, one with steady radiation, and a timed one. */
  node: 330,
  nodeAmongHazards: 650,
  timedNode: 900,
  /** Setting up a search: once, and for each of its nodes. */
  search: 30_000,
  searchNode: 30,
  /** Making a grid: for each cell, and for each fan, ladder or lift. */
  gridCell: 150,
  gridFitting: 3000,
  /** Listing the steps of one cell, in a level with debris or pulses. */
  timedCell: 2500,
  /** Reading a level's maps, for each cell. */
  levelCell: 250,
  /** One figure in a table of costs. */
  tableEntry: 130,
  /** One step that one of the crew takes, or checks for debris. */
  crewStep: 70,
  /** Trying a move: once, and for each of the crew. */
  move: 1100,
  moveMate: 350,
  /** Keeping a state: once, and for each of the crew. */
  state: 6000,
  stateMate: 1500,
  /** Estimating the tour of one pair of sleepers. */
  tour: 200,
  /** One step of a route that is found and evened out. */
  routeStep: 4000,
} as const;

class OutOfWork extends Error {}

/** Counts work and not time, so that every machine gives up at the same point. */
export class WorkMeter {
  spent = 0;
  private limit = Infinity;

  /** Past a limit, this ends the task that `within` is running. Call it where nothing is half done. */
  spend(work: number): void {
    this.spent += work;
    if (this.spent > this.limit) throw new OutOfWork();
  }

  /** Runs a task, and gives undefined if it needs more work than this call or an outer one allows. */
  within<Result>(allowance: number, task: () => Result): Result | undefined {
    const outer = this.limit;
    this.limit = Math.min(outer, this.spent + allowance);
    try {
      return task();
    } catch (error) {
      if (error instanceof OutOfWork) return undefined;
      throw error;
    } finally {
      this.limit = outer;
    }
  }
}
