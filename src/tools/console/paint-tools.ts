import type { FolderApi } from '@tweakpane/core';
import type { Point } from '../../pathfinding/index.ts';
import { subdivide } from '../../pathfinding/internal.ts';
import { NO_EDIT, type Tile } from '../../station/map-edit.ts';
import type { Terrain } from '../../station/terrain.ts';
import { element, setText } from '../../ui/dom.ts';
import { swatch } from '../../ui/hud/legend.ts';
import { capitalised } from '../../ui/text-format.ts';
import type { Brush } from '../../view/camera/pointer.ts';
import { costLabel } from './costs-and-search-overlay.ts';
import { shownBy, type ConsoleHost } from './console-host.ts';
import type { EditHistory } from './console-edit-history.ts';
import { PAINTS } from '../lab/lab-setup.ts';
import { NumberField } from './number-field.ts';
import { readCost } from '../shared/typed-number.ts';

/** What a press on the station does while the console is open. */
export class PaintTools {
  /** Undefined while a click moves the astronaut. */
  brush: Brush | undefined;
  private readonly buttons = element('div', {
    className: 'tools',
    role: 'group',
    ariaLabel: 'Tool',
  });
  private readonly help = element('p', { className: 'help' });
  private readonly prices = new Map<Terrain, HTMLElement>();
  private typedCost = 9;

  constructor(
    folder: FolderApi,
    private readonly host: ConsoleHost,
    private readonly history: EditHistory,
  ) {
    const [press, pan] = matchMedia('(hover: hover)').matches
      ? ['Click', 'Right-drag pans']
      : ['Tap', 'Two fingers pan'];
    const painting = `${press} or drag to paint. ${pan}.`;
    const go = this.addTool('Go', `${press} the station to play as usual.`, undefined);
    this.addTool('Target', `${press} or drag to choose the route’s goal.`, {
      stroke: (_, { x, y }) => (host.target = shownBy(host).cellAt(x, y) ?? host.target),
      lift: () => {},
    });
    for (const terrain of PAINTS) {
      const brush = this.painter(() => ({ terrain }));
      const button = this.addTool(capitalised(terrain), painting, brush);
      button.prepend(swatch(terrain));
      if (terrain === 'wall') continue;
      // Hidden from screen readers, which get the same numbers from the Terrain costs folder.
      this.prices.set(terrain, button.appendChild(element('b', { ariaHidden: 'true' })));
    }
    const costBrush = this.painter(() =>
      field.valid ? { terrain: 'plating', cost: this.typedCost } : undefined,
    );
    const costTool = this.addTool('Cost', painting, costBrush);
    const field = new NumberField(folder, {
      label: 'Brush cost',
      value: this.typedCost,
      read: readCost,
      accept: (cost) => (this.typedCost = cost),
      closing: host.closing,
    });
    field.input.addEventListener('input', () => costTool.click());
    folder.children[0].element.before(this.help, this.buttons);
    go.click();
  }

  /**
   * Shows each brush's cost on its button, which serves as a legend when the map is too small for
   * labels.
   */
  refresh(): void {
    for (const [terrain, price] of this.prices)
      setText(price, costLabel({ terrain, cost: this.host.station.terrainCost(terrain) }));
  }

  private addTool(name: string, help: string, brush: Brush | undefined): HTMLButtonElement {
    const button = element('button', {}, name);
    button.onclick = (): void => {
      for (const each of this.buttons.children) each.ariaPressed = String(each === button);
      setText(this.help, help);
      this.brush = brush;
    };
    this.buttons.append(button);
    return button;
  }

  private painter(pick: () => Tile | undefined): Brush {
    const { history, host } = this;
    return {
      stroke(from: Point, to: Point): void {
        const tile = pick();
        const cells = subdivide([from, to], 0.5).map(({ x, y }) => shownBy(host).cellAt(x, y));
        // Each cell is its own edit, so that a stroke across the astronaut skips only the cell that
        // they stand on.
        for (const cell of new Set(cells)) {
          if (tile && cell !== undefined)
            history.paint({ ...NO_EDIT, tiles: new Map([[cell, tile]]) });
        }
      },
      lift: () => history.endStroke(),
    };
  }
}
