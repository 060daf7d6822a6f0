import { button, byId, element } from '../../../ui/dom.ts';
import { primary, row, showDialog } from '../../../ui/menus/dialog.ts';
import './update-notice.css';

/** Offers the new version without taking the focus. `update` says whether it went ahead. */
export function showUpdateNotice(
  lostByReload: () => string | undefined,
  update: () => Promise<boolean>,
): void {
  const status = element('p', { role: 'status' });
  const accept = async (): Promise<void> => {
    status.textContent = (await update()) ? 'Updating…' : 'Close the game’s other tabs first.';
  };
  const ask = (): void => {
    const loss = lostByReload();
    if (loss) confirmLoss(loss, () => void accept());
    else void accept();
  };
  const notice = element(
    'div',
    { id: 'update' },
    status,
    button('Update', ask),
    button('Later', () => notice.remove()),
  );
  document.getElementById(notice.id)?.remove();
  byId('frame').append(notice);
  // A live region is read out only for what changes after it is on the page.
  requestAnimationFrame(() => (status.textContent = 'A new version is ready.'));
}

function confirmLoss(loss: string, accept: () => void): void {
  const dialog = showDialog(
    { kind: 'trouble', eyebrow: 'A new version is ready', title: 'Update now?' },
    element('p', {}, `Updating reloads the page, which loses ${loss}.`),
    row(
      primary(button('Keep playing', () => dialog.close())),
      button('Update anyway', () => {
        dialog.close();
        accept();
      }),
    ),
  );
}
