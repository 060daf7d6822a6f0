import type { Level } from '../../../station/level-format.ts';
import { copy } from '../../../ui/clipboard.ts';
import { button, element } from '../../../ui/dom.ts';
import { note, primary, row, showDialog } from '../../../ui/menus/dialog.ts';
import { linkToLevel } from '../../../ui/share-link.ts';

export async function showLink(level: Level, closing: AbortSignal): Promise<void> {
  const value = await linkToLevel(level);
  if (closing.aborted) return;
  const field = element('input', { type: 'text', readOnly: true, value, ariaLabel: 'Link' });
  field.onfocus = (): void => field.select();
  const status = element('p', { role: 'status' });
  showDialog(
    { kind: 'share', eyebrow: 'Share', title: level.name },
    note(
      `The whole level is in the link’s ${value.length.toLocaleString('en')} characters. Nothing is uploaded.`,
    ),
    row(field, primary(button('Copy link', () => void copy(value, status, () => field.focus())))),
    status,
  );
}
