import { figure, verdict } from '../conformance/markdown.ts';
import { median } from '../conformance/statistics.ts';

interface Target {
  sign: string;
  bound: number;
  isMetBy(value: number): boolean;
}

export const atLeast = (bound: number): Target => ({
  sign: '≥',
  bound,
  isMetBy: (value) => value >= bound,
});

export const atMost = (bound: number): Target => ({
  sign: '≤',
  bound,
  isMetBy: (value) => value <= bound,
});

export const TARGET_COLUMNS = ['Median', 'Target', 'Result'];

/** A label, a figure for each map, and the cells under `TARGET_COLUMNS`. */
export function targetRow(label: string, values: number[], target?: Target, unit = '×') {
  const middle = median(values);
  const figures = [...values, middle].map((value) => figure(value) + unit);
  if (!target) return [label, ...figures, 'none', ''];
  const goal = `${target.sign} ${target.bound}${unit}`;
  return [label, ...figures, goal, verdict(target.isMetBy(middle))];
}
