import { isBlind } from '../core/blind-search.ts';
import { checkAmount, checkChoice, checkFlag, checkOptions, shown } from '../core/checks.ts';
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

export interface FieldOptions extends Rules {
  /** Whatever costs more counts as out of reach, and is not searched. Default Infinity. */
  budget?: number;
}

export interface GoalOptions extends FieldOptions {
  /**
   * Any open cell this many steps or fewer from the goal will do. The steps ignore walls, so the goal
   * may be one. Default 0.
   */
  within?: number;
}

export interface FindOptions extends GoalOptions {
  /**
   * All are exact but the last two. The default is 'auto', the fastest exact one at hand; for a stepped
   * search it is 'dijkstra'.
   */
  algorithm?: Algorithm;
  /**
   * When the goal is out of reach, end at the reachable cell nearest to it: by deck, then in a
   * straight line, then the cheaper one. Default false.
   */
  partial?: boolean;
  /** Added to the cost at every change of direction. Default 0. */
  turnPenalty?: number;
}

/** @internal */
export const FIELD_NAMES = ['budget', ...RULE_NAMES];
const GOAL_NAMES = ['within', ...FIELD_NAMES];
const FIND_NAMES = ['algorithm', 'partial', 'turnPenalty', ...GOAL_NAMES];

/**
 * Three steps of 0.1 fit a budget of 0.3, though their sum is a little over it. A long route fits a budget of
 * its own cost, though that was added up from its other end.
 */
const ROUNDING = 1 + 1e-10;

/** @internal The most that a route may cost. */
export function limitOf({ budget = Infinity }: FieldOptions): number {
  checkAmount(budget, 'budget');
  return budget * ROUNDING;
}

/** @internal */
export function checkGoalOptions(
  map: Grid | Graph,
  options: GoalOptions,
  user: string,
  usage: string,
  known = GOAL_NAMES,
): void {
  checkOptions(options, known, user, usage);
  const { within = 0 } = options;
  if (!Number.isInteger(within) || within < 0) {
    throw new RangeError(`within must be a whole number of steps, 0 or more, not ${shown(within)}`);
  }
  if (within > 0) gridFor('within', map);
}

/** @internal */
export function checkFindOptions(map: Grid | Graph, options: FindOptions, usage: string): void {
  checkGoalOptions(map, options, 'A search', usage, FIND_NAMES);
  const { algorithm = 'auto', partial = false, turnPenalty = 0, budget = Infinity } = options;
  checkChoice(algorithm, ALGORITHMS, 'algorithm');
  checkAmount(turnPenalty, 'turnPenalty');
  checkFlag(partial, 'partial');
  if (partial) gridFor('partial', map);
  if (turnPenalty === Infinity) throw new RangeError('turnPenalty must be finite, not Infinity');
  if (!isBlind(algorithm)) return;
  if (turnPenalty > 0) throw new RangeError(`'${algorithm}' cannot weigh a turnPenalty`);
  if (budget < Infinity) throw new RangeError(`'${algorithm}' cannot keep to a budget`);
}

/** @internal The grid under a request's rules, if it has any. */
export function applyRules(map: Grid | Graph, rules: Rules): RuledGrid | undefined {
  const rule = RULE_NAMES.find(
    (name) => rules[name] !== undefined && !(name === 'size' && rules.size === 1),
  );
  return rule && new RuledGrid(gridFor(rule, map), rules);
}

/** @internal The map, for a feature that a Graph lacks. */
export function gridFor(feature: string, map: Grid | Graph): Grid {
  if (map instanceof Grid) return map;
  throw new TypeError(`${feature} needs a Grid, not a Graph`);
}
