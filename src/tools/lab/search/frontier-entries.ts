import { AStar, Steps, type Dijkstra } from '../../../pathfinding/internal.ts';

/** The frontier's first live entries. They are popped from a copy, so ties fall as they will in fact. */
export function upcoming({ frontier, tree }: Dijkstra, count: number): number[] {
  const copy = copyOf(frontier);
  const nodes = new Set<number>();
  while (copy.size > 0 && nodes.size < count) {
    const node = copy.pop();
    if (!tree.settled[node]) nodes.add(node);
  }
  return [...nodes];
}

/** What a guided search expects the rest of the way to cost. */
export function estimateFrom(search: Dijkstra, node: number): number | undefined {
  if (!(search instanceof AStar)) return undefined;
  const probe = new Steps();
  probe.add(node, 0);
  search.guide.estimate(probe);
  return probe.costs[0];
}

/** Unlike `structuredClone`, keeps the class, whose constructor must need no arguments. */
function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (ArrayBuffer.isView(value) || Array.isArray(value)) return structuredClone(value);
  const fields = Object.entries(value).map(([name, field]): unknown[] => [name, copyOf(field)]);
  const blank = new (value.constructor as new () => object)();
  return Object.assign(blank, Object.fromEntries(fields)) as Value;
}
