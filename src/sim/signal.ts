import { draft } from '../station/generator/draft.ts';
import { withDebris } from '../station/generator/loose-debris.ts';
import { Random } from '../station/generator/random.ts';
import { RECIPES } from '../station/generator/recipe.ts';
import { storyFor } from '../station/generator/story.ts';
import type { Level } from '../station/level.ts';
import { idOfSignal, type Difficulty, type Signal } from '../station/signal-id.ts';
import { Station } from '../station/station.ts';
import { Rules } from './rules.ts';
import { playGreedily, POOR_PLAY } from './solver/bot.ts';
import { Fares } from './solver/fares.ts';
import { movesFrom } from './solver/moves.ts';
import { solve } from './solver/solver.ts';
import { isLost, type State } from './state.ts';
import { TICKS_PER_COST } from './ticks.ts';

/** The depth that ends the search, the least worth proving, and the states that a first look may take. */
const AIMS = {
  easy: { aim: 12, least: 0, states: 100 },
  medium: { aim: 17, least: 8, states: 1000 },
  hard: { aim: 27, least: 15, states: 4000 },
} as const;

/** In states. Drafting a station and pricing its trips takes as long as a thousand. */
const EFFORT = { draft: 1000, patience: 50_000, proof: 12_000, calm: 99000 } as const;

/** The level that a signal names. Saves and shared results count on it never changing. */
export function receive(signal: Signal): Level {
  const id = idOfSignal(signal);
  const difficulty = difficultyOf(signal);
  const { aim, least, states } = AIMS[difficulty];
  const recipe = RECIPES[difficulty];
  const random = new Random(id);
  let best: Trial | undefined;
  let effort = 0;
  while (!best || (best.depth < aim && effort < EFFORT.patience)) {
    const trial = new Trial(draft(recipe, random), states);
    const toBeat = best?.depth ?? 0;
    const isPromising = recipe.crew === 0 || trial.depth > Math.max(least, toBeat);
    if (isPromising && trial.prove() && trial.depth > toBeat) best = trial;
    effort += EFFORT.draft + trial.states;
  }
  const t0=(globalThis as any).cpu();let tried=0;
  const stormy = recipe.crew > 0 && effort < EFFORT.calm && withDebris(best.level, random);
  if (stormy) {
    tried=1;
    const trial = new Trial({...stormy, air: undefined}, 5000);
    if (trial.prove() && trial.depth >= best.depth && trial.level.par !== best.level.par) {best = trial;tried=2}
  }
  (globalThis as any).last={effort,depth:best.depth,tried,dt:(globalThis as any).cpu()-t0};
  return { ...best.level, id, ...storyFor(best.level, recipe.crew, random) };
}

function difficultyOf(signal: Signal): Difficulty {
  if (signal.kind === 'endless') return signal.difficulty;
  const isWeekend = new Date(signal.date).getUTCDay() % 6 === 0;
  return isWeekend ? 'hard' : 'medium';
}

/** A draft under the solver. The rules read its air as they go, so one table of fares serves throughout. */
export class Trial {
  states = 0;
  depth = 0;
  private plan: State[] = [];
  private readonly rules: Rules;
  private readonly fares: Fares;

  /** Takes a first look, with endless air and so no canisters, which is several times quicker. */
  constructor(readonly level: Level, budget: number) {
    const { opening, station } = (this.rules = new Rules(new Station(level)));
    this.fares = new Fares(this.rules, [opening]);
    const canisters = station.fixtures.filter(({ kind }) => kind === 'canister');
    const stock = canisters.reduce((left, { bit }) => left ^ bit, opening.stock);
    this.solveFrom({ ...opening, stock }, budget);
  }

  /** Sets the air and par, and says whether the level is worth playing. */
  prove(): boolean {
    const { level, rules } = this;
    if (this.plan.length === 0) return false;
    // Too little to win without a canister.
    level.air = Math.floor((0.9 * this.plan.at(-1)!.used) / TICKS_PER_COST);
    level.canisterAir = 1000;
    if (!this.solveFrom(rules.opening, EFFORT.proof)) return false;
    const { air } = rules.opening;
    const refill = this.plan.find((state) => state.air > air);
    if (!refill || refill.used > 0.9 * air) return false;
    const { used } = this.plan.at(-1)!;
    level.par = used / TICKS_PER_COST;
    // Less air opens no better plan, and this much still leaves room for silver and bronze.
    level.canisterAir = 5 * Math.ceil((1.25 * level.par - level.air) / 5);
    return playGreedily(rules, this.fares) >= POOR_PLAY * used;
  }

  private solveFrom(from: State, budget: number): boolean {
    const verdict = solve(this.rules, from, budget, this.fares);
    this.states += verdict.states;
    if (verdict.outcome !== 'won') return false;
    this.plan = [from];
    for (const move of verdict.moves) {
      this.plan.push(new Map(movesFrom(this.plan.at(-1)!, this.fares)).get(move)!);
    }
    this.depth = depthOf(this.rules, this.plan);
    return true;
  }
}

/** A point for each thing done, and more for each cell taken back and each socket that saves a life. */
function depthOf(rules: Rules, plan: readonly State[]): number {
  const sockets = rules.station.fixtures.filter(({ kind }) => kind === 'socket');
  const dooms = (state: State): boolean => isLost({ ...state, crew: rules.crewAt(state, Infinity) });
  const lifelines = sockets.filter(({ bit }) =>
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
