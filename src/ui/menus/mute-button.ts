import { byId } from '../dom.ts';
import { onKey } from '../shortcuts.ts';
import type { Saves } from '../saves/saves.ts';
import { icon } from './icons.ts';
import { menuEntry } from './menu-bar.ts';

/** The toggle in the menu bar, and its key. */
export class MuteButton {
  private readonly button: HTMLButtonElement;

  constructor(private readonly saves: Saves) {
    const toggle = (): void => {
      saves.settings = { ...saves.settings, muted: !saves.settings.muted };
    };
    this.button = menuEntry('Mute', 'sound', toggle);
    this.button.ariaKeyShortcuts = 'M';
    onKey({ key: 'M' }, toggle);
    byId('menu').lastChild!.before(this.button);
    this.refresh();
  }

  refresh(): void {
    const { muted } = this.saves.settings;
    this.button.ariaPressed = String(muted);
    this.button.firstChild!.replaceWith(icon(muted ? 'muted' : 'sound'));
  }
}
