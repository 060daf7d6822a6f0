import { byId, element } from '../dom.ts';
import { copyArtCanvas } from '../art-canvas.ts';
import './phone-menu.css';
import { row, section, showDialog } from './dialog.ts';

/** What a small screen leaves out of the HUD: the log, the legend, and some of the menu's `entries`. */
export function showPhoneMenu(entries: readonly HTMLElement[]): void {
  const [eyebrow, title, log, tip] = ['eyebrow', 'title', 'log', 'tip'].map(
    (id) => byId(id).textContent,
  );
  const costs = [...byId('legend').children].map(copyOf);
  const buttons = row(...entries);
  const dialog = showDialog(
    { kind: 'briefing', eyebrow, title },
    ...(log ? [element('p', { className: 'story' }, log)] : []),
    ...(tip ? [element('p', {}, tip)] : []),
    ...(costs.length > 0
      ? [section('Legend', element('ul', { className: 'legend' }, ...costs))]
      : []),
    buttons,
  );
  // Close before the entry acts, so that any dialog that it opens later returns the focus to the
  // HUD.
  buttons.addEventListener('click', () => dialog.close(), { capture: true });
}

/** A clone of a canvas is blank until it is painted. */
function copyOf(entry: Element): Element {
  const copy = document.importNode(entry, true);
  const canvas = entry.querySelector('canvas');
  if (canvas) copy.querySelector('canvas')!.replaceWith(copyArtCanvas(canvas));
  return copy;
}
