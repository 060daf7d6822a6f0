import { AStar } from '../core/a-star.ts';
import type { SearchTree } from '../dijkstra/search-tree.ts';
import { Steps } from '../dijkstra/space.ts';
import type { SteppedSearch } from './stepped-search.ts';

/** The inner state of a stepped search, for a tool that draws or explains it. */
export interface SearchInspection {
  /** Indexed by node. A node is a cell, unless a turn penalty gives each cell one for each heading. */
  readonly tree: SearchTree;
  cellOf(node: number): number;
  /** The nodes that are next in the queue, in the order in which they would leave it. */
  upcoming(count: number): number[];
  /** The heuristic's estimate of the cost left. Undefined for a search that has no heuristic. */
  estimateFrom(node: number): number | undefined;
}

/** Valid until the search takes another step. */
export function inspectSearch({ searcher }: SteppedSearch): SearchInspection {
  const { search } = searcher;
  const { tree } = search;
  return {
    tree,
    cellOf: (node) => searcher.cellOf(node),
    upcoming(count) {
      // Popping a copy of the queue breaks ties just as the search will.
      const queue = deepCopy(search.queue);
      const nodes = new Set<number>();
      while (queue.size > 0 && nodes.size < count) {
        const node = queue.pop();
        if (!tree.settled[node]) nodes.add(node);
      }
      return [...nodes];
    },
    estimateFrom(node) {
      if (!(search instanceof AStar)) return undefined;
      const steps = new Steps();
      steps.add(node, 0);
      search.heuristic.estimate(steps);
      return steps.costs[0];
    },
  };
}

/** Unlike `structuredClone`, this keeps each object's class. */
function deepCopy<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Int32Array || Array.isArray(value)) return value.slice() as Value;
  const fields = Object.entries(value).map(([name, field]): unknown[] => [name, deepCopy(field)]);
  const blank = new (value.constructor as new () => object)();
  return Object.assign(blank, Object.fromEntries(fields)) as Value;
}
