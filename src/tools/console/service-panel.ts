import type { FolderApi } from '@tweakpane/core';
import type { Failure } from '../../navigation/failures/failure-log.ts';
import { parseReport, type FailureReport } from '../../navigation/failures/failure-report.ts';
import type { Grid } from '../../pathfinding/index.ts';
import { button, element } from '../../ui/dom.ts';
import { download } from '../../ui/download.ts';
import type { ConsoleHost } from './console-host.ts';
import { MetricGraph } from '../lab/panel/metric-graph.ts';
import { place, type PaneContainer } from '../lab/panel/widgets.ts';
import { formatTime, showFigures } from './search-figures.ts';

/**
 * The metrics refresh only this often, because numbers that change on every frame cannot be read.
 */
const REFRESH_MS = 400;

const GRAPHS = [
  ['mean', 'Mean, ms'],
  ['p99', 'p99, ms'],
  ['requestsPerFrame', 'Asked a frame'],
  ['queueLength', 'Queue'],
] as const;

/** The navigation service's metrics, and its log of failed requests. */
export class ServicePanel {
  private readonly figures = element('dl', { className: 'readout service' });
  private readonly log = element('ul', { className: 'failures', ariaLabel: 'Failed requests' });
  private readonly graphs: MetricGraph[];
  private readonly logFolder: FolderApi;
  private listed: readonly Failure[] | undefined;
  private due = 0;

  constructor(
    pane: PaneContainer,
    private readonly service: NonNullable<ConsoleHost['service']>,
    private readonly grid: Grid,
    private readonly open: (report: FailureReport) => void,
  ) {
    const folder = pane.addFolder({ title: 'Navigation service', index: 0 });
    place(folder, this.figures);
    this.graphs = GRAPHS.map(([metric, label]) => new MetricGraph(folder, metric, label));
    place((this.logFolder = pane.addFolder({ title: 'Failures', index: 1 })), this.log);
  }

  refresh(): void {
    if (performance.now() < this.due) return;
    this.due = performance.now() + REFRESH_MS;
    const { metrics, failures } = this.service;
    for (const graph of this.graphs) graph.add(metrics);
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
    const who = priority === 'crew' ? `Crew ${unit}` : 'You';
    const goal = goals.length === 1 ? this.placeOf(goals[0]) : `${goals.length} goals`;
    return element(
      'li',
      {},
      `${who}: ${this.placeOf(start)} to ${goal}, ${failure.status}`,
      button('Why?', () => this.open(parseReport(failure.report()))),
      button('Download', () => download(`failure-${unit}-${start}.json`, failure.report())),
    );
  }

  private placeOf(cell: number): string {
    const { x, y, deck } = this.grid.position(cell);
    return `${x},${y}${this.grid.decks > 1 ? ` deck ${deck + 1}` : ''}`;
  }
}
