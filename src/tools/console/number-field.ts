import type { Reading } from '../../formats/read-number.ts';
import { element, setText } from '../../ui/dom.ts';
import { place, type PaneContainer } from '../lab/panel/widgets.ts';
import { readWithin, type Range } from '../shared/typed-number.ts';

let fields = 0;

interface FieldOptions {
  readonly label: string;
  readonly value: number;
  readonly read: (typed: string) => Reading;
  readonly accept: (value: number) => void;
  /** Aborted when the field is removed. */
  readonly closing: AbortSignal;
}

/**
 * A field for a number. A bad entry stays in it, with the reason beside it, and changes nothing.
 * Tweakpane's own would drop a bad entry without a word, and knows no decimal comma.
 */
export class NumberField {
  readonly input = element('input', { type: 'text', inputMode: 'decimal', autocomplete: 'off' });
  private readonly problem = element('p', { className: 'problem', role: 'alert' });
  /** The value on show. It is unknown after an entry, which may be refused or undone before the next `show`. */
  private value: number | undefined;
  private hasUnreadText = false;

  constructor(
    container: PaneContainer,
    private readonly options: FieldOptions,
  ) {
    const { input, problem } = this;
    this.value = options.value;
    input.value = String(this.value);
    input.id = `number-field-${fields++}`;
    problem.id = `${input.id}-problem`;
    input.setAttribute('aria-describedby', problem.id);
    const label = element('label', { htmlFor: input.id }, options.label);
    place(container, label, input, problem).classList.add('number-field');
    input.oninput = (): void => void (this.hasUnreadText = true);
    input.onchange = (): void => this.commit();
    // A press on the station paints before the field fires `change`, so the typed value is
    // committed here first.
    addEventListener('pointerdown', ({ target }) => target !== input && this.commit(), {
      capture: true,
      signal: options.closing,
    });
  }

  get valid(): boolean {
    return this.input.ariaInvalid !== 'true';
  }

  /** Shows a value that changed elsewhere, such as by undo. */
  show(value: number): void {
    if (value === this.value) return;
    this.value = value;
    this.input.value = String(value);
    this.hasUnreadText = false;
    this.report('');
  }

  private commit(): void {
    if (!this.hasUnreadText) return;
    this.hasUnreadText = false;
    const reading = this.options.read(this.input.value);
    this.report('problem' in reading ? reading.problem : '');
    if (!('value' in reading)) return;
    this.value = undefined;
    this.options.accept(reading.value);
  }

  private report(problem: string): void {
    setText(this.problem, problem);
    this.input.ariaInvalid = String(problem !== '');
  }
}

/** A slider and a field for one property of an object. */
export class SliderField<Key extends string> {
  private readonly slider: HTMLInputElement;
  private readonly field: NumberField;
  private shown: number | undefined;

  constructor(
    container: PaneContainer,
    private readonly target: Record<Key, number>,
    private readonly key: Key,
    options: Range & { step: number; label: string; closing: AbortSignal; disabled?: boolean },
  ) {
    const { label, closing, min, max, step, disabled = false } = options;
    const accept = (value: number): void => void (target[key] = value);
    const read = (typed: string): Reading => readWithin(typed, options);
    this.field = new NumberField(container, { label, value: target[key], read, accept, closing });
    this.slider = element('input', { type: 'range', ariaLabel: `${label}, slider` });
    Object.assign(this.slider, { min, max, step });
    this.slider.oninput = (): void => accept(this.slider.valueAsNumber);
    this.slider.disabled = this.field.input.disabled = disabled;
    this.field.input.before(this.slider);
    this.refresh();
  }

  /** Shows the property as it now is. */
  refresh(): void {
    const value = this.target[this.key];
    if (value === this.shown) return;
    this.slider.valueAsNumber = this.shown = value;
    this.field.show(value);
  }
}
