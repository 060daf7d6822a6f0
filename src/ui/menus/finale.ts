import { button, element } from '../dom.ts';
import { CAMPAIGN_LEVELS } from './level-list.ts';
import { note, primary, row, showDialog } from './dialog.ts';
import './finale.css';
import { finaleAnimation, crewList } from './finale-animation.ts';
import { badge } from './icons.ts';
import { scorecard } from './scorecard.ts';
import { medalCount, type Results } from './medal-count.ts';
import { scoreOf, type Win } from './win-summary.ts';

/** Shows the end of the story, and then the scores with `buttons` under them. */
export function showFinale(win: Win, results: Results, buttons: HTMLElement): HTMLDialogElement {
  const { level } = win;
  const scores = element('div', { className: 'page scores', hidden: true });
  scores.append(...campaignRecord(results), scorecard(scoreOf(win)), buttons);
  const showScores = (): void => {
    page.hidden = true;
    scores.hidden = false;
    buttons.querySelector('button')!.focus();
  };
  const page = element(
    'div',
    { className: 'page' },
    element('p', { className: 'story' }, level.ending ?? ''),
    crewList(level, results),
    row(primary(button('See your scores', showScores))),
  );
  return showDialog(
    { kind: 'finale', eyebrow: 'Lost Astronaut · The end', title: 'Lost no longer' },
    finaleAnimation(level),
    page,
    scores,
  );
}

function campaignRecord(results: Results): HTMLElement[] {
  const medals = CAMPAIGN_LEVELS.map(({ id }) => results.get(id)?.medal);
  const notGold = medals.filter((medal) => medal !== 'gold').length;
  const left =
    notGold === 0
      ? 'Every level is gold.'
      : `Gold still waits in ${notGold} of ${CAMPAIGN_LEVELS.length} levels.`;
  return [
    element('div', { className: 'medal-grid' }, ...medals.map(badge)),
    medalCount(results),
    note(`Thank you for playing. ${left}`),
  ];
}
