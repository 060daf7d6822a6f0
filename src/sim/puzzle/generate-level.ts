import { candidateLevel } from '../../station/generate/puzzle/candidate-level.ts';
import { withDebris } from '../../station/generate/puzzle/place-debris.ts';
import { Random } from '../../station/random.ts';
import { DIFFICULTY_SETTINGS } from '../../station/generate/puzzle/difficulty-settings.ts';
import { storyFor } from '../../station/generate/puzzle/story.ts';
import type { Level } from '../../station/level-format.ts';
import { idOfSignal, type Difficulty, type Signal } from '../../station/signal-id.ts';
import { Station } from '../../station/station.ts';
import { themeFor } from '../../station/theme.ts';
import { GameRules } from './game-rules.ts';
import { playGreedily, POOR_PLAY } from './solver/greedy-bot.ts';
import { TripCosts } from './solver/trip-costs.ts';
import { statesAlong } from './solver/moves.ts';
import { solve } from './solver/solver.ts';
import { isLost, type State } from './state.ts';
import { TICKS_PER_COST } from '../../station/ticks.ts';

/**
 * The range of depth (see `depthOf`) that each difficulty accepts. A level below `aim` is accepted
 * once `ATTEMPTS_BEFORE_SETTLING` candidates have been tried. A change to any limit in this file
 * changes some signals, even if the few that the tests pin stay the same.
 */
const DEPTH_RANGES = {
  easy: { least: 8, aim: 8, most: 11 },
  medium: { least: 13, aim: 15, most: 18 },
  hard: { least: 19, aim: 19, most: 32 },
} as const;
const ATTEMPTS_BEFORE_SETTLING = 10;

/** The most states that one solve may visit. Moving debris multiplies the number of states. */
const MAX_SOLVER_STATES = { untimed: 3000, timed: 24_000 } as const;

/** A plan that waits more often or uses more air than this is tedious, so its level is rejected. */
const PLAN_LIMITS = { waits: 3, air: 360 } as const;

interface Candidate {
  readonly level: Level;
  readonly depth: number;
}

/** The level that a signal names. Saves and shared results count on it never changing: see docs/formats.md. */
export function generateLevel(signal: Signal): Level {
  const id = idOfSignal(signal);
  const difficulty = signal.kind === 'daily' ? difficultyOn(signal.date) : signal.difficulty;
  const { least, aim, most } = DEPTH_RANGES[difficulty];
  const random = new Random(id);
  const settings = random.pick(DIFFICULTY_SETTINGS[difficulty]);
  let best: Candidate | undefined;
  let attempts = 0;
  for (; !best || (best.depth < aim && attempts < ATTEMPTS_BEFORE_SETTLING); attempts++) {
    const next = evaluateCandidate(candidateLevel(settings, random));
    if (next && next.depth >= (best?.depth ?? least) && next.depth <= most) best = next;
  }
  // Debris is slow to solve, so it gets one try, and only after a short search.
  const debrisLevel =
    settings.minTrapScore > 0 &&
    attempts < ATTEMPTS_BEFORE_SETTLING / 2 &&
    withDebris(best.level, random);
  const next = debrisLevel && evaluateCandidate(debrisLevel);
  if (next && next.depth === best.depth && next.level.par !== best.level.par) best = next;
  return { ...best.level, id, theme: themeFor(id), ...storyFor(best.level, settings, random) };
}

/** Weekends are hard. */
function difficultyOn(date: string): Difficulty {
  return new Date(date).getUTCDay() % 6 === 0 ? 'hard' : 'medium';
}

/**
 * Solves a candidate and sets its air and par. Returns undefined if it cannot be won, is tedious,
 * or is easy enough for the greedy bot.
 */
function evaluateCandidate(candidate: Level): Candidate | undefined {
  // The rules read the air from the level each time, so the same trip costs serve for every solve.
  const level: Level = { ...candidate, canisterAir: 1000 };
  const rules = new GameRules(new Station(level));
  const tripCosts = new TripCosts(rules, [rules.opening]);
  if (level.air === undefined) {
    const direct = bestPlan(tripCosts)?.at(-1);
    if (!direct) return undefined;
    // Give too little air to win without a canister.
    level.air = Math.floor((0.9 * direct.used) / TICKS_PER_COST);
  }
  const plan = bestPlan(tripCosts);
  const refill = plan?.find(({ air }) => air > plan[0].air);
  // The way to the canister needs some slack too.
  if (!plan || !refill || refill.used > 0.9 * plan[0].air) return undefined;
  const { used } = plan.at(-1)!;
  const waits = plan.slice(1, -1).filter(({ stock }, i) => stock === plan[i].stock);
  if (waits.length > PLAN_LIMITS.waits || used > PLAN_LIMITS.air * TICKS_PER_COST) return undefined;
  level.par = used / TICKS_PER_COST;
  // Less air opens no better plan, and this much leaves room for silver and bronze.
  level.canisterAir = 5 * Math.ceil((1.25 * level.par - level.air) / 5);
  if (playGreedily(rules, tripCosts) < POOR_PLAY * used) return undefined;
  return { level, depth: depthOf(rules, plan) };
}

/** Every state on the way to par. */
function bestPlan(tripCosts: TripCosts): State[] | undefined {
  const { rules } = tripCosts;
  // Only states are limited. A limit on the solver's work would change the signals whenever the
  // solver was tuned, and a candidate is small enough to need none.
  const budget = rules.station.isTimed ? MAX_SOLVER_STATES.timed : MAX_SOLVER_STATES.untimed;
  const verdict = solve(rules, rules.opening, budget, tripCosts, Infinity);
  return verdict.outcome === 'won'
    ? statesAlong(verdict.moves, rules.opening, tripCosts)
    : undefined;
}

/**
 * Scores how much thought a plan takes: 4 for each power cell taken back out of a socket, 4 for
 * each socket that keeps a crew member alive, and 1 for any other action.
 */
function depthOf(rules: GameRules, plan: readonly State[]): number {
  const losesCrew = (state: State): boolean =>
    isLost({ ...state, crew: rules.walkersAt(state, Infinity).crew });
  const vitalSockets = rules.station.fixtures.filter(({ bit }) =>
    plan.some((state) => !losesCrew(state) && losesCrew({ ...state, stock: state.stock & ~bit })),
  );
  let depth = 4 * vitalSockets.length;
  let plugged = 0;
  plan.slice(1).forEach(({ stock }, i) => {
    const before = plan[i].stock;
    if (stock !== before) depth += plugged & before & ~stock ? 4 : 1;
    plugged |= stock & ~before;
  });
  return depth;
}
