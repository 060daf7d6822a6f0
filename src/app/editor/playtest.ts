import { toTicks } from '../../station/ticks.ts';
import type { Edit } from '../../station/map-edit.ts';
import type { Level } from '../../station/level-format.ts';
import { button, element, formatAir } from '../../ui/dom.ts';
import { note, primary, row, showDialog } from '../../ui/menus/dialog.ts';
import { fingerprintOf } from '../../ui/saves/level-fingerprint.ts';
import type { Saves } from '../../ui/saves/saves.ts';
import type { Settings } from '../../ui/settings.ts';
import type { PuzzleHost } from '../puzzle/puzzle-host.ts';
import { LevelRuns, type RunStorage } from '../puzzle/level-runs.ts';

/** Resuming searches every move again, which on a larger map could hold the page for seconds. */
const MAX_SAVED_TILES = 128 * 128;

/** A link takes up the moves that were last made on its level. The editor's Play and a file start over. */
export type Opening = 'resume' | 'start over';

/** One play of a level from the editor, a file or a link. It records no result. */
export class Playtest implements PuzzleHost {
  readonly eyebrow = 'Custom level';
  readonly runs: LevelRuns;
  readonly opensInDark = false;
  private used = 0;

  constructor(
    private readonly level: Level,
    private readonly saves: Saves,
    opening: Opening,
    private readonly edit: (edits: Edit) => void,
  ) {
    this.runs = new LevelRuns(level, runStorageFor(level, saves));
    if (opening === 'start over') this.runs.restart();
  }

  settings(): Settings {
    return this.saves.settings;
  }

  showsPar(): boolean {
    return this.used > 0;
  }

  won({ used }: { used: number }): void {
    this.used = used;
  }

  showResult(playAgain: () => void): HTMLDialogElement {
    const { name, par, ending } = this.level;
    const against = par === undefined ? '' : ` Par is ${formatAir(toTicks(par))}.`;
    return showDialog(
      { kind: 'trial', eyebrow: name, title: 'Escaped' },
      ...(ending ? [element('p', {}, ending)] : []),
      element('p', {}, `You used ${formatAir(this.used)} air.${against}`),
      note('A custom level records no medal.'),
      row(
        primary(button('Edit this level', () => this.edit(this.runs.open().edits))),
        button('Play again', playAgain),
      ),
    );
  }
}

function runStorageFor(level: Level, saves: Saves): RunStorage | undefined {
  const tiles = level.decks.reduce((sum, { map }) => sum + map.length * map[0].length, 0);
  if (tiles > MAX_SAVED_TILES) return undefined;
  const fingerprint = fingerprintOf(level);
  const version = { level: fingerprint, fingerprint };
  return {
    load: (slot) => saves.turnsOn(version, `custom-${slot}`),
    save: (slot, turns) => saves.keep(version, turns, `custom-${slot}`),
  };
}
