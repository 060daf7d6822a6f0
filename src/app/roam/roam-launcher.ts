import { showRoamMenu } from '../../ui/roam/roam-menu.ts';
import {
  addressOfRoam,
  DEFAULT_ROAM_OPTIONS,
  eyebrowOf,
  type RoamOptions,
} from '../../ui/roam/roam-options.ts';
import { setAddress } from '../scenes/address.ts';
import type { SceneHost } from '../scenes/scene-host.ts';
import { openRoam } from './open-roam.ts';
import { liftLoadingScreen } from '../shell/loading/screen.ts';

/** The way into Free roam: asks which station, and opens it. */
export class RoamLauncher {
  private roamOptions = DEFAULT_ROAM_OPTIONS;

  constructor(private readonly sceneHost: SceneHost) {}

  readonly choose = (): void => showRoamMenu(this.roamOptions, this.travel);

  async open(roamOptions: RoamOptions): Promise<void> {
    const { sceneFade, hud, stage } = this.sceneHost;
    const left = this.sceneHost.leave();
    this.roamOptions = roamOptions;
    hud.showTitle(eyebrowOf(roamOptions), 'Docking…');
    await this.sceneHost.prepare();
    if (left.aborted) return;
    // The shipyard has a progress bar of its own.
    liftLoadingScreen();
    await openRoam(stage, hud, roamOptions, left, this.offer);
    if (left.aborted) return;
    this.sceneHost.isRoaming = true;
    sceneFade.open();
  }

  /** Says why a station did not open, and offers one that may. */
  readonly offer = (trouble: string, instead: RoamOptions): void => {
    this.sceneHost.leave();
    this.roamOptions = instead;
    this.sceneHost.showEmpty('The station did not open', 'Choose Free roam or a level to go on.');
    showRoamMenu(instead, this.travel, trouble);
  };

  private readonly travel = (roamOptions: RoamOptions): void => {
    setAddress(addressOfRoam(roamOptions), 'push');
    void this.open(roamOptions);
  };
}
