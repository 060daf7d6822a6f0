import type { FolderApi } from '@tweakpane/core';
import { element, setText } from '../../../ui/dom.ts';
import type { LabState } from '../lab-state.ts';
import type { MarkerDrag, Marker } from '../marker-drag.ts';
import { memo } from '../memo.ts';
import type { ListedRoute } from '../search/runner.ts';
import type { LabSetup } from '../lab-setup.ts';
import { describeCell, listRoute } from './cell-and-route-tables.ts';
import { action, note, place, row } from './widgets.ts';

const MAPS: [name: string, map: LabSetup['map']][] = [
  ['Station', 'station'],
  ['10×10', 'grid'],
  ['5×5', 'weights'],
  ['Graph', 'graph'],
  ['Failure', 'failure'],
];

/** What Search, Compare and Why have in common: the map, the markers, a cell and the route. */
export class QueryPanel {
  /** Goes above the tab's own controls. */
  readonly chooser: HTMLElement;
  /** Stays in view at the foot of the console. */
  readonly cell = element('div', { id: 'lab-cell' });
  readonly folders: FolderApi[];
  private readonly maps = MAPS.map(([name, map]) => action(name, () => this.labState.choose(map)));
  private readonly about = note();
  private readonly followPaint = action('Use Paint’s route', () => this.labState.followPaint());
  private readonly retakeSnapshot = action('Take a new still', () =>
    this.labState.retakeSnapshot(),
  );
  private readonly reroll = action('New weights', () => this.labState.setup.seed++);
  private readonly placers = new Map<Marker, HTMLElement>();
  private readonly steps = element('div', { className: 'steps', tabIndex: 0 });
  private route: ListedRoute | undefined;

  private readonly describeCellIfChanged = memo(
    () => [this.labState.inspected, this.labState.data()],
    () => this.cell.replaceChildren(...describeCell(this.labState)),
  );

  private readonly listRouteIfChanged = memo(
    () => [this.route],
    () => this.steps.replaceChildren(...listRoute(this.labState, this.route)),
  );

  constructor(
    pane: FolderApi,
    private readonly labState: LabState,
    private readonly markerDrag: MarkerDrag,
  ) {
    this.folders = ['Start and goal', 'Route, step by step'].map((title, i) =>
      pane.addFolder({ title, expanded: i === 0 }),
    );
    for (const marker of ['start', 'goal'] as const) {
      const arm = (): void =>
        void (markerDrag.armed = markerDrag.armed === marker ? undefined : marker);
      this.placers.set(marker, action(`Place ${marker}`, arm));
    }
    const [markers, route] = this.folders;
    const help = note('Drag S or G, or press a button and then a cell.');
    place(
      markers,
      this.about,
      help,
      row(...this.placers.values(), this.followPaint, this.retakeSnapshot, this.reroll),
    );
    place(route, this.steps);
    this.chooser = row(...this.maps);
    // It starts hidden, because until the first update it would show the Failure button without a
    // report.
    Object.assign(this.chooser, { role: 'group', ariaLabel: 'Map', hidden: true });
  }

  update(route: ListedRoute | undefined): void {
    const { labState } = this;
    const { map } = labState.setup;
    for (const [marker, button] of this.placers) press(button, marker === this.markerDrag.armed);
    MAPS.forEach(([, each], i) => press(this.maps[i], each === map));
    this.maps[MAPS.length - 1].hidden = !labState.failure;
    this.followPaint.hidden = map !== 'station';
    this.retakeSnapshot.hidden = map !== 'station' || !labState.host.liveLayers;
    this.reroll.hidden = map !== 'weights';
    setText(this.about, labState.labMap().note);
    this.describeCellIfChanged();
    this.route = route;
    if (this.folders[1].expanded) this.listRouteIfChanged();
  }
}

function press(button: HTMLElement, isPressed: boolean): void {
  if (button.ariaPressed !== String(isPressed)) button.ariaPressed = String(isPressed);
}
