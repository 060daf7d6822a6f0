import { airFor } from '../../sim/medal.ts';
import type { Level } from '../../station/level-format.ts';
import { formatAir } from '../dom.ts';
import type { LevelResult } from '../saves/save-format.ts';
import { beats } from '../saves/saves.ts';
import { addressOf, type ListedLevel } from './level-list.ts';
import type { Score } from './scorecard.ts';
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

export function scoreOf(win: Win): Score {
  const { used, par, result, before } = win;
  const isBest = result !== undefined && beats(result, before);
  return {
    medal: result?.medal,
    figures: [
      ['Air used', used],
      ['Par', par],
      [isBest && before ? 'New best' : 'Best', (isBest ? result : before)?.used],
    ],
    gauge: result && par !== undefined ? gaugeOf(used, par) : undefined,
    verdict: verdictOf(win),
  };
}

function gaugeOf(used: number, par: number): Score['gauge'] {
  const [gold, silver] = [airFor('gold', par), airFor('silver', par)];
  const edges = [Math.min(used, 2 * par - gold) - 1, gold, silver, Math.max(used, 1.5 * par) + 1];
  const band = edges.findIndex((edge) => used <= edge) - 1;
  const within = (used - edges[band]) / (edges[band + 1] - edges[band]);
  return {
    gold: `≤ ${formatAir(gold)}`,
    silver: `≤ ${formatAir(silver)}`,
    needle: band + 0.05 + 0.9 * within,
  };
}

/** What the run earned, or what the next medal needs. */
function verdictOf({ used, par, result }: Win): string {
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
