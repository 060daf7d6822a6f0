import { TICKS_PER_COST } from '../navigation/ticks.ts';
import { element, formatCost } from '../ui/dom.ts';
import type { Survey } from './console-host.ts';

type Figure = readonly [name: string, value: string];

export function showFigures(list: HTMLElement, figures: readonly Figure[]): void {
  list.replaceChildren(
    ...figures.map(([name, value]) =>
      element('div', {}, element('dt', {}, name), element('dd', {}, value)),
    ),
  );
}

export function figuresOf({ plan, explored, milliseconds }: Survey): Figure[] {
  return [
    ['Cost', plan.arrives ? formatCost(plan.route.at(-1)!.air / TICKS_PER_COST) : 'None'],
    ['Closed', String(explored.closed.size)],
    ['Open', String(explored.open.size)],
    ['Time, ms', formatTime(milliseconds)],
  ];
}

/** Browsers blur their clocks to about a tenth of a millisecond. */
export function formatTime(milliseconds: number): string {
  return milliseconds < 0.05 ? '<0.1' : milliseconds.toFixed(1);
}
