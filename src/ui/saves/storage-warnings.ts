import type { Hud } from '../hud/hud.ts';
import type { SaveStorage } from './save-storage.ts';

const REFUSED =
  'Storage is blocked or full, so progress is not being saved. Export it in Settings.';
const KEPT_ASIDE = 'A damaged or newer save was kept aside. Download it in Settings.';

/** Tells the player what is wrong with storage now, and once if it refuses later. */
export function watchStorage(store: SaveStorage, hud: Hud): void {
  const warnings = [store.keptAside().length > 0 && KEPT_ASIDE, store.hasRefused && REFUSED];
  const notice = warnings.filter(Boolean).join(' ');
  if (notice) hud.warn(notice);
  store.onRefusal = (): void => hud.warn(REFUSED);
}
