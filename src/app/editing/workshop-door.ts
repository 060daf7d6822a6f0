import type { Harbour } from './harbour.ts';
import type { Workshop } from './workshop.ts';

const UNLOADED = 'The level editor could not be loaded. Reload the page to try again.';

/** Does something in the workshop, which is loaded the first time. */
export type WorkshopDoor = (use: (workshop: Workshop) => void | Promise<void>) => Promise<void>;

/** `prepare` is whatever must be done before a station can be drawn. */
export function workshopDoor(harbour: Harbour, prepare: () => Promise<unknown>): WorkshopDoor {
  let workshop: Workshop | undefined;
  return async (use) => {
    const loaded = await Promise.all([import('./workshop.ts'), prepare()]).catch(() => undefined);
    if (loaded) await use((workshop ??= new loaded[0].Workshop(harbour)));
    else harbour.hud.warn(UNLOADED);
  };
}
