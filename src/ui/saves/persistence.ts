import type { Saves } from './saves.ts';

/** An entry under this name records that the player has been told. */
const OFFERED = 'backup-offered';

/**
 * A browser may clear a site's storage: Safari does after seven days without a visit. This asks it not
 * to, once there is progress to keep. Asking sooner would greet Firefox's players with a prompt.
 */
export class Persistence {
  private status: 'unasked' | 'asking' | 'granted' | 'refused' = 'unasked';

  constructor(private readonly saves: Saves) {
    const ask = (): void => void this.ask();
    saves.store.onPut = saves.drafts.store.onPut = ask;
    ask();
  }

  /** True once only, and only if the browser has refused: the player should then be told. */
  takeWarning(): boolean {
    const { store } = this.saves;
    if (this.status !== 'refused' || store.hasRefused || store.entries(OFFERED).size > 0)
      return false;
    store.put(OFFERED, {});
    return true;
  }

  private async ask(): Promise<void> {
    if (this.status !== 'unasked' || !this.saves.hasProgress) return;
    this.status = 'asking';
    // Plain HTTP has no storage manager.
    const isGranted = await navigator.storage?.persist().catch(() => false);
    this.status = isGranted ? 'granted' : 'refused';
  }
}
