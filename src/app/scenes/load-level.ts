import type { Level } from '../../station/level-format.ts';
import type { ListedLevel } from '../../ui/menus/level-list.ts';
import { showFailedLoad } from '../../ui/menus/load-errors.ts';
import type { SceneHost } from './scene-host.ts';

/** A loading message is shown only if a level takes longer than this, so that it does not flash by. */
const LOADING_NOTICE_DELAY_MS = 200;

interface LevelLoad {
  readonly heading: Pick<ListedLevel, 'eyebrow' | 'name'>;
  /** A campaign level or a signal, which the menu then shows as the current one. */
  readonly destination?: ListedLevel;
  readonly waitingText: string;
  readonly load: (signal: AbortSignal) => Promise<Level>;
  readonly tryAgain: () => void;
  readonly chooseLevel: () => void;
}

/**
 * Downloads or generates a level or a board, and tells the player if that is slow or fails. Gives
 * undefined if it fails, or if another scene has been chosen meanwhile.
 */
export async function loadLevel(
  sceneHost: SceneHost,
  { heading, destination, waitingText, load, tryAgain, chooseLevel }: LevelLoad,
): Promise<Level | undefined> {
  const { hud } = sceneHost;
  const signal = sceneHost.startLoad();
  hud.namePage(heading.name);
  const noticeTimer = setTimeout(() => {
    if (signal.aborted) return;
    sceneHost.clearFor(destination);
    hud.showTitle(heading.eyebrow, heading.name);
    hud.showTip(waitingText);
  }, LOADING_NOTICE_DELAY_MS);
  const [loaded] = await Promise.all([
    load(signal).catch((error: unknown) => ({ error })),
    sceneHost.prepare(),
  ]);
  clearTimeout(noticeTimer);
  if (signal.aborted) return undefined;
  if (!('error' in loaded)) return loaded;
  sceneHost.clearFor(destination);
  sceneHost.showEmpty('The station did not load', 'Choose a level to go on.');
  showFailedLoad(heading, loaded.error, tryAgain, chooseLevel);
  return undefined;
}
