import { byId } from '../../../ui/dom.ts';
import { addressOf, CAMPAIGN_LEVELS } from '../../../ui/menus/level-list.ts';
import type { SceneHost } from '../../scenes/scene-host.ts';
import { stopLoaderErrors } from '../loading/screen.ts';
import { showErrorDialog, type RecoveryAction } from './error-dialog.ts';
import { caughtErrorOf, type CaughtError } from './caught-error.ts';
import { reportOf } from './error-report.ts';

/** An error within this many ms of carrying on shows that carrying on does not work. */
const REPEAT_WINDOW_MS = 2000;

const LOST_CANVAS: CaughtError = {
  name: 'ContextLost',
  message: 'The browser took away the game’s graphics memory.',
  stack: '',
};

/** Turns whatever nothing else caught into one dialog at a time. */
export function handleUncaughtErrors(
  sceneHost: SceneHost,
  lostByReload: () => string | undefined,
): void {
  let isShowing = false;
  let isCanvasLost = false;
  let carriedOnAt = -Infinity;

  const carryOn = (): void => {
    isShowing = false;
    carriedOnAt = performance.now();
    // Every baked texture went with the canvas, so only a reload can draw the scene again.
    if (isCanvasLost) report(LOST_CANVAS);
    else sceneHost.stage.resume();
  };
  const report = (error: CaughtError | undefined): void => {
    if (!error || isShowing) return;
    isShowing = true;
    const hasRepeated = performance.now() - carriedOnAt < REPEAT_WINDOW_MS;
    // In the middle of a scene change there is no complete scene to go back to.
    const isStuck = isCanvasLost || hasRepeated || sceneHost.sceneFade.isClosed;
    showErrorDialog(reportOf(error, sceneHost.turns), {
      lostByReload: lostByReload(),
      carryOn: isStuck ? undefined : carryOn,
      recovery: isCanvasLost ? undefined : recoveryFor(sceneHost),
    });
  };

  addEventListener('error', (event) => report(caughtErrorOf(event)));
  addEventListener('unhandledrejection', (event) => report(caughtErrorOf(event)));
  byId('stage').addEventListener('contextlost', () => {
    isCanvasLost = true;
    report(LOST_CANVAS);
  });
  stopLoaderErrors();
}

/** A reload opens the same scene with the same moves, and either may be what causes the error. */
function recoveryFor({ destination, host, turns }: SceneHost): RecoveryAction {
  if (destination && host && turns.length > 0) {
    const run = (): void => {
      host.runs.restart();
      location.reload();
    };
    return { name: 'Start this level over', run };
  }
  const other = CAMPAIGN_LEVELS.find(({ id }) => id !== destination?.id)!;
  return { name: `Go to ${other.name}`, run: () => location.assign(addressOf(other)) };
}
