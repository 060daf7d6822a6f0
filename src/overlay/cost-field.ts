import type { BindingApi, FolderApi } from '@tweakpane/core';
import { element, setText } from '../ui/dom.ts';
import { readCost } from './typed-cost.ts';

let fields = 0;

/** A field for a cost. A bad value stays in it, with the reason beside it, and changes nothing. */
export class CostField {
  // Bound as text: a number binding would drop a bad entry without a word.
  private readonly typed: { text: string };
  private readonly binding: BindingApi;
  private readonly input: HTMLInputElement;
  private readonly problem = element('p', { className: 'problem', role: 'alert' });

  constructor(
    folder: FolderApi,
    label: string,
    private cost: number,
    accept: (cost: number) => void,
  ) {
    this.typed = { text: String(cost) };
    this.binding = folder.addBinding(this.typed, 'text', { label, view: 'text' });
    this.input = this.binding.element.querySelector('input')!;
    this.problem.id = `cost-problem-${fields++}`;
    Object.assign(this.input, { ariaLabel: label, inputMode: 'decimal' });
    this.input.setAttribute('aria-describedby', this.problem.id);
    this.binding.element.append(this.problem);
    this.input.addEventListener('change', () => {
      const read = readCost(this.input.value);
      this.report('problem' in read ? read.problem : '');
      if ('cost' in read) accept(read.cost);
    });
  }

  get valid(): boolean {
    return this.problem.textContent === '';
  }

  /** Shows a cost that changed elsewhere, such as by undo. */
  show(cost: number): void {
    if (cost === this.cost) return;
    this.cost = cost;
    this.typed.text = String(cost);
    this.binding.refresh();
    this.report('');
  }

  private report(problem: string): void {
    setText(this.problem, problem);
    this.input.ariaInvalid = String(problem !== '');
  }
}
