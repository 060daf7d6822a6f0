import { Pane } from 'tweakpane';
import type { Grid } from '../../pathfinding/index.ts';
import { NO_EDIT } from '../../station/map-edit.ts';
import { GROUNDS, TERRAIN, type Terrain } from '../../station/terrain.ts';
import { byId, element } from '../../ui/dom.ts';
import { onKey } from '../../ui/shortcuts.ts';
import { icon } from '../../ui/menus/icons.ts';
import type { Brush } from '../../view/camera/pointer.ts';
import { paintCostsAndSearch, type OverlayLayers } from './costs-and-search-overlay.ts';
import { shownBy, type ConsoleHost, type ShownMap, type ShownSearch } from './console-host.ts';
import { EditHistory } from './console-edit-history.ts';
import './nav-console.css';
import { Lab } from '../lab/lab.ts';
import type { PaintView } from '../lab/lab-link.ts';
import { announceFolds, bind, key, place, type PaneContainer } from '../lab/panel/widgets.ts';
import { NumberField } from './number-field.ts';
import { showFigures, figuresOf } from './search-figures.ts';
import { ServicePanel } from './service-panel.ts';
import { PaintTools } from './paint-tools.ts';
import { readCost } from '../shared/typed-number.ts';
import { onUndoKeys } from '../shared/undo-keys.ts';

const LAYER_NAMES: [keyof OverlayLayers, string][] = [
  ['costs', 'Cell costs'],
  ['sets', 'Open and closed'],
  ['raw', 'Raw route'],
];

const KEY: [mark: string, meaning: string][] = [
  ['open', 'Open: reached, and still waiting its turn'],
  ['closed', 'Closed: searched, and its cost is final'],
  ['raw', 'Raw: the route, tile by tile'],
  ['smoothed', 'Smoothed: the line that is flown'],
];

/** The debug overlay: paints costs and shows the search. */
export class NavConsole implements PaintView {
  onToggle?: (isOpen: boolean) => void;
  private readonly panel = element('aside', {
    id: 'console',
    hidden: true,
    ariaLabel: 'Nav console',
  });
  private readonly pane = new Pane({ container: this.panel });
  private readonly history: EditHistory;
  private readonly paintTools: PaintTools;
  private readonly lab: Lab;
  private isOverlayShown = false;
  /** Keeps Paint's target while a lab tab is drawing on the stage instead. */
  private savedTarget: number | undefined;
  readonly marks: OverlayLayers = { costs: true, sets: true, raw: true };
  private readonly costFields = new Map<Terrain, NumberField>();
  private readonly readout = element('dl', { className: 'readout' });
  private readonly undo = element('button', { onclick: () => this.history.undo() }, 'Undo');
  private readonly redo = element('button', { onclick: () => this.history.redo() }, 'Redo');
  private shown: ShownSearch | undefined;
  private drawnMap: { readonly grid: Grid; readonly deck: ShownMap | undefined } | undefined;
  private readonly servicePanel: ServicePanel | undefined;

  constructor(private readonly host: ConsoleHost) {
    this.history = new EditHistory((edit) => host.edit(edit), host.editToOriginal?.());
    const reset = element('button', { onclick: () => this.history.reset() }, 'Reset');
    const close = element(
      'button',
      { className: 'close', ariaLabel: 'Close the console', onclick: () => this.toggle() },
      icon('cross'),
    );
    this.panel.prepend(element('h2', { className: 'eyebrow' }, 'Nav console'), close);
    const lab = (this.lab = new Lab(this.pane, host, this.history, this));
    const page = lab.tabs.page('Paint');
    place(
      page,
      this.readout,
      element('div', { className: 'tools history' }, this.undo, this.redo, reset),
    );
    this.paintTools = new PaintTools(page.addFolder({ title: 'Tools' }), host, this.history);
    this.servicePanel =
      host.service &&
      new ServicePanel(lab.tabs.page('Log'), host.service, host.grid, (report) =>
        lab.openFailure(report),
      );
    place(page, key(KEY)).classList.add('glossary');
    this.addTerrainCosts(page);
    this.addLayers(page);
    announceFolds(this.panel);
    document.body.append(this.panel);
    onUndoKeys((way) => this.isOpen && this.history.travel(way), host.closing);
    // In a drag, Escape means to put back what is being dragged.
    const closes = (): boolean => this.isOpen && !host.stage.pointer.isDown;
    onKey({ key: 'Escape', signal: host.closing }, () => closes() && this.toggle());
    host.closing.addEventListener('abort', () => {
      this.pane.dispose();
      this.panel.remove();
    });
    host.stage.pointer.chooseBrush = (): Brush | undefined => this.currentBrush();
    host.stage.onFrame((seconds) => this.refresh(seconds));
  }

  get isOpen(): boolean {
    return !this.panel.hidden;
  }

  /** The goal of the route on show, which may be a move under way and not the host's target. */
  get target(): number | undefined {
    if (!this.isOverlayShown) return this.savedTarget;
    const move = this.host.shownSearch?.plan.move;
    return typeof move === 'number' ? move : this.host.target;
  }

  set target(cell: number | undefined) {
    if (this.isOverlayShown) this.host.target = cell;
    else this.savedTarget = cell;
  }

  /** Opens the console on the link in the address. */
  followLink(): Promise<void> {
    if (!this.isOpen) this.toggle();
    return this.lab.followLink();
  }

  toggle(): void {
    if (this.panel.contains(document.activeElement)) byId('stage').focus();
    this.panel.hidden = this.isOpen;
    this.setOverlayShown(this.isOpen);
    this.savedTarget = undefined;
    this.onToggle?.(this.isOpen);
  }

  private currentBrush(): Brush | undefined {
    if (!this.isOpen) return undefined;
    return this.lab.tabs.current === 'Paint' ? this.paintTools.brush : this.lab.brush();
  }

  private setOverlayShown(isOverlayShown: boolean): void {
    const { host, marks } = this;
    const { overlay } = host.stage;
    if (isOverlayShown === this.isOverlayShown) return;
    this.isOverlayShown = isOverlayShown;
    if (isOverlayShown) {
      host.target = this.savedTarget ?? host.firstTarget();
      overlay.show(shownBy(host), (pen, area, pixels) =>
        paintCostsAndSearch(pen, area, pixels, host, marks),
      );
    } else {
      [this.savedTarget, host.target] = [host.target, undefined];
      overlay.clear();
    }
  }

  private addTerrainCosts(page: PaneContainer): void {
    const folder = page.addFolder({ title: 'Terrain costs' });
    for (const terrain of GROUNDS) {
      const { name, cost } = TERRAIN[terrain];
      const field = new NumberField(folder, {
        label: name,
        value: cost,
        read: readCost,
        accept: (typed) => this.history.commit({ ...NO_EDIT, costs: new Map([[terrain, typed]]) }),
        closing: this.host.closing,
      });
      this.costFields.set(terrain, field);
    }
  }

  private addLayers(page: PaneContainer): void {
    const folder = page.addFolder({ title: 'Show' });
    for (const [layer, label] of LAYER_NAMES) {
      bind(folder, this.marks, layer, label);
    }
    folder.on('change', () => this.host.stage.overlay.invalidate());
  }

  private refresh(seconds: number): void {
    const { lab } = this;
    const isLabShown = lab.update(this.isOpen, seconds);
    if (!this.isOpen) return;
    this.setOverlayShown(!isLabShown);
    const { stage, station, deck, grid, shownSearch } = this.host;
    this.undo.disabled = !this.history.canUndo;
    this.redo.disabled = !this.history.canRedo;
    for (const [terrain, field] of this.costFields) field.show(station.terrainCost(terrain));
    this.paintTools.refresh();
    this.servicePanel?.refresh();
    if (grid !== this.drawnMap?.grid || deck !== this.drawnMap.deck) stage.overlay.invalidate();
    this.drawnMap = { grid, deck };
    if (!shownSearch || shownSearch === this.shown) return;
    this.shown = shownSearch;
    stage.overlay.invalidate();
    showFigures(this.readout, figuresOf(shownSearch));
  }
}
