import { review } from '../tools/editor/draft/solver-review.ts';
import { Board } from '../sim/lockdown/board.ts';
import { generateBoard } from '../sim/lockdown/generate-board.ts';
import { solveBoard, type BoardSolution } from '../sim/lockdown/solver.ts';
import { GameRules } from '../sim/puzzle/game-rules.ts';
import { generateLevel } from '../sim/puzzle/generate-level.ts';
import { hintFor, type Hint } from '../sim/puzzle/solver/hint.ts';
import type { State } from '../sim/puzzle/state.ts';
import type { Edit } from '../station/map-edit.ts';
import type { Level } from '../station/level-format.ts';
import { generateRoamStation } from '../station/generate/roam/generate-station.ts';
import type { RoamStationData } from '../station/roam-station-data.ts';
import { Station } from '../station/station.ts';
import type { JobMessage } from '../ui/run-worker.ts';

const post = (message: JobMessage<unknown, number>): void => postMessage(message);

/** The solvers and generators that `runInWorker` can run, by name. */
const JOBS = {
  signal: generateLevel,
  review,
  hint({ level, edits, states }: { level: Level; edits: Edit; states: readonly State[] }): Hint {
    const station = new Station(level);
    station.apply(edits);
    return hintFor(new GameRules(station), states);
  },
  board: generateBoard,
  solveBoard({ level, edits }: { level: Level; edits: Edit }): BoardSolution {
    const station = new Station(level);
    station.apply(edits);
    return solveBoard(new Board(station));
  },
  roamStation: ({ seed, size }: { seed: string; size: number }): RoamStationData =>
    generateRoamStation(seed, size, (share) => post({ update: share })),
};

export type Jobs = typeof JOBS;

post('loaded');

onmessage = ({ data: [job, input] }: MessageEvent<[keyof Jobs, never]>): void =>
  post({ result: JOBS[job](input) });
