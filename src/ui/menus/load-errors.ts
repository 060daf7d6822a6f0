import { button, element } from '../dom.ts';
import { todaysBoard, type BoardNavigation } from '../lockdown/board-list.ts';
import { CAMPAIGN_LEVELS, type ListedLevel, type OpenLevel } from './level-list.ts';
import { note, primary, row, showDialog } from './dialog.ts';
import { messageOf } from '../text-format.ts';

const MAX_QUOTE_CHARS = 40;

export function showUnknownLevel(
  typed: string,
  suggested: ListedLevel,
  openLevel: OpenLevel,
  chooseLevel: () => void,
): void {
  showUnknown(
    'level',
    typed,
    `An address takes a level’s name, its number from 1 to ${CAMPAIGN_LEVELS.length}, “daily”, or a signal such as “hard-orion”.`,
    button(`Play ${suggested.name}`, () => openLevel(suggested)),
    chooseLevel,
  );
}

export function showUnknownBoard(typed: string, go: BoardNavigation): void {
  showUnknown(
    'board',
    typed,
    'An address takes a board’s name, “daily”, or a day such as “daily-2026-12-25”.',
    button('Play today’s board', () => go.open(todaysBoard())),
    go.choose,
  );
}

function showUnknown(
  noun: 'level' | 'board',
  typed: string,
  advice: string,
  suggestion: HTMLButtonElement,
  choose: () => void,
): void {
  const quote = typed.length > MAX_QUOTE_CHARS ? `${typed.slice(0, MAX_QUOTE_CHARS)}…` : typed;
  showDialog(
    { kind: 'trouble', eyebrow: 'Nothing on that frequency', title: `No such ${noun}` },
    element('p', {}, `There is no ${noun} called “${quote}”.`),
    note(advice),
    row(primary(suggestion), button(`Choose a ${noun}`, choose)),
  );
}

export function showFailedLoad(
  { eyebrow, name }: Pick<ListedLevel, 'eyebrow' | 'name'>,
  error: unknown,
  tryAgain: () => void,
  chooseLevel: () => void,
): void {
  showDialog(
    { kind: 'trouble', eyebrow, title: `${name} did not load` },
    note(messageOf(error)),
    row(primary(button('Try again', tryAgain)), button('Choose a level', chooseLevel)),
  );
}

export function showUnknownDraft(chooseDraft: () => void): void {
  const choose = (): void => {
    dialog.close();
    chooseDraft();
  };
  const dialog = showDialog(
    { kind: 'trouble', eyebrow: 'Level editor', title: 'No such draft' },
    element('p', {}, 'This browser has no draft at that address.'),
    note(
      'A draft stays in the browser that made it. To pass a level on, use Share link in the editor.',
    ),
    row(primary(button('See your drafts', choose))),
  );
}
