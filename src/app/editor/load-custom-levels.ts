import { CODE_TIMEOUT_SECONDS, withTimeout } from '../../ui/timeout.ts';
import type { EditorServices } from './editor-services.ts';
import type { CustomLevels } from './custom-levels.ts';

const UNLOADED = 'The level editor could not be loaded. Reload the page to try again.';

/** `isOvertaken` tells whether the player has since asked for something else. */
type Errand = (customLevels: CustomLevels, isOvertaken: () => boolean) => void | Promise<void>;

/** Does something in the workshop, which is loaded the first time. */
export type WithCustomLevels = (errand: Errand) => Promise<void>;

export function lazyCustomLevels(services: EditorServices): WithCustomLevels {
  let customLevels: CustomLevels | undefined;
  let latest: Errand | undefined;
  return async (errand) => {
    latest = errand;
    const nextChoice = services.nextChoice();
    const isOvertaken = (): boolean => errand !== latest || nextChoice.aborted;
    const code = withTimeout(
      import('./custom-levels.ts'),
      CODE_TIMEOUT_SECONDS,
      'The level editor',
    );
    const loading = Promise.all([code, services.prepare()]);
    const loaded = await loading.catch(() => undefined);
    if (isOvertaken()) return;
    if (loaded) await errand((customLevels ??= new loaded[0].CustomLevels(services)), isOvertaken);
    else services.hud.warn(UNLOADED);
  };
}
