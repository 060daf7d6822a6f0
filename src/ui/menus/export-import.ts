import { button, element } from '../dom.ts';
import { download } from '../download.ts';
import { readSaveFile } from '../saves/save-format.ts';
import type { SaveStorage } from '../saves/save-storage.ts';
import type { Merged, Saves } from '../saves/saves.ts';
import { findLevel, type ListedLevel, type OpenLevel } from './level-list.ts';
import { note, row, section } from './dialog.ts';
import { counted, messageOf } from '../text-format.ts';

/** What an import needs from the game round the menu. */
export interface ImportHost {
  /** `runs` are the IDs of the levels whose runs were imported. Returns whether `place` was opened. */
  showImported(place: ListedLevel | undefined, runs: readonly string[]): boolean;
  readonly travel: OpenLevel;
}

export function exportButton(saves: Saves): HTMLButtonElement {
  return button('Export progress', () => download('lost-astronaut-save.json', saves.export()));
}

/** Export and import. A `dropped` file is imported at once. */
export function progressSection(
  saves: Saves,
  host: ImportHost,
  onImport: () => void,
  dropped?: File,
): HTMLElement {
  const storageNote = (): string =>
    saves.store.hasRefused
      ? 'This browser’s storage is blocked or full, so new progress lasts only until the page closes. Export it to keep it.'
      : 'Saved in this browser as you play. The file also holds your level editor drafts. An import never replaces a better result or a draft.';
  const where = note(storageNote());
  const status = element('p', { role: 'status' });
  const goToLevel = element('div');

  const importFile = async (file: File): Promise<void> => {
    goToLevel.replaceChildren();
    try {
      const save = await readSaveFile(file);
      const merged = saves.merge(save);
      const place = findLevel(save.place ?? '');
      const hasOpened = host.showImported(place, merged.runs);
      const opened = place && hasOpened ? ` You are now at ${place.name}.` : '';
      if (place && !hasOpened)
        goToLevel.append(button(`Go to ${place.name}`, () => host.travel(place)));
      status.className = 'good';
      status.textContent = `Imported ${file.name}: ${summaryOf(merged)}${opened}`;
      where.textContent = storageNote();
      onImport();
    } catch (error) {
      status.className = 'bad';
      status.textContent = `${file.name} was not imported: ${messageOf(error)}`;
    }
    status.scrollIntoView({ block: 'nearest' });
  };
  const picker = element('input', { type: 'file', accept: '.json,application/json', hidden: true });
  picker.onchange = (): void => {
    const file = picker.files?.[0];
    if (file) void importFile(file);
    // Without this, choosing the same file again after mending it would fire no change event.
    picker.value = '';
  };
  if (dropped) void importFile(dropped);

  return section(
    'Progress',
    where,
    row(
      exportButton(saves),
      button('Import progress', () => picker.click()),
      picker,
    ),
    status,
    goToLevel,
  );
}

function summaryOf({ results, runs, olderRuns, layouts, drafts }: Merged): string {
  const taken = [
    counted(results, 'new or better result'),
    runs.length > 0 && counted(runs.length, 'unfinished run'),
    layouts > 0 && counted(layouts, 'Lockdown layout'),
    drafts > 0 && `${counted(drafts, 'draft')} for the level editor`,
  ];
  const left =
    olderRuns > 0
      ? ` This browser has later moves for ${counted(olderRuns, 'run')}, and keeps them.`
      : '';
  return `${taken.filter(Boolean).join(', ')}.${left}`;
}

/** What could not be read, if anything. It can be deleted only once the player has a copy. */
export function keptAsideSection(store: Pick<SaveStorage, 'keptAside' | 'erase'>): HTMLElement[] {
  const entries = store.keptAside();
  if (entries.length === 0) return [];
  const discard = button('Delete it', () => {
    for (const [key] of entries) store.erase(key);
    node.remove();
  });
  discard.disabled = true;
  const copy = button('Download it', () => {
    download(
      'lost-astronaut-kept-aside.json',
      JSON.stringify(Object.fromEntries(entries), null, 2),
    );
    discard.disabled = false;
  });
  const node = section(
    'Kept aside',
    note(
      'Some saved progress is damaged, or comes from a newer version of the game. It is untouched, and new progress is saved beside it.',
    ),
    row(copy, discard),
  );
  return [node];
}
