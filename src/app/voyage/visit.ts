import { medalFor } from '../../sim/medal.ts';
import type { Turn } from '../../sim/simulation.ts';
import { toTicks } from '../../navigation/ticks.ts';
import type { Level } from '../../station/level.ts';
import { firstUnwon, STOPS, type Destination, type Travel } from '../../ui/menus/destination.ts';
import type { Win } from '../../ui/menus/verdict.ts';
import { showWin } from '../../ui/menus/win-screen.ts';
import { fingerprintOf } from '../../ui/saves/fingerprint.ts';
import type { Edition, Saves } from '../../ui/saves/saves.ts';
import type { Settings } from '../../ui/settings.ts';
import type { PlayHost } from '../level/play-host.ts';
import { sound } from '../sound/sound.ts';

/** One opening of one level: saves what happens in it, and shows how it ended. */
export class Visit implements PlayHost {
  readonly eyebrow: string;
  readonly resume: readonly Turn[];
  private readonly edition: Edition;
  private win?: Win;

  constructor(
    private readonly destination: Destination,
    private readonly level: Level,
    private readonly saves: Saves,
    private readonly ways: { readonly travel: Travel; readonly reopen: () => void },
  ) {
    this.eyebrow = destination.eyebrow;
    this.edition = { level: destination.id, fingerprint: fingerprintOf(level) };
    this.resume = saves.turnsOn(this.edition);
  }

  settings(): Settings {
    return this.saves.settings;
  }

  keep(turns: readonly Turn[]): void {
    this.saves.keep(this.edition, turns);
  }

  won({ used, edited }: { used: number; edited: boolean }): void {
    const { destination, level, saves } = this;
    const par = level.par === undefined ? undefined : toTicks(level.par);
    const medal = par === undefined ? 'bronze' : medalFor(used, par);
    const result = edited ? undefined : { level: destination.id, medal, used };
    const before = saves.results().get(destination.id);
    this.win = { destination, level, used, par, result, before };
    if (!result) return;
    saves.record([result]);
    const next = destination.number === undefined ? undefined : STOPS.at(destination.number);
    saves.place = (next ?? firstUnwon(saves.results()) ?? destination).id;
  }

  launched(): void {
    if (!this.win) return;
    if (this.win.result) sound.play(this.win.result.medal);
    showWin(this.win, this.saves.results(), this.ways.travel, () => this.restart());
  }

  restart(): void {
    this.saves.keep(this.edition, []);
    this.ways.reopen();
  }
}
