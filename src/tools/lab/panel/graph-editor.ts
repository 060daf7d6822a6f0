import type { FolderApi } from '@tweakpane/core';
import { element, setText } from '../../../ui/dom.ts';
import { readWithin } from '../../shared/typed-number.ts';
import type { LabState } from '../lab-state.ts';
import { edgeBetween, NODE_LIMITS, WEIGHTS, withEdge } from '../maps/edited-graph.ts';
import { memo } from '../memo.ts';
import { action, note, place, row } from './widgets.ts';

/** Edits the small graph as a table of weights, with a row for each node that an edge can leave. */
export class GraphEditor {
  private readonly table = element('table', { className: 'weights', ariaLabel: 'Edge weights' });
  private readonly problem = element('p', { className: 'problem', role: 'alert' });
  private readonly addNode = action('Add a node', () => {
    const { graph } = this.labState;
    if (graph.size < NODE_LIMITS.max) this.labState.editGraph({ ...graph, size: graph.size + 1 });
  });
  /** The graph that the table's fields hold. Typing keeps it up, so that the table is not rebuilt under the caret. */
  private typed: LabState['graph'] | undefined;

  private readonly rebuildIfChanged = memo(
    () => [this.labState.graph],
    () => this.labState.graph !== this.typed && this.rebuild(),
  );

  constructor(
    private readonly folder: FolderApi,
    private readonly labState: LabState,
  ) {
    const help = note(
      'Type a weight to add an edge from a row’s node to a column’s. Clear it to remove the edge.',
    );
    place(folder, help, this.table, this.problem, row(this.addNode));
    folder.hidden = true;
  }

  update(isQueryTabOpen: boolean): void {
    this.folder.hidden = !isQueryTabOpen || this.labState.setup.map !== 'graph';
    if (!this.folder.hidden) this.rebuildIfChanged();
  }

  private rebuild(): void {
    const { size } = this.labState.graph;
    const nodes = Array.from({ length: size }, (_, node) => node);
    const heading = (text: string): HTMLElement => element('th', {}, text);
    const rows = nodes.map((from) =>
      element(
        'tr',
        {},
        element('th', { scope: 'row' }, String(from + 1)),
        ...nodes.map((to) =>
          element('td', {}, from === to ? this.removeButton(from) : this.field(from, to)),
        ),
      ),
    );
    this.table.replaceChildren(
      element('tr', {}, heading('→'), ...nodes.map((to) => heading(String(to + 1)))),
      ...rows,
    );
    this.addNode.disabled = size === NODE_LIMITS.max;
    setText(this.problem, '');
  }

  private removeButton(node: number): HTMLElement {
    const name = `Remove node ${node + 1}`;
    const onclick = ({ detail }: MouseEvent): void => {
      // The second click of a double-click would remove whichever node has taken this one's place.
      if (detail > 1) return;
      this.labState.removeNode(node);
      this.addNode.disabled = false;
      this.addNode.focus({ preventScroll: true });
    };
    const disabled = this.labState.graph.size === NODE_LIMITS.min;
    return element('button', { ariaLabel: name, title: name, disabled, onclick }, '×');
  }

  private field(from: number, to: number): HTMLElement {
    const { labState } = this;
    const name = `Weight from ${from + 1} to ${to + 1}`;
    const value = String(edgeBetween(labState.graph, from, to)?.[2] ?? '');
    const input = element('input', {
      type: 'text',
      inputMode: 'decimal',
      autocomplete: 'off',
      ariaLabel: name,
      value,
    });
    input.oninput = (): void => {
      const reading =
        input.value.trim() === '' ? { value: undefined } : readWithin(input.value, WEIGHTS);
      input.ariaInvalid = String('problem' in reading);
      setText(this.problem, 'problem' in reading ? `${name}: ${reading.problem}` : '');
      if ('value' in reading)
        labState.editGraph((this.typed = withEdge(labState.graph, from, to, reading.value)));
    };
    return input;
  }
}
