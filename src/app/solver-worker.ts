import { review } from '../overlay/editor/draft/review.ts';
import { Rules } from '../sim/rules.ts';
import { receive } from '../sim/signal.ts';
import { hintFor, type Hint } from '../sim/solver/hint.ts';
import type { State } from '../sim/state.ts';
import type { Edit } from '../station/edit.ts';
import type { Level } from '../station/level.ts';
import { buildSprawl } from '../station/shipyard/shipyard.ts';
import type { SprawlPlan } from '../station/sprawl-plan.ts';
import { Station } from '../station/station.ts';

const JOBS = {
  signal: receive,
  review,
  hint({ level, edits, states }: { level: Level; edits: Edit; states: readonly State[] }): Hint {
    const station = new Station(level);
    station.apply(edits);
    return hintFor(new Rules(station), states);
  },
  sprawl: ({ seed, size }: { seed: string; size: number }): SprawlPlan =>
    buildSprawl(seed, size, (share) => postMessage(share)),
};

export type Jobs = typeof JOBS;

// No progress yet, but it tells the page that this script has arrived.
postMessage(0);

onmessage = ({ data: [job, input] }: MessageEvent<[keyof Jobs, never]>): void =>
  postMessage(JOBS[job](input));
