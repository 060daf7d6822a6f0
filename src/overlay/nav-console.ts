import { Pane } from 'tweakpane';
import type { Grid } from '../pathfinding/index.ts';
import { TICKS_PER_COST } from '../sim/ticks.ts';
import { NO_EDIT } from '../station/edit.ts';
import { GROUNDS, TERRAIN, type Terrain } from '../station/terrain.ts';
import { element, formatCost } from '../ui/dom.ts';
import { isTyping } from '../ui/keys.ts';
import { paintChart, type Layers } from './chart.ts';
import type { ConsoleHost, Survey } from './console-host.ts';
import { CostField } from './cost-field.ts';
import { History } from './history.ts';
import './nav-console.css';
import { Toolbox } from './toolbox.ts';

const LAYER_NAMES: [keyof Layers, string][] = [
  ['costs', 'Cell costs'],
  ['sets', 'Open and closed'],
  ['raw', 'Raw route'],
];

const KEY: [mark: string, meaning: string][] = [
  ['open', 'Open'],
  ['closed', 'Closed'],
  ['raw', 'Raw'],
  ['smoothed', 'Smoothed'],
];

/** The debug overlay: paints costs and shows the search. */
export class NavConsole {
  private readonly panel = element('aside', {
    id: 'console',
    hidden: true,
    ariaLabel: 'Nav console',
  });
  private readonly pane = new Pane({ container: this.panel });
  private readonly history: History;
  private readonly toolbox: Toolbox;
  private readonly layers: Layers = { costs: true, sets: true, raw: true };
  private readonly costFields = new Map<Terrain, CostField>();
  private readonly readout = element('dl', { className: 'readout' });
  private readonly undo = element('button', { onclick: () => this.history.undo() }, 'Undo');
  private readonly redo = element('button', { onclick: () => this.history.redo() }, 'Redo');
  private shown: Survey | undefined;
  private charted: Grid | undefined;

  constructor(private readonly host: ConsoleHost) {
    this.history = new History((edit) => host.edit(edit));
    const reset = element('button', { onclick: () => this.history.reset() }, 'Reset');
    this.panel.prepend(
      element('h2', { className: 'eyebrow' }, 'Nav console'),
      this.readout,
      element('div', { className: 'tools history' }, this.undo, this.redo, reset),
    );
    this.toolbox = new Toolbox(this.pane.addFolder({ title: 'Paint' }), host, this.history);
    this.addTerrainCosts();
    this.addLayers();
    document.body.append(this.panel);
    addEventListener('keydown', (event) => this.press(event), { signal: host.closing });
    host.closing.addEventListener('abort', () => {
      this.pane.dispose();
      this.panel.remove();
    });
    host.stage.onFrame(() => this.refresh());
  }

  get isOpen(): boolean {
    return !this.panel.hidden;
  }

  toggle(): void {
    const { host, layers } = this;
    const { chart, pointer } = host.stage;
    this.panel.hidden = this.isOpen;
    if (this.isOpen) {
      host.target = host.firstTarget();
      chart.show(host.station, (pen, area, pixels) => paintChart(pen, area, pixels, host, layers));
    } else {
      host.target = pointer.brush = undefined;
      chart.clear();
    }
  }

  private addTerrainCosts(): void {
    const folder = this.pane.addFolder({ title: 'Terrain costs' });
    for (const terrain of GROUNDS) {
      const { name, cost } = TERRAIN[terrain];
      const field = new CostField(folder, name, cost, (typed) =>
        this.history.commit({ ...NO_EDIT, costs: new Map([[terrain, typed]]) }),
      );
      this.costFields.set(terrain, field);
    }
  }

  private addLayers(): void {
    const folder = this.pane.addFolder({ title: 'Show' });
    for (const [layer, label] of LAYER_NAMES) {
      const binding = folder.addBinding(this.layers, layer, { label });
      binding.element.querySelector('input')!.ariaLabel = label;
    }
    folder.on('change', () => this.host.stage.chart.invalidate());
    const marks = KEY.map(([mark, meaning]) => element('li', { className: mark }, meaning));
    this.panel.append(element('ul', { className: 'key' }, ...marks));
  }

  private press(event: KeyboardEvent): void {
    if (!this.isOpen || isTyping(event) || !(event.ctrlKey || event.metaKey)) return;
    const key = event.key.toLowerCase();
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) this.history.redo();
    else this.history.undo();
  }

  private refresh(): void {
    if (!this.isOpen) return;
    const { stage, station, grid, survey } = this.host;
    stage.pointer.brush = this.toolbox.brush;
    this.undo.disabled = !this.history.canUndo;
    this.redo.disabled = !this.history.canRedo;
    for (const [terrain, field] of this.costFields) field.show(station.terrainCost(terrain));
    if (grid !== this.charted) stage.chart.invalidate();
    this.charted = grid;
    if (!survey || survey === this.shown) return;
    this.shown = survey;
    stage.chart.invalidate();
    this.readout.replaceChildren(
      ...figuresOf(survey).map(([name, value]) =>
        element('div', {}, element('dt', {}, name), element('dd', {}, value)),
      ),
    );
  }
}

function figuresOf({ plan, explored, milliseconds }: Survey): [name: string, value: string][] {
  return [
    ['Cost', plan.arrives ? formatCost(plan.route.at(-1)!.air / TICKS_PER_COST) : 'None'],
    ['Closed', String(explored.closed.size)],
    ['Open', String(explored.open.size)],
    // Browsers blur their clocks to about a tenth of a millisecond.
    ['Time, ms', milliseconds < 0.05 ? '<0.1' : milliseconds.toFixed(1)],
  ];
}
