import { button, element } from '../dom.ts';
import { CAMPAIGN_LEVELS, type ListedLevel, type OpenLevel } from './level-list.ts';
import { note, primary, row, showDialog } from './dialog.ts';
import { messageOf } from '../text-format.ts';

const LONGEST_QUOTE = 40;

export function showUnknownLevel(
  typed: string,
  onward: ListedLevel,
  travel: OpenLevel,
  chooseLevel: () => void,
): void {
  const quote = typed.length > LONGEST_QUOTE ? `${typed.slice(0, LONGEST_QUOTE)}…` : typed;
  showDialog(
    { kind: 'trouble', eyebrow: 'Nothing on that frequency', title: 'No such level' },
    element('p', {}, `There is no level called “${quote}”.`),
    note(
      `An address takes a level’s name, its number from 1 to ${CAMPAIGN_LEVELS.length}, “daily”, or a signal such as “hard-orion”.`,
    ),
    row(
      primary(button(`Play ${onward.name}`, () => travel(onward))),
      button('Choose a level', chooseLevel),
    ),
  );
}

export function showFailedLoad(
  destination: ListedLevel,
  error: unknown,
  travel: OpenLevel,
  chooseLevel: () => void,
): void {
  showDialog(
    { kind: 'trouble', eyebrow: destination.eyebrow, title: `${destination.name} did not load` },
    note(messageOf(error)),
    row(
      primary(button('Try again', () => travel(destination))),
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
