import type { Point } from '../pathfinding/index.ts';
import { TERRAIN, WALKABLE_TERRAINS, type Terrain } from '../station/terrain.ts';
import { TERRAIN_COLOUR } from '../view/art/palette.ts';
import { byId, element, formatCost, setText } from './dom.ts';
import { onKey, type Shortcut } from './keys.ts';

const NOTICE_TIME = 3500;

/** A few words that stand over a point of the page. */
export interface Label {
  readonly at: Point;
  readonly side: 'above' | 'below';
  readonly text: string;
  readonly tone: 'route' | 'refusal';
}

/** The text and buttons over the canvas. */
export class Hud {
  private readonly label = byId('label');
  private readonly notice = byId('notice');
  private noticeTimer = 0;

  showTitle(name: string): void {
    setText(byId('title'), name);
  }

  showLegend(costOf: (terrain: Terrain) => number): void {
    byId('legend').replaceChildren(
      ...WALKABLE_TERRAINS.map((terrain) =>
        element(
          'li',
          {},
          swatch(terrain),
          element('span', {}, TERRAIN[terrain].name),
          element('b', {}, `×${formatCost(costOf(terrain))}`),
        ),
      ),
    );
  }

  addButton(name: string, shortcut: Shortcut, action: () => void): HTMLButtonElement {
    const key = element('kbd', { ariaHidden: 'true' }, shortcut.key);
    const button = element(
      'button',
      { onclick: action, ariaKeyShortcuts: shortcut.key },
      name,
      key,
    );
    byId('actions').append(button);
    onKey(shortcut, action);
    return button;
  }

  /** The one line that tells the player what to do. */
  coach(text: string): void {
    setText(byId('coach'), text);
  }

  /** Says for a few seconds why something was refused. */
  warn(text: string): void {
    setText(this.notice, text);
    clearTimeout(this.noticeTimer);
    this.noticeTimer = window.setTimeout(() => this.clearWarning(), NOTICE_TIME);
  }

  clearWarning(): void {
    setText(this.notice, '');
  }

  showLabel(label: Label | undefined): void {
    this.label.hidden = !label;
    if (!label) return;
    setText(this.label, label.text);
    this.label.className = label.tone;
    this.label.style.setProperty('--lift', label.side === 'above' ? '100%' : '0%');
    this.label.style.setProperty('--x', `${Math.round(label.at.x)}px`);
    this.label.style.setProperty('--y', `${Math.round(label.at.y)}px`);
  }
}

export function swatch(terrain: Terrain): HTMLElement {
  const made = element('i', { className: `swatch ${terrain}` });
  made.style.backgroundColor = TERRAIN_COLOUR[terrain];
  return made;
}
