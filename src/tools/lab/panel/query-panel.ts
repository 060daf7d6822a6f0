import type { FolderApi } from '@tweakpane/core';
import { element, setText } from '../../../ui/dom.ts';
import type { LabState } from '../lab-state.ts';
import type { MarkerDrag, Marker } from '../marker-drag.ts';
import { memo } from '../memo.ts';
import type { Listing } from '../search/runner.ts';
import type { LabSetup } from '../lab-setup.ts';
import { describeCell, listRoute } from './cell-and-route-tables.ts';
import { action, note, place, row } from './widgets.ts';

const MAPS: [name: string, map: LabSetup['map']][] = [
  ['Station', 'station'],
  ['10×10', 'grid'],
  ['5×5', 'weights'],
  ['4 nodes', 'graph'],
  ['Failure', 'failure'],
];

/** What Search, Compare and Why have in common: the map, the markers, a cell and the route. */
export class QueryPanel {
  /** Goes above the tab's own controls. */
  readonly chooser: HTMLElement;
  /** Stays in view at the foot of the console. */
  readonly cell = element('div', { id: 'lab-cell' });
  readonly folders: FolderApi[];
  private readonly maps = MAPS.map(([name, map]) => action(name, () => this.bench.choose(map)));
  private readonly about = note();
  private readonly followPaint = action('Use Paint’s route', () => this.bench.followPaint());
  private readonly retake = action('Take a new still', () => this.bench.retake());
  private readonly reroll = action('New weights', () => this.bench.setup.seed++);
  private readonly placers = new Map<Marker, HTMLElement>();
  private readonly steps = element('div', { className: 'steps', tabIndex: 0 });
  private route: Listing | undefined;
  /** The marker that the next tap places. */
  private armed: Marker | undefined;

  private readonly disarmed = memo(
    () => [this.bench.setup.start, this.bench.setup.goal],
    () => (this.armed = undefined),
  );

  private readonly described = memo(
    () => [this.bench.inspected, this.bench.data()],
    () => this.cell.replaceChildren(...describeCell(this.bench)),
  );

  private readonly listed = memo(
    () => [this.route],
    () => this.steps.replaceChildren(...listRoute(this.bench, this.route)),
  );

  constructor(
    pane: FolderApi,
    private readonly bench: LabState,
    private readonly handles: MarkerDrag,
  ) {
    this.folders = ['Start and goal', 'Route, step by step'].map((title, i) =>
      pane.addFolder({ title, expanded: i === 0 }),
    );
    for (const marker of ['start', 'goal'] as const) {
      const arm = (): void => void (this.armed = this.armed === marker ? undefined : marker);
      this.placers.set(marker, action(`Place ${marker}`, arm));
    }
    const [markers, route] = this.folders;
    const help = note('Drag S or G, or press a button and then a cell.');
    place(
      markers,
      this.about,
      help,
      row(...this.placers.values(), this.followPaint, this.retake, this.reroll),
    );
    place(route, this.steps);
    this.chooser = row(...this.maps);
    // Until the first update it would offer a failure where there is none.
    Object.assign(this.chooser, { role: 'group', ariaLabel: 'Map', hidden: true });
  }

  /** `tapped` is the marker that a tap moves, unless another is armed. */
  update(route: Listing | undefined, tapped: Marker | undefined): void {
    const { bench } = this;
    const { map } = bench.setup;
    this.disarmed();
    this.handles.tapped = this.armed ?? tapped;
    for (const [marker, button] of this.placers) press(button, marker === this.armed);
    MAPS.forEach(([, each], i) => press(this.maps[i], each === map));
    this.maps[MAPS.length - 1].hidden = !bench.failure;
    this.followPaint.hidden = map !== 'station';
    this.retake.hidden = map !== 'station' || !bench.host.liveLayers;
    this.reroll.hidden = map !== 'weights';
    setText(this.about, bench.board().note);
    this.described();
    this.route = route;
    if (this.folders[1].expanded) this.listed();
  }
}

function press(button: HTMLElement, isPressed: boolean): void {
  if (button.ariaPressed !== String(isPressed)) button.ariaPressed = String(isPressed);
}
