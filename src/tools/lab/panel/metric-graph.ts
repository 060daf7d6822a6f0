import type { BindingApi } from '@tweakpane/core';
import type { Metrics } from '../../../navigation/metrics.ts';
import { bind, type PaneContainer } from './widgets.ts';

const GRAPH_SAMPLES = 64;

/** Tweakpane does not export the type of a graph's binding. */
type GraphApi = BindingApi & { max: number };

/**
 * A graph of one service metric over time. Its scale grows to the next power of two above the
 * values shown.
 */
export class MetricGraph {
  private readonly reading = { value: 0 };
  private recent: number[] = [];
  private readonly graph: GraphApi;

  constructor(
    container: PaneContainer,
    private readonly metric: keyof Metrics,
    private readonly label: string,
  ) {
    const params = {
      readonly: true,
      view: 'graph',
      min: 0,
      max: 1,
      interval: 0,
      bufferSize: GRAPH_SAMPLES,
      rows: 1.4,
    };
    this.graph = bind(container, this.reading, 'value', label, params) as GraphApi;
  }

  add(metrics: Metrics): void {
    const { graph } = this;
    this.reading.value = metrics[this.metric];
    this.recent = [...this.recent.slice(1 - GRAPH_SAMPLES), this.reading.value];
    graph.max = 2 ** Math.ceil(Math.log2(Math.max(0.25, ...this.recent)));
    graph.label = `${this.label}, 0–${graph.max}`;
    graph.refresh();
  }
}
