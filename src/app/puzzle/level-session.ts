import { medalFor } from '../../sim/medal.ts';
import { toTicks } from '../../station/ticks.ts';
import type { Level } from '../../station/level-format.ts';
import {
  firstUnwon,
  levelAfter,
  type ListedLevel,
  type OpenLevel,
} from '../../ui/menus/level-list.ts';
import type { Win } from '../../ui/menus/win-summary.ts';
import { showWin } from '../../ui/menus/win-screen.ts';
import { fingerprintOf } from '../../ui/saves/level-fingerprint.ts';
import type { Saves } from '../../ui/saves/saves.ts';
import type { Settings } from '../../ui/settings.ts';
import type { PuzzleHost } from './puzzle-host.ts';
import { LevelRuns } from './level-runs.ts';
import { sound } from '../sound/sound.ts';

/** Lasts while one level is open. It saves the moves and the result, and shows the win screen. */
export class LevelSession implements PuzzleHost {
  readonly eyebrow: string;
  readonly runs: LevelRuns;
  readonly opensInDark: boolean;
  private win?: Win;

  constructor(
    private readonly destination: ListedLevel,
    private readonly level: Level,
    private readonly saves: Saves,
    private readonly travel: OpenLevel,
  ) {
    this.eyebrow = destination.eyebrow;
    this.opensInDark = destination.number === 1 && !saves.results().has(destination.id);
    const levelVersion = { level: destination.id, fingerprint: fingerprintOf(level) };
    this.runs = new LevelRuns(level, {
      load: (slot) => saves.turnsOn(levelVersion, slot),
      save: (slot, turns) => saves.keep(levelVersion, turns, slot),
    });
  }

  showsPar(): boolean {
    return this.saves.results().has(this.destination.id);
  }

  settings(): Settings {
    return this.saves.settings;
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
    saves.place = (levelAfter(destination) ?? firstUnwon(saves.results()) ?? destination).id;
  }

  showResult(playAgain: () => void): HTMLDialogElement {
    const win = this.win!;
    if (win.result) sound.play(win.result.medal);
    return showWin(win, this.saves.results(), this.travel, playAgain);
  }
}
