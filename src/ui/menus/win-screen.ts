import { button, byId, element } from '../dom.ts';
import { firstUnwon, randomSignal, STOPS, type Destination, type Travel } from './destination.ts';
import { note, primary, row, showDialog } from './dialog.ts';
import './finale.css';
import { badge } from './icons.ts';
import { scorecard } from './scorecard.ts';
import { tally, type Results } from './tally.ts';
import { shareLine, type Win } from './verdict.ts';
import './win-screen.css';

export function showWin(win: Win, results: Results, travel: Travel, again: () => void): void {
  const { destination, level, result } = win;
  const isFinale = destination.number === STOPS.length;
  const [name, next] = wayOn(destination, results);
  const goOn = (): HTMLButtonElement => primary(button(name, () => travel(next)));
  const story = level.ending ? [element('p', { className: 'story' }, level.ending)] : [];
  showDialog(
    isFinale
      ? { kind: 'finale', eyebrow: 'Lost Astronaut · The end', title: 'Lost no longer' }
      : { kind: 'win', eyebrow: `${destination.eyebrow} · ${level.name}`, title: 'Pod away' },
    ...(isFinale
      ? [...story, ...campaignRecord(results), scorecard(win)]
      : [scorecard(win), ...story]),
    ...(destination.signal && result ? [copier(shareLine(win, result))] : []),
    row(goOn(), button('Try again', again)),
  );
  // Behind the dialog, so that closing it leaves a way on.
  byId('frame').append(Object.assign(goOn(), { id: 'onward', autofocus: false }));
}

/** Takes away the way on, once the level is left. */
export function withdrawWin(): void {
  document.getElementById('onward')?.remove();
}

function wayOn({ number, signal }: Destination, results: Results): [name: string, to: Destination] {
  if (signal)
    return ['Next signal', randomSignal(signal.kind === 'endless' ? signal.difficulty : 'medium')];
  const next = STOPS.at(number ?? STOPS.length);
  if (next) return ['Next level', next];
  const unfinished =
    firstUnwon(results) ?? STOPS.find(({ id }) => results.get(id)?.medal !== 'gold');
  return unfinished
    ? [`Return to ${unfinished.name}`, unfinished]
    : ['Find a signal', randomSignal('hard')];
}

function campaignRecord(results: Results): HTMLElement[] {
  const medals = STOPS.map(({ id }) => results.get(id)?.medal);
  const short = medals.filter((medal) => medal !== 'gold').length;
  return [
    element('div', { className: 'constellation' }, ...medals.map(badge)),
    tally(results),
    note(
      `Thank you for playing. ${short === 0 ? 'Every level is gold.' : `Gold still waits in ${short} of ${STOPS.length} levels.`}`,
    ),
  ];
}

function copier(line: string): HTMLElement {
  const text = element('p', { className: 'line' }, line);
  const status = element('p', { role: 'status', className: 'note' });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(line);
      status.textContent = 'Copied.';
    } catch {
      getSelection()?.selectAllChildren(text);
      status.textContent = 'The clipboard refused. The line is selected for you to copy.';
    }
  };
  return element(
    'div',
    { className: 'copier' },
    text,
    button('Copy result', () => void copy()),
    status,
  );
}
