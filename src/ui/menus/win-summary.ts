import { airFor } from '../../sim/medal.ts';
import type { Level } from '../../station/level-format.ts';
import { formatAir } from '../dom.ts';
import type { LevelResult } from '../saves/save-format.ts';
import { beats } from '../saves/saves.ts';
import { addressOf, type ListedLevel } from './level-list.ts';
import { capitalised } from '../text-format.ts';

/** How a level was won. Air is in ticks. */
export interface Win {
  readonly destination: ListedLevel;
  readonly level: Level;
  readonly used: number;
  readonly par?: number;
  /** An edited run has none. */
  readonly result?: LevelResult;
  /** The best before this run. */
  readonly before?: LevelResult;
}

/** What the run earned, or what the next medal needs. */
export function winSummary({ used, par, result }: Win): string {
  if (!result)
    return 'This run was edited in the Nav console, so it earns no medal and is not recorded.';
  if (par === undefined) return 'This station has no par.';
  if (used < par) {
    return `You beat par by ${formatAir(par - used)}! Par counts only trips to fixtures and whole waits. You stopped somewhere cleverer.`;
  }
  if (used === par) return 'Exactly par. Not a breath wasted.';
  if (result.medal === 'gold') return `Only ${formatAir(used - par)} over par.`;
  const next = result.medal === 'silver' ? 'gold' : 'silver';
  const limit = airFor(next, par);
  return `${capitalised(next)} needs ${formatAir(limit)} or less: save ${formatAir(used - limit)} more.`;
}

export function bestOf({ result, before }: Win): { best?: LevelResult; isNew: boolean } {
  const isNew = result !== undefined && beats(result, before);
  return { best: isNew ? result : before, isNew: isNew && before !== undefined };
}

/** One line to paste to a friend. It gives nothing of the solution away. */
export function shareLine({ destination, par }: Win, { medal, used }: LevelResult): string {
  const air = `${formatAir(used)} air${par === undefined ? '' : ` (par ${formatAir(par)})`}`;
  return [
    'Lost Astronaut',
    destination.eyebrow,
    capitalised(medal),
    air,
    addressOf(destination),
  ].join(' · ');
}
