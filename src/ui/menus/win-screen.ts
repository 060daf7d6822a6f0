import { copy } from '../clipboard.ts';
import { button, byId, element } from '../dom.ts';
import {
  firstUnwon,
  randomSignal,
  CAMPAIGN_LEVELS,
  type ListedLevel,
  type OpenLevel,
} from './level-list.ts';
import { primary, row, showDialog } from './dialog.ts';
import { showFinale } from './finale.ts';
import { icon } from './icons.ts';
import { scorecard } from './scorecard.ts';
import type { Results } from './medal-count.ts';
import { shareLine, type Win } from './win-summary.ts';
import './win-screen.css';

/** `detail` follows the name where there is room. */
type WayOn = [name: string, to: ListedLevel, detail?: string];

export function showWin(
  win: Win,
  results: Results,
  travel: OpenLevel,
  again: () => void,
): HTMLDialogElement {
  const { destination } = win;
  const [name, next, detail] = wayOn(destination, results);
  const goOn = (): void => travel(next);
  const ways = row(
    primary(button(detail ? `${name}: ${detail}` : name, goOn)),
    button('Try again', again),
  );
  // Among the actions too, so that closing the dialog leaves a way on.
  const onward = Object.assign(button(name, goOn), { id: 'onward', className: 'button primary' });
  onward.append(icon('play'));
  byId('actions').prepend(onward);
  const isLast = destination.number === CAMPAIGN_LEVELS.length;
  const dialog = isLast ? showFinale(win, results, ways) : showCard(win, ways);
  dialog.addEventListener('close', () => onward.focus());
  return dialog;
}

/** Takes away the scores and the way on, once the level is left. */
export function withdrawWin(): void {
  document.querySelector<HTMLDialogElement>('dialog.win, dialog.finale, dialog.trial')?.close();
  const onward = document.getElementById('onward');
  if (onward === document.activeElement) byId('stage').focus();
  onward?.remove();
}

function showCard(win: Win, ways: HTMLElement): HTMLDialogElement {
  const { destination, level, result } = win;
  return showDialog(
    { kind: 'win', eyebrow: `${destination.eyebrow} · ${level.name}`, title: 'Pod away' },
    scorecard(win),
    ...(level.ending ? [element('p', { className: 'story' }, level.ending)] : []),
    ...(destination.signal && result ? [copier(shareLine(win, result))] : []),
    ways,
  );
}

function wayOn({ number, signal }: ListedLevel, results: Results): WayOn {
  if (signal)
    return ['Next signal', randomSignal(signal.kind === 'endless' ? signal.difficulty : 'medium')];
  const next = CAMPAIGN_LEVELS.at(number ?? CAMPAIGN_LEVELS.length);
  if (next) return ['Next level', next];
  const unfinished =
    firstUnwon(results) ?? CAMPAIGN_LEVELS.find(({ id }) => results.get(id)?.medal !== 'gold');
  return unfinished
    ? [`Play level ${unfinished.number}`, unfinished, unfinished.name]
    : ['Play a new station', randomSignal('hard')];
}

function copier(line: string): HTMLElement {
  const text = element('p', { className: 'line' }, line);
  const status = element('p', { role: 'status', className: 'note' });
  const select = (): void => getSelection()?.selectAllChildren(text);
  return element(
    'div',
    { className: 'copier' },
    text,
    button('Copy result', () => void copy(line, status, select)),
    status,
  );
}
