import { airFor } from '../../sim/medal.ts';
import { element, formatAir } from '../dom.ts';
import { badge } from './icons.ts';
import './scorecard.css';
import { bestOf, winSummary, type Win } from './win-summary.ts';
import { capitalised } from '../text-format.ts';

/** The medal, and the air that earned it. */
export function scorecard(win: Win): HTMLElement {
  const { used, par, result } = win;
  const { best, isNew } = bestOf(win);
  return element(
    'div',
    { className: `scorecard ${result?.medal ?? 'none'}` },
    element(
      'p',
      { className: 'award' },
      badge(result?.medal),
      result ? capitalised(result.medal) : 'No medal',
    ),
    element(
      'dl',
      {},
      figure('Air used', used),
      figure('Par', par),
      figure(isNew ? 'New best' : 'Best', best?.used),
    ),
    ...(result && par !== undefined ? [gauge(used, par)] : []),
    element('p', { className: 'verdict' }, winSummary(win)),
  );
}

function figure(name: string, ticks: number | undefined): HTMLElement {
  const value = ticks === undefined ? '–' : formatAir(ticks);
  return element(
    'div',
    {},
    element('dt', { className: 'caption' }, name),
    element('dd', {}, value),
  );
}

/** The three medals' bands, with a needle at the air used. The words beside it say the same. */
function gauge(used: number, par: number): HTMLElement {
  const [gold, silver] = [airFor('gold', par), airFor('silver', par)];
  // Each band gets a third, or gold would be a sliver.
  const edges = [Math.min(used, 2 * par - gold) - 1, gold, silver, Math.max(used, 1.5 * par) + 1];
  const band = edges.findIndex((edge) => used <= edge) - 1;
  const within = (used - edges[band]) / (edges[band + 1] - edges[band]);
  const needle = element('i');
  needle.style.left = `${((band + 0.05 + 0.9 * within) / 3) * 100}%`;
  return element(
    'div',
    { className: 'gauge', ariaHidden: 'true' },
    element('span', { className: 'gold' }, `Gold ≤ ${formatAir(gold)}`),
    element('span', { className: 'silver' }, `Silver ≤ ${formatAir(silver)}`),
    element('span', { className: 'bronze' }, 'Bronze'),
    needle,
  );
}
