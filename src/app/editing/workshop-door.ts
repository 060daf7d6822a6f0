import { CODE_TIMEOUT_SECONDS, withTimeout } from '../../ui/timeout.ts';
import type { Harbour } from './harbour.ts';
import type { Workshop } from './workshop.ts';

const UNLOADED = 'The level editor could not be loaded. Reload the page to try again.';

/** `isOvertaken` tells whether the player has since asked for something else. */
type Errand = (workshop: Workshop, isOvertaken: () => boolean) => void | Promise<void>;

/** Does something in the workshop, which is loaded the first time. */
export type WorkshopDoor = (errand: Errand) => Promise<void>;

export function workshopDoor(harbour: Harbour): WorkshopDoor {
  let workshop: Workshop | undefined;
  let latest: Errand | undefined;
  return async (errand) => {
    latest = errand;
    const nextChoice = harbour.nextChoice();
    const isOvertaken = (): boolean => errand !== latest || nextChoice.aborted;
    const code = withTimeout(import('./workshop.ts'), CODE_TIMEOUT_SECONDS, 'The level editor');
    const loading = Promise.all([code, harbour.prepare()]);
    const loaded = await loading.catch(() => undefined);
    if (isOvertaken()) return;
    if (loaded) await errand((workshop ??= new loaded[0].Workshop(harbour)), isOvertaken);
    else harbour.hud.warn(UNLOADED);
  };
}
