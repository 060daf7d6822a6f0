export const sum = (values: readonly number[]) => values.reduce((a, b) => a + b, 0);

export const mean = (values: readonly number[]) => sum(values) / values.length;

export const largest = (values: readonly number[]) =>
  values.reduce((a, b) => Math.max(a, b), -Infinity);

const ascending = (values: readonly number[]) => values.toSorted((a, b) => a - b);

export const p99 = (values: readonly number[]) =>
  ascending(values)[Math.ceil(0.99 * values.length) - 1];

export const median = (values: readonly number[]) =>
  mean(ascending(values).slice((values.length - 1) >> 1, (values.length >> 1) + 1));

/** At most `count` items, each from the middle of an equal share of the list. */
export function evenly<T>(items: readonly T[], count: number): T[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / length)]);
}

export const byLength = <T extends { length: number }>(queries: readonly T[]) =>
  queries.toSorted((a, b) => a.length - b.length);
