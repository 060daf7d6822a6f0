import { CODE_TIMEOUT_SECONDS, withTimeout } from '../../ui/timeout.ts';
import type { EditorServices } from './editor-services.ts';
import type { CustomLevels } from './custom-levels.ts';

const LOAD_FAILED_MESSAGE = 'The level editor could not be loaded. Reload the page to try again.';

/** `isOvertaken` tells whether the player has since asked for something else. */
type CustomLevelsAction = (
  customLevels: CustomLevels,
  isSuperseded: () => boolean,
) => void | Promise<void>;

/** Runs an action on `CustomLevels`, whose code is loaded on first use. */
export type WithCustomLevels = (action: CustomLevelsAction) => Promise<void>;

export function lazyCustomLevels(services: EditorServices): WithCustomLevels {
  let customLevels: CustomLevels | undefined;
  let latest: CustomLevelsAction | undefined;
  return async (action) => {
    latest = action;
    const nextChoice = services.nextChoice();
    const isSuperseded = (): boolean => action !== latest || nextChoice.aborted;
    const code = withTimeout(
      import('./custom-levels.ts'),
      CODE_TIMEOUT_SECONDS,
      'The level editor',
    );
    const loading = Promise.all([code, services.prepare()]);
    const loaded = await loading.catch(() => undefined);
    if (isSuperseded()) return;
    if (loaded) await action((customLevels ??= new loaded[0].CustomLevels(services)), isSuperseded);
    else services.hud.warn(LOAD_FAILED_MESSAGE);
  };
}
