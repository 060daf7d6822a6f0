import { REVEAL_LEVEL } from '../../station/campaign.ts';
import { copy } from '../clipboard.ts';
import { button, byId, element } from '../dom.ts';
import {
  firstUnwon,
  levelAfter,
  randomSignal,
  CAMPAIGN_LEVELS,
  type ListedLevel,
  type OpenLevel,
} from './level-list.ts';
import { primary, row, showDialog } from './dialog.ts';
import { showFinale } from './finale.ts';
import { icon } from './icons.ts';
import { showRevealFirst } from './reveal.ts';
import { scorecard } from './scorecard.ts';
import type { Results } from './medal-count.ts';
import { scoreOf, shareLine, type Win } from './win-summary.ts';
import './win-screen.css';

/** The button that leads on from a win. `detail` follows the name where there is room. */
type NextStep = [name: string, to: ListedLevel, detail?: string];

/** Shows the scores after a win, or the finale after the campaign's last level. */
export function showWin(
  win: Win,
  results: Results,
  openLevel: OpenLevel,
  restart: () => void,
): HTMLDialogElement {
  const { destination } = win;
  const [name, next, detail] = nextStep(destination, results);
  const goOn = (): void => openLevel(next);
  const buttons = row(
    primary(button(detail ? `${name}: ${detail}` : name, goOn)),
    button('Try again', restart),
  );
  const following = CAMPAIGN_LEVELS.at(destination.number ?? Infinity);
  if (following?.isSideTrip)
    buttons.append(button(`Side trip: ${following.name}`, () => openLevel(following)));
  // The HUD gets the same button, so that the player can still go on after closing the dialog.
  const nextButton = Object.assign(button(name, goOn), {
    id: 'onward',
    className: 'button primary',
  });
  nextButton.append(icon('play'));
  byId('actions').prepend(nextButton);
  const isLast = destination.number === CAMPAIGN_LEVELS.length;
  const dialog = isLast ? showFinale(win, results, buttons) : showCard(win, buttons);
  dialog.addEventListener('close', () => nextButton.focus());
  return dialog;
}

/** Removes the win dialog and the HUD's button for the next level, once the level is left. */
export function closeWinScreen(): void {
  document.querySelector<HTMLDialogElement>('dialog.win, dialog.finale, dialog.trial')?.close();
  const nextButton = document.getElementById('onward');
  if (nextButton === document.activeElement) byId('stage').focus();
  nextButton?.remove();
}

function showCard(win: Win, buttons: HTMLElement): HTMLDialogElement {
  const { destination, level, result } = win;
  const isReveal = destination.id === REVEAL_LEVEL;
  const dialog = showDialog(
    { kind: 'win', eyebrow: `${destination.eyebrow} · ${level.name}`, title: 'Pod away' },
    scorecard(scoreOf(win)),
    ...(level.ending && !isReveal ? [element('p', { className: 'story' }, level.ending)] : []),
    ...(destination.signal && result ? [copyResultRow(shareLine(win, result))] : []),
    buttons,
  );
  if (isReveal) showRevealFirst(dialog, level.ending ?? '');
  return dialog;
}

function nextStep(from: ListedLevel, results: Results): NextStep {
  const { signal } = from;
  if (signal)
    return ['Next signal', randomSignal(signal.kind === 'endless' ? signal.difficulty : 'medium')];
  const next = levelAfter(from);
  if (next) return ['Next level', next];
  const unfinished =
    firstUnwon(results) ?? CAMPAIGN_LEVELS.find(({ id }) => results.get(id)?.medal !== 'gold');
  return unfinished
    ? [`Play level ${unfinished.number}`, unfinished, unfinished.name]
    : ['Play a new station', randomSignal('hard')];
}

export function copyResultRow(line: string): HTMLElement {
  const text = element('p', { className: 'line' }, line);
  const status = element('p', { role: 'status', className: 'note' });
  const select = (): void => getSelection()?.selectAllChildren(text);
  return element(
    'div',
    { className: 'copy-result' },
    text,
    button('Copy result', () => void copy(line, status, select)),
    status,
  );
}
