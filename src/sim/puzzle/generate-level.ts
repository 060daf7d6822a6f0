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

/** The depths that each takes. A level below `aim` will do once `ATTEMPTS_BEFORE_SETTLING` drafts have been tried. */
export const DEPTHS = {
  easy: { least: 8, aim: 8, most: 11 },
  medium: { least: 13, aim: 15, most: 18 },
  hard: { least: 19, aim: 19, most: 32 },
} as const;
export const ATTEMPTS_BEFORE_SETTLING = 10;

/** The states that one solve may take. Debris multiplies them by its phases. */
export const BUDGET = { calm: 3000, timed: 24_000 } as const;

/** Beyond these, a plan is long and not deep. */
export const DULL = { waits: 3, air: 360 } as const;

interface Candidate {
  readonly level: Level;
  readonly depth: number;
}

/** The level that a signal names. Saves and shared results count on it never changing: see docs/formats.md. */
export function generateLevel(signal: Signal): Level {
  const id = idOfSignal(signal);
  const difficulty = signal.kind === 'daily' ? difficultyOn(signal.date) : signal.difficulty;
  const { least, aim, most } = DEPTHS[difficulty];
  const random = new Random(id);
  const recipe = random.pick(DIFFICULTY_SETTINGS[difficulty]);
  let best: Candidate | undefined;
  let drafted = 0;
  for (; !best || (best.depth < aim && drafted < ATTEMPTS_BEFORE_SETTLING); drafted++) {
    const next = prove(candidateLevel(recipe, random));
    if (next && next.depth >= (best?.depth ?? least) && next.depth <= most) best = next;
  }
  // Debris is slow to solve, so it gets one try, and only after a short search.
  const stormy =
    recipe.trap > 0 && drafted < ATTEMPTS_BEFORE_SETTLING / 2 && withDebris(best.level, random);
  const next = stormy && prove(stormy);
  if (next && next.depth === best.depth && next.level.par !== best.level.par) best = next;
  return { ...best.level, id, theme: themeFor(id), ...storyFor(best.level, recipe, random) };
}

/** Weekends are hard. */
function difficultyOn(date: string): Difficulty {
  return new Date(date).getUTCDay() % 6 === 0 ? 'hard' : 'medium';
}

/** Sets a draft's air and par, if it can be won, and not by the bot's way of playing. */
function prove(drafted: Level): Candidate | undefined {
  // The rules read the air from the level as they go, so one table of fares serves throughout.
  const level: Level = { ...drafted, canisterAir: 1000 };
  const rules = new GameRules(new Station(level));
  const fares = new TripCosts(rules, [rules.opening]);
  if (level.air === undefined) {
    const direct = bestPlan(fares)?.at(-1);
    if (!direct) return undefined;
    // Too little to win without a canister.
    level.air = Math.floor((0.9 * direct.used) / TICKS_PER_COST);
  }
  const plan = bestPlan(fares);
  const refill = plan?.find(({ air }) => air > plan[0].air);
  // The way to the canister needs some slack too.
  if (!plan || !refill || refill.used > 0.9 * plan[0].air) return undefined;
  const { used } = plan.at(-1)!;
  const idle = plan.slice(1, -1).filter(({ stock }, i) => stock === plan[i].stock);
  if (idle.length > DULL.waits || used > DULL.air * TICKS_PER_COST) return undefined;
  level.par = used / TICKS_PER_COST;
  // Less air opens no better plan, and this much leaves room for silver and bronze.
  level.canisterAir = 5 * Math.ceil((1.25 * level.par - level.air) / 5);
  if (playGreedily(rules, fares) < POOR_PLAY * used) return undefined;
  return { level, depth: depthOf(rules, plan) };
}

/** Every state on the way to par. */
function bestPlan(fares: TripCosts): State[] | undefined {
  const { rules } = fares;
  // A draft is small, and a limit on work would change the signals whenever it was tuned.
  const budget = rules.station.isTimed ? BUDGET.timed : BUDGET.calm;
  const verdict = solve(rules, rules.opening, budget, fares, Infinity);
  return verdict.outcome === 'won' ? statesAlong(verdict.moves, rules.opening, fares) : undefined;
}

/** 4 for each cell taken back and each socket that saves a life, and 1 for anything else done. */
function depthOf(rules: GameRules, plan: readonly State[]): number {
  const dooms = (state: State): boolean =>
    isLost({ ...state, crew: rules.crewAt(state, Infinity) });
  const lifelines = rules.station.fixtures.filter(({ bit }) =>
    plan.some((state) => !dooms(state) && dooms({ ...state, stock: state.stock & ~bit })),
  );
  let depth = 4 * lifelines.length;
  let plugged = 0;
  plan.slice(1).forEach(({ stock }, i) => {
    const before = plan[i].stock;
    if (stock !== before) depth += plugged & before & ~stock ? 4 : 1;
    plugged |= stock & ~before;
  });
  return depth;
}
