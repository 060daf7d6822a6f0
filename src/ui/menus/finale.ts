import { button, element } from '../dom.ts';
import { STOPS } from './destination.ts';
import { note, primary, row, showDialog } from './dialog.ts';
import './finale.css';
import { homecoming, rollCall } from './homecoming.ts';
import { badge } from './icons.ts';
import { scorecard } from './scorecard.ts';
import { tally, type Results } from './tally.ts';
import type { Win } from './verdict.ts';

/** The end of the story, and after it the scores, with the `ways` on from there. */
export function showFinale(win: Win, results: Results, ways: HTMLElement): HTMLDialogElement {
  const { level } = win;
  const scores = element('div', { className: 'page scores', hidden: true });
  scores.append(...recordOf(results), scorecard(win), ways);
  const turnPage = (): void => {
    page.hidden = true;
    scores.hidden = false;
    ways.querySelector('button')!.focus();
  };
  const page = element(
    'div',
    { className: 'page' },
    element('p', { className: 'story' }, level.ending ?? ''),
    rollCall(level, results),
    row(primary(button('See your scores', turnPage))),
  );
  return showDialog(
    { kind: 'finale', eyebrow: 'Lost Astronaut · The end', title: 'Lost no longer' },
    homecoming(level),
    page,
    scores,
  );
}

function recordOf(results: Results): HTMLElement[] {
  const medals = STOPS.map(({ id }) => results.get(id)?.medal);
  const short = medals.filter((medal) => medal !== 'gold').length;
  const left =
    short === 0
      ? 'Every level is gold.'
      : `Gold still waits in ${short} of ${STOPS.length} levels.`;
  return [
    element('div', { className: 'constellation' }, ...medals.map(badge)),
    tally(results),
    note(`Thank you for playing. ${left}`),
  ];
}
