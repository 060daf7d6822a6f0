import { showRoamMenu } from '../../ui/roam/roam-menu.ts';
import {
  addressOfRoam,
  DEFAULT_ROAM_OPTIONS,
  eyebrowOf,
  type RoamOptions,
} from '../../ui/roam/roam-options.ts';
import { setAddress } from '../scenes/address.ts';
import type { SceneHost } from '../scenes/scene-host.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { messageOf } from '../../ui/text-format.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { setProbe } from '../probe.ts';
import { createWorld, TooManyCrewError } from './create-world.ts';
import { probeRoam } from './probe.ts';
import { RoamScene } from './roam-scene.ts';
import { liftLoadingScreen } from '../shell/loading/screen.ts';

/** The way into Free roam: asks which station, and opens it. */
export class RoamLauncher {
  private roamOptions = DEFAULT_ROAM_OPTIONS;

  constructor(private readonly sceneHost: SceneHost) {}

  readonly choose = (): void => showRoamMenu(this.roamOptions, this.navigateTo);

  async open(roamOptions: RoamOptions): Promise<void> {
    const { sceneFade, hud, stage } = this.sceneHost;
    const left = this.sceneHost.leave();
    this.roamOptions = roamOptions;
    hud.showTitle(eyebrowOf(roamOptions), 'Docking…');
    await this.sceneHost.prepare();
    if (left.aborted) return;
    // Building the station shows a progress bar of its own.
    liftLoadingScreen();
    await openRoam(stage, hud, roamOptions, left, this.offer);
    if (left.aborted) return;
    this.sceneHost.isRoaming = true;
    sceneFade.open();
  }

  /** Says why a station did not open, and offers one that may. */
  readonly offer = (errorMessage: string, instead: RoamOptions): void => {
    this.sceneHost.leave();
    this.roamOptions = instead;
    this.sceneHost.showEmpty('The station did not open', 'Choose Free roam or a level to go on.');
    showRoamMenu(instead, this.navigateTo, errorMessage);
  };

  private readonly navigateTo = (roamOptions: RoamOptions): void => {
    setAddress(addressOfRoam(roamOptions), 'push');
    void this.open(roamOptions);
  };
}

/**
 * Builds a station and plays it until `leaving` aborts. If that fails, now or later, `fail` gets
 * the message, and options to offer the player instead.
 */
async function openRoam(
  stage: Stage,
  hud: Hud,
  roamOptions: RoamOptions,
  leaving: AbortSignal,
  fail: (errorMessage: string, instead: RoamOptions) => void,
): Promise<void> {
  const onBroken = (reason: string): void =>
    fail(
      `Nobody can find their way, because the navigation worker cannot run: ${reason}`,
      roamOptions,
    );
  try {
    const [{ world, service }] = await Promise.all([
      createWorld(roamOptions, leaving, onBroken),
      stage.ready,
    ]);
    if (leaving.aborted) return;
    hud.namePage(world.station.plan.name);
    hud.showTitle(eyebrowOf(roamOptions), world.station.plan.name);
    setProbe(probeRoam(new RoamScene(stage, hud, world, service, leaving)));
    stage.resize();
  } catch (error) {
    if (leaving.aborted) return;
    fail(
      messageOf(error),
      error instanceof TooManyCrewError ? { ...roamOptions, crew: error.capacity } : roamOptions,
    );
  }
}
