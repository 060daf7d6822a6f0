import type { Level } from '../../../station/level-format.ts';
import type { Reading } from '../../../formats/read-number.ts';
import { button, element, setText } from '../../../ui/dom.ts';
import { readWithin } from '../../shared/typed-number.ts';
import type { Draft } from '../draft/draft.ts';

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

interface FieldRange {
  readonly least: number;
  readonly most: number;
  readonly isWhole?: boolean;
  /** What an empty field means, if it may be empty. */
  readonly blank?: string;
}

/** Fields that change the draft as they are typed in. One visit to a field is one step to undo. */
export class DraftFields {
  constructor(private readonly draft: Draft) {}

  text(
    name: string,
    value: string,
    maxLength: number,
    set: (level: Level, text: string) => Level,
  ): HTMLElement {
    const input = element('input', { type: 'text', value, maxLength });
    return this.labelled(name, input, (level) => set(level, input.value));
  }

  textArea(
    name: string,
    value: string,
    maxLength: number,
    set: (level: Level, text: string) => Level,
  ): HTMLElement {
    const area = element('textarea', { value, maxLength, rows: 2 });
    return this.labelled(name, area, (level) => set(level, area.value));
  }

  /** `set` gets NaN for a field left blank. Anything out of range is named, and changes nothing. */
  number(
    name: string,
    value: number | undefined,
    range: FieldRange,
    set: (level: Level, value: number) => Level,
  ): HTMLElement {
    const input = element('input', {
      type: 'text',
      inputMode: 'decimal',
      value: String(value ?? ''),
      placeholder: range.blank ?? '',
    });
    const problem = element('small', { className: 'problem', role: 'alert' });
    const made = this.labelled(name, input, (level) => {
      const reading = readField(input.value, range);
      input.ariaInvalid = String('problem' in reading);
      setText(problem, 'problem' in reading ? reading.problem : '');
      return 'problem' in reading ? level : set(level, reading.value);
    });
    made.append(problem);
    return made;
  }

  select<Option extends string>(
    name: string,
    options: readonly Option[],
    value: Option,
    set: (level: Level, option: Option) => Level,
  ): HTMLElement {
    const select = element(
      'select',
      {},
      ...options.map((each) => new Option(each, each, false, each === value)),
    );
    return this.labelled(name, select, (level) => set(level, options[select.selectedIndex]));
  }

  checkbox(
    name: string,
    checked: boolean,
    set: (level: Level, isOn: boolean) => Level,
  ): HTMLElement {
    const box = element('input', { type: 'checkbox', checked });
    return this.labelled(name, box, (level) => set(level, box.checked));
  }

  private labelled(name: string, control: Control, change: (level: Level) => Level): HTMLElement {
    control.oninput = (): void => this.draft.type(control, change);
    control.onchange = control.onblur = (): void => this.draft.settle(control);
    return element('label', { className: 'field' }, element('span', {}, name), control);
  }
}

function readField(typed: string, { least, most, isWhole, blank }: FieldRange): Reading {
  if (blank !== undefined && typed.trim() === '') return { value: NaN };
  const reading = readWithin(typed, { min: least, max: most });
  const isFraction = 'value' in reading && !Number.isInteger(reading.value);
  return isWhole && isFraction ? { problem: 'It must be a whole number' } : reading;
}

/**
 * A button that ignores the second click of a double-click. It may still be on the page for that click,
 * and would then remove whatever has taken its item's place.
 */
export function removeButton(name: string, remove: () => void): HTMLElement {
  const made = button(name, remove);
  made.onclick = ({ detail }): void => {
    if (detail <= 1) remove();
  };
  return made;
}

export function columns(...children: Node[]): HTMLElement {
  return element('div', { className: 'columns' }, ...children);
}

export function heading(text: string): HTMLElement {
  return element('h3', { className: 'eyebrow' }, text);
}

export function help(text: string): HTMLElement {
  return element('p', { className: 'help' }, text);
}
