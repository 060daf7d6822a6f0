import { element, setText } from '../../../ui/dom.ts';
import type { ComparisonRow } from '../answers/compare-methods.ts';
import { LatestLabJob } from '../answers/latest-lab-job.ts';
import type { LabState } from '../lab-state.ts';
import { memo } from '../memo.ts';
import { paintRoute, ALTERNATIVE } from '../paint/routes-and-markers.ts';
import type { OverlayPen } from '../paint/overlay-pen.ts';
import { paintSearchTrace } from '../paint/search-trace.ts';
import { METHOD_DESCRIPTIONS, METHODS, type MethodName } from '../search/methods.ts';
import type { ListedRoute } from '../search/runner.ts';
import type { QueryTab } from './query-tab.ts';
import { action, fillTable, key, note, place, rounded, type PaneContainer } from './widgets.ts';

/** Every method on the one query, side by side. */
export class CompareTab implements QueryTab {
  route: ListedRoute | undefined;
  private readonly table = element('table', { className: 'methods', ariaLabel: 'Methods' });
  private readonly methodSummary = element('p', { className: 'verdict' });
  private readonly entries = new Map<MethodName, ComparisonRow>();
  private readonly job = new LatestLabJob<ComparisonRow>(
    (entry) => this.entries.set(entry.method, entry),
    (reason) => setText(this.methodSummary, reason),
  );

  private readonly startJobIfChanged = memo(
    () => [this.labState.query()],
    () => {
      this.entries.clear();
      this.job.run({ type: 'compare', query: this.labState.query() });
      return {};
    },
  );

  private readonly buttons = METHODS.map((method) =>
    action(METHOD_DESCRIPTIONS[method][0], () => (this.labState.setup.compared = method)),
  );

  readonly update = memo(
    () => [this.startJobIfChanged(), this.entries.size, this.labState.setup.compared],
    () => this.report(),
  );

  constructor(
    container: PaneContainer,
    private readonly labState: LabState,
  ) {
    const marks = key([
      ['settled', 'Settled'],
      ['smoothed', 'Its route'],
      ['rival', 'Dijkstra’s route'],
    ]);
    place(
      container,
      note('Pick a method to draw how it works.'),
      this.table,
      this.methodSummary,
      marks,
    );
    fillTable(this.table, [['Method', 'Cost', 'Excess', 'Nodes', 'ms']]);
    this.table.append(
      ...this.buttons.map((button) => element('tr', {}, element('td', {}, button))),
    );
    labState.host.closing.addEventListener('abort', () => this.job.cancel());
  }

  paint(overlay: OverlayPen): void {
    const entry = this.entries.get(this.labState.setup.compared);
    const best = this.entries.get('dijkstra');
    if (!entry || !best || 'refusal' in best) return;
    const map = this.labState.map();
    if ('trace' in entry) paintSearchTrace(overlay, map, entry.trace);
    if ('refusal' in entry || excessOf(entry.cost, best.cost) !== '0%')
      paintRoute(overlay, map, best.trace.cells, { ...ALTERNATIVE, width: 1.5 });
  }

  /**
   * Updates the table. Its buttons are never replaced, so an arriving answer cannot swallow a click
   * or move the focus.
   */
  private report(): object {
    const { compared } = this.labState.setup;
    METHODS.forEach((method, i) => {
      const line = this.table.rows[i + 1];
      this.buttons[i].ariaPressed = String(method === compared);
      while (line.cells.length > 1) line.deleteCell(1);
      line.append(...this.cellsOf(this.entries.get(method)));
    });
    const entry = this.entries.get(compared);
    const result = entry && 'trace' in entry ? entry : undefined;
    const setup = result ? ` Set-up took ${result.setupMilliseconds.toFixed(1)} ms.` : '';
    setText(this.methodSummary, METHOD_DESCRIPTIONS[compared][1] + setup);
    this.route = result?.cost === Infinity ? [] : (result?.trace.mesh ?? result?.trace.cells);
    return {};
  }

  private cellsOf(entry: ComparisonRow | undefined): HTMLElement[] {
    const remark = (text: string): HTMLElement[] => [
      element('td', { colSpan: 4, className: 'refusal' }, text),
    ];
    if (!entry || 'refusal' in entry) return remark(entry?.refusal ?? 'Working…');
    if (entry.cost === Infinity) return remark('No route. The Why tab has the cause');
    const best = this.entries.get('dijkstra');
    const { cost, milliseconds, trace } = entry;
    return [
      rounded(cost),
      excessOf(cost, best && 'cost' in best ? best.cost : cost),
      String(trace.nodes),
      milliseconds.toFixed(milliseconds < 1 ? 3 : 1),
    ].map((text) => element('td', {}, text));
  }
}

function excessOf(cost: number, least: number): string {
  const percent = 100 * (cost / least - 1);
  if (cost === least || Math.abs(percent) < 1e-6) return '0%';
  return `${percent > 0 ? '+' : '−'}${Math.abs(percent).toFixed(percent < 100 ? 1 : 0)}%`;
}
