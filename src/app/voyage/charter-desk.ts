import { showCharterMenu } from '../../ui/roam/charter-menu.ts';
import {
  addressOfCharter,
  DEFAULT_CHARTER,
  eyebrowOf,
  type Charter,
} from '../../ui/roam/charter.ts';
import { setAddress } from './address.ts';
import type { Berth } from './berth.ts';
import { explore } from '../roam/expedition.ts';
import { liftLoadingScreen } from '../shell/loading/screen.ts';

/** The way into Free roam: asks which station, and opens it. */
export class CharterDesk {
  private charter = DEFAULT_CHARTER;

  constructor(private readonly berth: Berth) {}

  readonly choose = (): void => showCharterMenu(this.charter, this.travel);

  async open(charter: Charter): Promise<void> {
    const { curtain, hud, stage } = this.berth;
    const left = this.berth.leave();
    this.charter = charter;
    hud.showTitle(eyebrowOf(charter), 'Docking…');
    await this.berth.prepare();
    if (left.aborted) return;
    // The shipyard has a progress bar of its own.
    liftLoadingScreen();
    await explore(stage, hud, charter, left, this.offer);
    if (left.aborted) return;
    this.berth.isRoaming = true;
    curtain.open();
  }

  /** Says why a station did not open, and offers one that may. */
  readonly offer = (trouble: string, instead: Charter): void => {
    this.berth.leave();
    this.charter = instead;
    this.berth.showEmpty('The station did not open', 'Choose Free roam or a level to go on.');
    showCharterMenu(instead, this.travel, trouble);
  };

  private readonly travel = (charter: Charter): void => {
    setAddress(addressOfCharter(charter), 'push');
    void this.open(charter);
  };
}
