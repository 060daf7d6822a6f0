import type { Level } from '../../station/level.ts';
import { sizeOf } from '../../overlay/editor/draft/sheets.ts';
import { button, element } from '../../ui/dom.ts';
import { note, primary, row, section, showDialog } from '../../ui/menus/dialog.ts';
import { keptAsideSection } from '../../ui/menus/save-sections.ts';
import { messageOf } from '../../ui/menus/words.ts';
import type { Drafts, KeptDraft } from '../../ui/saves/drafts.ts';
import './dialogs.css';
import { Mendable } from './read-level-file.ts';

export interface Openings {
  readonly fresh: () => void;
  /** Of the level that is open, if one is. */
  readonly copy: (() => void) | undefined;
  readonly file: (file: File) => void;
  readonly draft: (kept: KeptDraft) => void;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The ways into the editor. The draft that is `openKey` cannot be deleted from under it. */
export function showDrafts(drafts: Drafts, openKey: string | undefined, open: Openings): void {
  const picker = element('input', { type: 'file', accept: '.json,.map', hidden: true });
  picker.onchange = (): void => {
    const file = picker.files?.[0];
    if (file) open.file(file);
    // Or the same file, once mended, would raise no change.
    picker.value = '';
  };
  const entry = (kept: KeptDraft): HTMLElement => {
    const { width, height } = sizeOf(kept.level);
    const isOpen = kept.key === openKey;
    const facts = `${width} × ${height} · ${isOpen ? 'Open now' : WHEN.format(kept.savedAt)}`;
    const card = button('', () => open.draft(kept));
    card.append(element('b', {}, kept.level.name || 'Unnamed'), element('small', {}, facts));
    const discard = button('Delete', () => {
      if (discard.classList.toggle('bad')) return void (discard.textContent = 'For good?');
      drafts.shelf.remove([kept.key]);
      made.remove();
    });
    discard.disabled = isOpen;
    const made = element('div', { className: 'draft' }, card, discard);
    return made;
  };
  const entries = drafts.all().map(entry);
  const where = drafts.shelf.hasRefused
    ? 'This browser’s storage is blocked or full, so drafts last only until the page closes. Save a file to keep one.'
    : 'Every level that you change is kept in this browser as a draft of its own.';
  showDialog(
    { kind: 'drafts', eyebrow: 'Build a level', title: 'Level editor' },
    row(
      primary(button('New level', open.fresh)),
      ...(open.copy ? [button('Copy this level', open.copy)] : []),
      button('Open a file', () => picker.click()),
      picker,
    ),
    note(
      'A file is a level’s .json or a Moving AI .map. You can also drop one anywhere on the page.',
    ),
    section('Drafts', ...entries, note(where)),
    ...keptAsideSection(drafts.shelf),
  );
}

/** Says why a file or a link was refused. */
export function showRefusal(what: string, error: unknown, mend: (level: Level) => void): void {
  const ways =
    error instanceof Mendable ? [button('Mend it in the editor', () => mend(error.level))] : [];
  const dialog = showDialog(
    { kind: 'trouble', eyebrow: 'Nothing was changed', title: `${what} did not open` },
    element('p', { className: 'bad' }, messageOf(error)),
    row(primary(button('OK', () => dialog.close())), ...ways),
  );
}
