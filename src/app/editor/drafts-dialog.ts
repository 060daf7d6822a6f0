import type { Level } from '../../station/level-format.ts';
import { sizeOf } from '../../tools/editor/draft/deck-maps.ts';
import { button, element } from '../../ui/dom.ts';
import { note, primary, row, section, showDialog } from '../../ui/menus/dialog.ts';
import { keptAsideSection } from '../../ui/menus/export-import.ts';
import { messageOf } from '../../ui/text-format.ts';
import type { Drafts, StoredDraft } from '../../ui/saves/drafts.ts';
import './drafts-dialog.css';
import { FixableLevelError } from './read-level-file.ts';

interface DraftsDialogActions {
  readonly fresh: () => void;
  readonly freshBoard: () => void;
  /** Copies the level that is open. It is undefined if none is. */
  readonly copy: (() => void) | undefined;
  readonly files: (files: File[]) => void;
  readonly draft: (kept: StoredDraft) => void;
}

const ACCEPTED = '.json,.map,.tmx,.tmj,.tsx,.tsj,.csv,.tsv,.txt';

const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/**
 * Shows the dialog that opens a new level, a copy, a file or a draft. The open draft, `openKey`,
 * cannot be deleted.
 */
export function showDrafts(
  drafts: Drafts,
  openKey: string | undefined,
  open: DraftsDialogActions,
): void {
  const picker = element('input', { type: 'file', accept: ACCEPTED, multiple: true, hidden: true });
  picker.onchange = (): void => {
    if (picker.files?.length) open.files([...picker.files]);
    // Without this, choosing the same file again after fixing it would fire no `change` event.
    picker.value = '';
  };
  const entries = drafts.all().map((kept) =>
    draftRow(kept, kept.key === openKey, {
      open: () => open.draft(kept),
      remove: () => drafts.store.remove([kept.key]),
    }),
  );
  const where = drafts.store.hasRefused
    ? 'This browser’s storage is blocked or full, so drafts last only until the page closes. Save a file to keep one.'
    : 'Every level that you change is kept in this browser as a draft of its own.';
  showDialog(
    { kind: 'drafts', eyebrow: 'Build a level', title: 'Level editor' },
    row(
      primary(button('New level', open.fresh)),
      button('New board', open.freshBoard),
      ...(open.copy ? [button('Copy this level', open.copy)] : []),
      button('Open a file', () => picker.click()),
      picker,
    ),
    note(
      'A file is a level’s .json, a Tiled map with its tilesets, a CSV or text grid, or a Moving AI .map. You can also drop one anywhere on the page.',
    ),
    section('Drafts', ...entries, note(where)),
    ...keptAsideSection(drafts.store),
  );
}

/**
 * Delete turns into Keep, and the button that confirms appears beside it. So no press made twice in one
 * place deletes, whether by mouse, finger or key, and however slowly.
 */
function draftRow(
  { level, savedAt }: StoredDraft,
  isOpen: boolean,
  { open, remove }: { open: () => void; remove: () => void },
): HTMLElement {
  const { width, height } = sizeOf(level);
  const name = level.name || 'Unnamed';
  const facts = `${level.pieces ? 'Lockdown · ' : ''}${width} × ${height} · ${isOpen ? 'Open now' : DATE_FORMAT.format(savedAt)}`;
  const card = button('', open);
  card.append(element('b', {}, name), element('small', {}, facts));
  const confirm = button('Delete for good', () => {
    remove();
    // The row keeps its place and height, or the next would slide under a second click.
    const gone = element('p', { className: 'note', tabIndex: -1 }, `Deleted ${name}.`);
    made.style.minHeight = `${made.offsetHeight}px`;
    made.replaceChildren(gone);
    gone.focus({ preventScroll: true });
  });
  confirm.classList.add('bad');
  confirm.hidden = true;
  const requestReview = button('Delete', () => {
    confirm.hidden = !confirm.hidden;
    requestReview.textContent = confirm.hidden ? 'Delete' : 'Keep';
  });
  requestReview.disabled = isOpen;
  const made = element('div', { className: 'draft' }, card, confirm, requestReview);
  return made;
}

/** Says why a file or a link was refused. */
export function showOpenError(
  what: string,
  error: unknown,
  openInEditor: (level: Level) => void,
): void {
  const ways =
    error instanceof FixableLevelError
      ? [button('Mend it in the editor', () => openInEditor(error.level))]
      : [];
  const dialog = showDialog(
    { kind: 'trouble', eyebrow: 'Nothing was changed', title: `${what} did not open` },
    element('p', { className: 'bad' }, messageOf(error)),
    row(primary(button('OK', () => dialog.close())), ...ways),
  );
}
