import { isBlind } from '../core/blind-search.ts';
import { checkAmount, checkFlag, checkOptions, shown } from '../core/checks.ts';
import type { Graph } from '../graph.ts';
import { Grid } from '../grid/grid.ts';
import { RuledGrid } from '../grid/ruled-grid.ts';
import { RULE_NAMES, type Rules } from '../grid/rules.ts';

const ALGORITHMS = [
  'dijkstra',
  'astar',
  'landmarks',
  'jump-points',
  'auto',
  'breadth-first',
  'depth-first',
] as const;

export type Algorithm = (typeof ALGORITHMS)[number];

export interface FindOptions extends Rules {
  /** Default 'dijkstra'. All are exact but the last two; 'auto' is the fastest exact one at hand. */
  algorithm?: Algorithm;
  /**
   * When the goal is out of reach, end at the reachable cell nearest to it: by deck, then in a
   * straight line, then the cheaper one. Default false.
   */
  partial?: boolean;
  /** Added to the cost at every change of direction. Default 0. */
  turnPenalty?: number;
}

export interface FieldOptions extends Rules {
  /** Leaves out everything that costs more. Default Infinity. */
  budget?: number;
}

const FIND_NAMES = ['algorithm', 'partial', 'turnPenalty', ...RULE_NAMES];

/** @internal */
export function checkFindOptions(map: Grid | Graph, options: FindOptions, usage: string): void {
  checkOptions(options, FIND_NAMES, 'A search', usage);
  const { algorithm = 'dijkstra', partial = false, turnPenalty = 0 } = options;
  if (!ALGORITHMS.includes(algorithm)) {
    throw new RangeError(`algorithm is one of ${ALGORITHMS.join(', ')}, not ${shown(algorithm)}`);
  }
  checkAmount(turnPenalty, 'turnPenalty');
  checkFlag(partial, 'partial');
  if (partial) gridFor('partial', map);
  if (turnPenalty === 0) return;
  if (turnPenalty === Infinity) throw new RangeError('turnPenalty must be finite, not Infinity');
  if (isBlind(algorithm)) throw new RangeError(`'${algorithm}' cannot weigh a turnPenalty`);
}

/** @internal The grid under a request's rules, if it has any. */
export function applyRules(map: Grid | Graph, rules: Rules): RuledGrid | undefined {
  const rule = RULE_NAMES.find((name) => rules[name] !== undefined);
  return rule && new RuledGrid(gridFor(rule, map), rules);
}

/** @internal The map, for a feature that a Graph lacks. */
export function gridFor(feature: string, map: Grid | Graph): Grid {
  if (map instanceof Grid) return map;
  throw new TypeError(`${feature} needs a Grid, not a Graph`);
}
