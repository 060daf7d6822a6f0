import type { BindingApi, BindingParams, FolderApi, TabPageApi } from '@tweakpane/core';
import { element, setText } from '../../../ui/dom.ts';

export type PaneContainer = FolderApi | TabPageApi;

/**
 * Puts plain DOM content in a Tweakpane container. A container accepts only Tweakpane's own
 * controls ("blades"), so a separator is added and its contents are replaced.
 */
export function place(container: PaneContainer, ...content: HTMLElement[]): HTMLElement {
  const holder = container.addBlade({ view: 'separator' }).element;
  holder.classList.add('placed');
  holder.replaceChildren(...content);
  return holder;
}

/** Adds a Tweakpane control and labels it for screen readers, which Tweakpane does not do. */
export function bind<Target extends object>(
  container: PaneContainer,
  target: Target,
  key: keyof Target,
  label: string,
  params: BindingParams = {},
): BindingApi {
  const binding = container.addBinding(target, key, { label, ...params });
  for (const field of binding.element.querySelectorAll('input, select')) field.ariaLabel = label;
  return binding;
}

/** Tweakpane does not tell a screen reader whether a folder is open. */
export function announceFolds(panel: HTMLElement): void {
  const mark = (): void => {
    for (const title of panel.querySelectorAll('.tp-fldv_b'))
      title.ariaExpanded = String(title.matches('.tp-fldv-expanded > *'));
  };
  panel.addEventListener('click', mark);
  mark();
}

export function action(name: string, onclick: () => void): HTMLButtonElement {
  return element('button', { onclick }, name);
}

export function row(...buttons: HTMLElement[]): HTMLElement {
  return element('div', { className: 'tools row' }, ...buttons);
}

export function note(text = ''): HTMLElement {
  return element('p', { className: 'note' }, text);
}

/** The first row is the headings. Text that stays the same is left alone, as it may have been translated. */
export function fillTable(table: HTMLTableElement, rows: readonly (readonly string[])[]): void {
  while (table.rows.length > rows.length) table.deleteRow(-1);
  rows.forEach((texts, i) => {
    const line = table.rows[i] ?? table.appendChild(element('tr'));
    if (line.cells.length !== texts.length)
      line.replaceChildren(...texts.map(() => element(i === 0 ? 'th' : 'td')));
    texts.forEach((text, column) => setText(line.cells[column], text));
  });
}

export function key(marks: readonly (readonly [mark: string, meaning: string])[]): HTMLElement {
  const items = marks.map(([mark, meaning]) => element('li', { className: mark }, meaning));
  return element('ul', { className: 'key' }, ...items);
}

export function rounded(cost: number): string {
  return cost < Infinity ? String(Number(cost.toFixed(2))) : 'none';
}
