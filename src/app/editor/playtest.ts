import { toTicks } from '../../station/ticks.ts';
import type { Edit } from '../../station/map-edit.ts';
import type { Level } from '../../station/level-format.ts';
import { button, element, formatAir } from '../../ui/dom.ts';
import { note, primary, row, showDialog } from '../../ui/menus/dialog.ts';
import type { Settings } from '../../ui/settings.ts';
import type { PuzzleHost } from '../puzzle/puzzle-host.ts';
import { LevelRuns } from '../puzzle/level-runs.ts';

/** One play of a level from the editor, a file or a link. Nothing of it goes into the saves. */
export class Playtest implements PuzzleHost {
  readonly eyebrow = 'Custom level';
  readonly runs: LevelRuns;
  readonly opensInDark = false;
  private used = 0;

  constructor(
    private readonly level: Level,
    readonly settings: () => Settings,
    private readonly edit: (edits: Edit) => void,
  ) {
    this.runs = new LevelRuns(level);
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
