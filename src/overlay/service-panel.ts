import type { FolderApi } from '@tweakpane/core';
import type { Failure } from '../navigation/failures/log.ts';
import type { Grid } from '../pathfinding/index.ts';
import { ASTRONAUT } from '../sim/roam/walker.ts';
import { button, element } from '../ui/dom.ts';
import { download } from '../ui/download.ts';
import type { ConsoleHost } from './console-host.ts';
import { formatTime, showFigures } from './readout.ts';

/** Figures that changed on every frame could not be read. In ms. */
const REFRESH_TIME = 400;

/** The navigation service's metrics, and its log of failed requests. */
export class ServicePanel {
  private readonly figures = element('dl', { className: 'readout service' });
  private readonly log = element('ul', { className: 'failures', ariaLabel: 'Failed requests' });
  private readonly logFolder: FolderApi;
  private listed: readonly Failure[] | undefined;
  private due = 0;

  constructor(
    pane: FolderApi,
    private readonly service: NonNullable<ConsoleHost['service']>,
    private readonly grid: Grid,
  ) {
    fill(pane.addFolder({ title: 'Navigation service' }), this.figures);
    fill((this.logFolder = pane.addFolder({ title: 'Failures' })), this.log);
  }

  refresh(): void {
    if (performance.now() < this.due) return;
    this.due = performance.now() + REFRESH_TIME;
    const { metrics, failures } = this.service;
    showFigures(this.figures, [
      ['Mean, ms', formatTime(metrics.mean)],
      ['p99, ms', formatTime(metrics.p99)],
      ['Longest, ms', formatTime(metrics.longest)],
      ['Searches', String(metrics.searches)],
      ['Cache hits', String(metrics.cacheHits)],
      ['Field hits', String(metrics.fieldHits)],
      ['Asked a frame', metrics.requestsPerFrame.toFixed(2)],
      ['Queue', String(metrics.queueLength)],
    ]);
    // An entry must not slide away from under the mouse.
    if (failures === this.listed || this.log.matches(':hover')) return;
    this.listed = failures;
    this.logFolder.title = `Failures: ${failures.length || 'none'}`;
    this.log.replaceChildren(...failures.map((failure) => this.entry(failure)).reverse());
  }

  private entry(failure: Failure): HTMLElement {
    const { unit, start, goals, priority } = failure.request;
    const who = priority === 'crew' ? `Crew ${unit}` : unit === ASTRONAUT ? 'You' : 'Preview';
    const goal = goals.length === 1 ? this.placeOf(goals[0]) : `${goals.length} goals`;
    return element(
      'li',
      {},
      `${who}: ${this.placeOf(start)} to ${goal}, ${failure.status}`,
      button('Download', () => download(`failure-${unit}-${start}.json`, failure.report())),
    );
  }

  private placeOf(cell: number): string {
    const { x, y, deck } = this.grid.position(cell);
    return `${x},${y}${this.grid.decks > 1 ? ` deck ${deck + 1}` : ''}`;
  }
}

/** A folder holds only blades, so one is added to stand the content in the place of. */
function fill(folder: FolderApi, content: HTMLElement): void {
  folder.addBlade({ view: 'separator' }).element.replaceChildren(content);
}
