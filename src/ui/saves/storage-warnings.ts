import type { Hud } from '../hud/hud.ts';
import type { SaveStorage } from './save-storage.ts';

const REFUSED =
  'Storage is blocked or full, so progress is not being saved. Export it in Settings.';
const KEPT_ASIDE = 'A damaged or newer save was kept aside. Download it in Settings.';

/** Tells the player what is wrong with storage now, and once if it refuses later. */
export function watchStorage(locker: SaveStorage, hud: Hud): void {
  const troubles = [locker.keptAside().length > 0 && KEPT_ASIDE, locker.hasRefused && REFUSED];
  const notice = troubles.filter(Boolean).join(' ');
  if (notice) hud.warn(notice);
  locker.onRefusal = (): void => hud.warn(REFUSED);
}
