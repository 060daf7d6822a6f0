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
  private charter = DEFAULT_ROAM_OPTIONS;

  constructor(private readonly berth: SceneHost) {}

  readonly choose = (): void => showRoamMenu(this.charter, this.travel);

  async open(charter: RoamOptions): Promise<void> {
    const { curtain, hud, stage } = this.berth;
    const left = this.berth.leave();
    this.charter = charter;
    hud.showTitle(eyebrowOf(charter), 'Docking…');
    await this.berth.prepare();
    if (left.aborted) return;
    // The shipyard has a progress bar of its own.
    liftLoadingScreen();
    await openRoam(stage, hud, charter, left, this.offer);
    if (left.aborted) return;
    this.berth.isRoaming = true;
    curtain.open();
  }

  /** Says why a station did not open, and offers one that may. */
  readonly offer = (trouble: string, instead: RoamOptions): void => {
    this.berth.leave();
    this.charter = instead;
    this.berth.showEmpty('The station did not open', 'Choose Free roam or a level to go on.');
    showRoamMenu(instead, this.travel, trouble);
  };

  private readonly travel = (charter: RoamOptions): void => {
    setAddress(addressOfRoam(charter), 'push');
    void this.open(charter);
  };
}
