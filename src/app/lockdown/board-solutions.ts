import type { BoardPlay } from '../../sim/lockdown/board-play.ts';
import type { Board } from '../../sim/lockdown/board.ts';
import type { BoardSolution } from '../../sim/lockdown/solver.ts';
import { runInWorker } from '../worker-job.ts';

/** Solves the board in play in a worker when first asked, and again after the Nav console has edited it. */
export class BoardSolutions {
  private request:
    | {
        readonly board: Board;
        readonly solution: Promise<BoardSolution | undefined>;
        readonly abort: AbortController;
      }
    | undefined;

  constructor(
    private readonly play: BoardPlay,
    closing: AbortSignal,
  ) {
    closing.addEventListener('abort', () => this.request?.abort.abort());
  }

  /** Undefined if the worker failed, in which case the next call tries again. */
  solve(): Promise<BoardSolution | undefined> {
    const { board, edits, station } = this.play;
    if (this.request?.board === board) return this.request.solution;
    this.request?.abort.abort();
    const abort = new AbortController();
    const solution = runInWorker('solveBoard', { level: station.level, edits }, abort.signal).catch(
      () => {
        if (this.request?.abort === abort) this.request = undefined;
        return undefined;
      },
    );
    this.request = { board, solution, abort };
    return solution;
  }
}
