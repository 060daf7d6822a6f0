import { TICKS_PER_COST } from '../../station/ticks.ts';
import { element, formatCost, setText } from '../../ui/dom.ts';
import type { ShownSearch } from './console-host.ts';

type Figure = readonly [name: string, value: string];

/** Rewrites only what has changed, so that a translated page does not flicker. */
export function showFigures(list: HTMLElement, figures: readonly Figure[]): void {
  if (list.children.length !== figures.length)
    list.replaceChildren(...figures.map(() => element('div', {}, element('dt'), element('dd'))));
  figures.forEach(([name, value], i) => {
    const [term, definition] = list.children[i].children;
    setText(term, name);
    setText(definition, value);
  });
}

export function figuresOf({ plan, explored, milliseconds }: ShownSearch): Figure[] {
  return [
    ['Cost', plan.arrives ? formatCost(plan.route.at(-1)!.air / TICKS_PER_COST) : 'None'],
    ['Closed', String(explored.closed.size)],
    ['Open', String(explored.open.size)],
    ['Time, ms', formatTime(milliseconds)],
  ];
}

/** Browsers round their timers to about a tenth of a millisecond. */
export function formatTime(milliseconds: number): string {
  return milliseconds < 0.05 ? '<0.1' : milliseconds.toFixed(1);
}
