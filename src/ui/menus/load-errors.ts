import { button, element } from '../dom.ts';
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
  const quote = typed.length > MAX_QUOTE_CHARS ? `${typed.slice(0, MAX_QUOTE_CHARS)}…` : typed;
  showDialog(
    { kind: 'trouble', eyebrow: 'Nothing on that frequency', title: 'No such level' },
    element('p', {}, `There is no level called “${quote}”.`),
    note(
      `An address takes a level’s name, its number from 1 to ${CAMPAIGN_LEVELS.length}, “daily”, or a signal such as “hard-orion”.`,
    ),
    row(
      primary(button(`Play ${suggested.name}`, () => openLevel(suggested))),
      button('Choose a level', chooseLevel),
    ),
  );
}

export function showFailedLoad(
  level: ListedLevel,
  error: unknown,
  openLevel: OpenLevel,
  chooseLevel: () => void,
): void {
  showDialog(
    { kind: 'trouble', eyebrow: level.eyebrow, title: `${level.name} did not load` },
    note(messageOf(error)),
    row(
      primary(button('Try again', () => openLevel(level))),
      button('Choose a level', chooseLevel),
    ),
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
