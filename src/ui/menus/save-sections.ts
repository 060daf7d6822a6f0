import { button, element } from '../dom.ts';
import { download } from '../download.ts';
import { readSaveFile } from '../saves/format.ts';
import type { Locker } from '../saves/locker.ts';
import type { Saves } from '../saves/saves.ts';
import { note, row, section } from './dialog.ts';
import { messageOf } from './words.ts';

/** Export and import. */
export function progressSection(saves: Saves, onImport: () => void): HTMLElement {
  const whereKept = (): string =>
    saves.locker.hasRefused
      ? 'This browser’s storage is blocked or full, so new progress lasts only until the page closes. Export it to keep it.'
      : 'Saved in this browser as you play. The file also holds your level editor drafts. An import never replaces a better result or a draft.';
  const where = note(whereKept());
  const status = element('p', { role: 'status' });

  const take = async (file: File): Promise<void> => {
    try {
      const save = await readSaveFile(file);
      const count = saves.merge(save);
      const drafts = save.drafts.length > 0 ? ' Its drafts are in the level editor.' : '';
      status.className = 'good';
      status.textContent = `Imported ${file.name}: ${count || 'no'} new or better ${count === 1 ? 'result' : 'results'}.${drafts}`;
      where.textContent = whereKept();
      onImport();
    } catch (error) {
      status.className = 'bad';
      status.textContent = `${file.name} was not imported: ${messageOf(error)}`;
    }
  };
  const picker = element('input', { type: 'file', accept: '.json,application/json', hidden: true });
  picker.onchange = (): void => {
    const file = picker.files?.[0];
    if (file) void take(file);
    // Or the same file, once mended, would raise no change.
    picker.value = '';
  };

  return section(
    'Progress',
    where,
    row(
      button('Export progress', () => download('lost-astronaut-save.json', saves.export())),
      button('Import progress', () => picker.click()),
      picker,
    ),
    status,
  );
}

/** What could not be read, if anything. It can be deleted only once the player has a copy. */
export function keptAsideSection(locker: Pick<Locker, 'keptAside' | 'erase'>): HTMLElement[] {
  const entries = locker.keptAside();
  if (entries.length === 0) return [];
  const discard = button('Delete it', () => {
    for (const [key] of entries) locker.erase(key);
    made.remove();
  });
  discard.disabled = true;
  const copy = button('Download it', () => {
    download(
      'lost-astronaut-kept-aside.json',
      JSON.stringify(Object.fromEntries(entries), null, 2),
    );
    discard.disabled = false;
  });
  const made = section(
    'Kept aside',
    note(
      'Some saved progress is damaged, or comes from a newer version of the game. It is untouched, and new progress is saved beside it.',
    ),
    row(copy, discard),
  );
  return [made];
}
