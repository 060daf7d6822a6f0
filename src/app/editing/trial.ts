import { toTicks } from '../../navigation/ticks.ts';
import type { Level } from '../../station/level.ts';
import { button, element, formatAir } from '../../ui/dom.ts';
import { note, primary, row, showDialog } from '../../ui/menus/dialog.ts';
import type { Settings } from '../../ui/settings.ts';
import type { PlayHost } from '../level/play-host.ts';

/** One play of a level from the editor, a file or a link. Nothing of it goes into the saves. */
export class Trial implements PlayHost {
  readonly eyebrow = 'Custom level';
  readonly resume = [];
  private used = 0;

  constructor(
    private readonly level: Level,
    readonly settings: () => Settings,
    readonly restart: () => void,
    private readonly edit: () => void,
  ) {}

  keep(): void {}

  won({ used }: { used: number }): void {
    this.used = used;
  }

  launched(): void {
    const { name, par, ending } = this.level;
    const against = par === undefined ? '' : ` Par is ${formatAir(toTicks(par))}.`;
    showDialog(
      { kind: 'trial', eyebrow: name, title: 'Escaped' },
      ...(ending ? [element('p', {}, ending)] : []),
      element('p', {}, `You used ${formatAir(this.used)} air.${against}`),
      note('A custom level records no medal.'),
      row(primary(button('Edit this level', this.edit)), button('Play again', this.restart)),
    );
  }
}
