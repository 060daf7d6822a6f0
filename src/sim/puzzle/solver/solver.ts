import type { Space } from '../../../pathfinding/dijkstra/index.ts';
import { AStar, NONE, type Heuristic, type Steps } from '../../../pathfinding/internal.ts';
import type { GameRules } from '../game-rules.ts';
import { isLost, type Move, type State } from '../state.ts';
import { WORK } from '../../shared/work-budget.ts';
import { toTicks } from '../../../station/ticks.ts';
import { TripCosts } from './trip-costs.ts';
import { keyOf, movesFrom } from './moves.ts';

/** How many states a search may hold. A count and not a time, so that every machine agrees. */
export const STATE_BUDGET = 300_000;

/** How much work a verdict may take. A hint or a review gets as much for all its searches together. */
export const WORK_BUDGET = 8e9;

/** Breaks ties toward fewer moves, so that a hint is never a wait that changes nothing. */
const MOVE_TIE_BREAK = 2 ** -12;

export type SolverResult = { readonly states: number } & (
  | {
      readonly outcome: 'won';
      /** The air used in all. */
      readonly air: number;
      readonly moves: readonly Move[];
    }
  | { readonly outcome: 'unwinnable' | 'gave up' }
);

/**
 * Finds the plan that wins with the least air, among plans made of trips to fixtures and whole waits.
 * The signal generator keeps or drops a level by how many states this takes and by the plan that it
 * finds, so neither may change.
 */
export function solve(
  rules: GameRules,
  from = rules.opening,
  budget = STATE_BUDGET,
  tripCosts = new TripCosts(rules, [from]),
  workBudget = WORK_BUDGET,
): SolverResult {
  if (isLost(from)) return { outcome: 'unwinnable', states: 0 };
  const plans = new PlanSpace(tripCosts, from, budget);
  const search = new AStar(plans, plans);
  const end = rules.work.within(workBudget, () => {
    rules.work.spend(WORK.search + WORK.searchNode * budget);
    search.begin(0);
    return search.runUntil((node) => plans.isFull || plans.nodes[node].state.launched);
  });
  const states = plans.nodes.length;
  if (end === undefined || plans.isFull) return { outcome: 'gave up', states };
  if (end === NONE) return { outcome: 'unwinnable', states };
  const moves = search.tree
    .pathTo(end)
    .slice(1)
    .map((node) => plans.nodes[node].move);
  return { outcome: 'won', air: plans.nodes[end].state.used, moves, states };
}

interface PlanNode {
  /** The state as the cheapest plan so far leaves it, and that plan's last move. */
  readonly state: State;
  readonly move: Move;
  readonly cost: number;
  readonly toWin: number;
}

/** The game's states, numbered as they turn up, for the library's A* to search. */
class PlanSpace implements Space, Heuristic {
  readonly nodes: PlanNode[];
  isFull = false;
  private readonly nodeByKey = new Map<string, number>();

  constructor(
    private readonly tripCosts: TripCosts,
    from: State,
    readonly size: number,
  ) {
    this.nodes = [{ state: from, move: 'wait', cost: 0, toWin: 0 }];
    this.nodeByKey.set(keyOf(from, tripCosts.rules.hazards.period), 0);
  }

  stepsFrom(node: number, steps: Steps): void {
    const { state, cost } = this.nodes[node];
    steps.count = 0;
    for (const [move, after] of movesFrom(state, this.tripCosts)) {
      const step = after.used - state.used + MOVE_TIE_BREAK;
      const next = this.nodeFor(after, move, cost + step);
      if (next !== NONE) steps.add(next, step);
    }
  }

  estimate({ count, nodes, costs }: Steps): void {
    for (let i = 0; i < count; i++) costs[i] = this.nodes[nodes[i]].toWin;
  }

  /** NONE for a state that is hopeless, or no better than one already known. */
  private nodeFor(state: State, move: Move, cost: number): number {
    const { nodes, nodeByKey } = this;
    const key = keyOf(state, this.tripCosts.rules.hazards.period);
    const known = nodeByKey.get(key);
    if (known !== undefined) {
      if (cost >= nodes[known].cost) return NONE;
      nodes[known] = { ...nodes[known], state, move, cost };
      return known;
    }
    const toWin = this.tripCosts.bestCase.toWin(state);
    if (toWin === Infinity || toWin > this.mostAirAvailable(state)) return NONE;
    if (nodes.length === this.size) this.isFull = true;
    if (this.isFull) return NONE;
    this.tripCosts.rules.work.spend(WORK.state + WORK.stateMate * state.crew.length);
    nodeByKey.set(key, nodes.length);
    return nodes.push({ state, move, cost, toWin }) - 1;
  }

  private mostAirAvailable(state: State): number {
    const { rules } = this.tripCosts;
    const { fixtures, level } = rules.station;
    const refills = fixtures.filter((fixture) => rules.actionOn(fixture, state) === 'breathe');
    return state.air + refills.length * toTicks(level.canisterAir);
  }
}
