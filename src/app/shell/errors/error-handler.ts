import { byId } from '../../../ui/dom.ts';
import { addressOf, CAMPAIGN_LEVELS } from '../../../ui/menus/level-list.ts';
import type { SceneHost } from '../../scenes/scene-host.ts';
import { relieveLoader } from '../loading/screen.ts';
import { showErrorDialog, type RecoveryAction } from './error-dialog.ts';
import { caughtErrorOf, type CaughtError } from './caught-error.ts';
import { reportOf } from './error-report.ts';

/** An error within this many ms of carrying on shows that carrying on does not work. */
const RELAPSE = 2000;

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
    // Every baked texture went with the canvas, so only a reload brings the picture back.
    if (isCanvasLost) raise(LOST_CANVAS);
    else sceneHost.stage.resume();
  };
  const raise = (fault: CaughtError | undefined): void => {
    if (!fault || isShowing) return;
    isShowing = true;
    const hasRelapsed = performance.now() - carriedOnAt < RELAPSE;
    // Behind a closed curtain there is no whole scene to go back to.
    const isStuck = isCanvasLost || hasRelapsed || sceneHost.sceneFade.isClosed;
    showErrorDialog(reportOf(fault, sceneHost.turns), {
      lostByReload: lostByReload(),
      carryOn: isStuck ? undefined : carryOn,
      wayOut: isCanvasLost ? undefined : wayOutOf(sceneHost),
    });
  };

  addEventListener('error', (event) => raise(caughtErrorOf(event)));
  addEventListener('unhandledrejection', (event) => raise(caughtErrorOf(event)));
  byId('stage').addEventListener('contextlost', () => {
    isCanvasLost = true;
    raise(LOST_CANVAS);
  });
  relieveLoader();
}

/** A reload opens the same scene with the same moves, and either may be what causes the error. */
function wayOutOf({ destination, host, turns }: SceneHost): RecoveryAction {
  if (destination && host && turns.length > 0) {
    const take = (): void => {
      host.runs.restart();
      location.reload();
    };
    return { name: 'Start this level over', take };
  }
  const other = CAMPAIGN_LEVELS.find(({ id }) => id !== destination?.id)!;
  return { name: `Go to ${other.name}`, take: () => location.assign(addressOf(other)) };
}
