import { byId, element } from '../dom.ts';
import { copyOfSketch } from '../art-canvas.ts';
import './phone-menu.css';
import { row, section, showDialog } from './dialog.ts';

/** What a small screen leaves out of the HUD: the log, the legend, and some of the menu's `entries`. */
export function showPhoneMenu(entries: readonly HTMLElement[]): void {
  const [eyebrow, title, log, tip] = ['eyebrow', 'title', 'log', 'coach'].map(
    (id) => byId(id).textContent,
  );
  const costs = [...byId('legend').children].map(copyOf);
  const ways = row(...entries);
  const dialog = showDialog(
    { kind: 'briefing', eyebrow, title },
    ...(log ? [element('p', { className: 'story' }, log)] : []),
    ...(tip ? [element('p', {}, tip)] : []),
    ...(costs.length > 0
      ? [section('Legend', element('ul', { className: 'legend' }, ...costs))]
      : []),
    ways,
  );
  // Before the entry acts, so that a dialog of its own hands the focus back to the HUD.
  ways.addEventListener('click', () => dialog.close(), { capture: true });
}

/** A clone of a canvas is blank until it is painted. */
function copyOf(entry: Element): Element {
  const copy = document.importNode(entry, true);
  const picture = entry.querySelector('canvas');
  if (picture) copy.querySelector('canvas')!.replaceWith(copyOfSketch(picture));
  return copy;
}
