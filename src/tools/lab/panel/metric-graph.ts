import type { BindingApi } from '@tweakpane/core';
import type { Metrics } from '../../../navigation/metrics.ts';
import { bind, type PaneContainer } from './widgets.ts';

const READINGS = 64;

/** Tweakpane does not export the type of a graph's binding. */
type GraphApi = BindingApi & { max: number };

/** One of the service's metrics over time. Its ceiling is the power of two above what is on show. */
export class MetricGraph {
  private readonly reading = { value: 0 };
  private recent: number[] = [];
  private readonly graph: GraphApi;

  constructor(
    rack: PaneContainer,
    private readonly metric: keyof Metrics,
    private readonly label: string,
  ) {
    const params = {
      readonly: true,
      view: 'graph',
      min: 0,
      max: 1,
      interval: 0,
      bufferSize: READINGS,
      rows: 1.4,
    };
    this.graph = bind(rack, this.reading, 'value', label, params) as GraphApi;
  }

  add(metrics: Metrics): void {
    const { graph } = this;
    this.reading.value = metrics[this.metric];
    this.recent = [...this.recent.slice(1 - READINGS), this.reading.value];
    graph.max = 2 ** Math.ceil(Math.log2(Math.max(0.25, ...this.recent)));
    graph.label = `${this.label}, 0–${graph.max}`;
    graph.refresh();
  }
}
