import { button, byId, element } from '../../../ui/dom.ts';
import './update-notice.css';

/** Offers the new version without taking the focus. `update` says whether it went ahead. */
export function showUpdateNotice(update: () => Promise<boolean>): void {
  const words = element('p', { role: 'status' });
  const accept = async (): Promise<void> => {
    words.textContent = (await update()) ? 'Updating…' : 'Close the game’s other tabs first.';
  };
  const notice = element(
    'div',
    { id: 'update' },
    words,
    button('Update', () => void accept()),
    button('Later', () => notice.remove()),
  );
  document.getElementById(notice.id)?.remove();
  byId('frame').append(notice);
  // A live region is read out only for what changes after it is on the page.
  requestAnimationFrame(() => (words.textContent = 'A new version is ready.'));
}
