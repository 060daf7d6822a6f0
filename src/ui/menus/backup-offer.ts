import { button, element } from '../dom.ts';
import type { Persistence } from '../saves/persistence.ts';
import type { Saves } from '../saves/saves.ts';
import './backup-offer.css';
import { note } from './dialog.ts';
import { exportButton } from './export-import.ts';

/** Chromium's event for a page that can be installed. Other browsers install from their own menus. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Offers to install the game or export the progress, once, where the browser may clear its storage. */
export class BackupOffer {
  private installPrompt: InstallPrompt | undefined;

  constructor(
    private readonly saves: Saves,
    private readonly persistence: Persistence,
  ) {
    addEventListener('beforeinstallprompt', (event) => {
      this.installPrompt = event as InstallPrompt;
    });
  }

  /** Adds the offer to the end of a dialog that marks a pause in play, if it is due. */
  addTo(dialog: HTMLDialogElement): void {
    const isInstalled = matchMedia('(display-mode: standalone)').matches;
    if (isInstalled || !this.persistence.takeWarning()) return;
    const { installPrompt } = this;
    const install = button('Install', () => {
      // The browser's prompt can be shown only once.
      install.remove();
      void installPrompt?.prompt();
    });
    // On iOS an installed game has storage of its own, so the progress gets there by a file.
    const advice = installPrompt
      ? 'To keep it, install the game or export it.'
      : 'To keep it, export it, or install the game from the browser’s menu and import it there.';
    dialog.firstElementChild!.append(
      element(
        'div',
        { className: 'backup-offer' },
        note(`This browser may clear your progress if you stay away. ${advice}`),
        ...(installPrompt ? [install] : []),
        exportButton(this.saves),
      ),
    );
  }
}
