// How near a level is to teaching what is wanted of it.
import { airFor } from '../../src/sim/medal.ts';
import { forecastWalkers } from '../../src/sim/puzzle/forecast.ts';
import { GameRules } from '../../src/sim/puzzle/game-rules.ts';
import { statesAlong } from '../../src/sim/puzzle/solver/moves.ts';
import { solve } from '../../src/sim/puzzle/solver/solver.ts';
import { TripCosts } from '../../src/sim/puzzle/solver/trip-costs.ts';
import { isLost, type Move, type State } from '../../src/sim/puzzle/state.ts';
import type { Level } from '../../src/station/level-format.ts';
import { Station } from '../../src/station/station.ts';
import { BannedRules, BANS } from '../support/bans.ts';
import { spotsOf } from './candidate.ts';

export type Lesson = keyof typeof BANS;

export interface Wanted {
  /** Gold must be out of reach without each of these, and clearly so. */
  readonly lessons: readonly Lesson[];
  readonly mostMoves: number;
  /** A plan must win without each of these, but with plates that cannot give gold in any order. */
  readonly decoys: readonly Lesson[];
}

/** A level that needs more states than this has too many parts to see whole. */
const STATES = 1500;

/** Without a lesson, a level should take at least this many times par. */
const CLEARLY_WORSE = 1.12;

export interface Rating {
  /** Higher is better. Each demand that is met adds 1, and one that is nearly met adds less. */
  readonly score: number;
  readonly isGood: boolean;
  readonly report?: string;
}

/** It stops at the first demand that is not met, so most changes cost only a solve or two. */
export function rate(level: Level, wanted: Wanted): Rating {
  const rules = rulesOf(level);
  if (!rules) return { score: -1, isGood: false };
  // With no Janitor to delay and nobody to save, a plate has nothing to do. This is quicker than a solve.
  const { opening } = rules;
  const isAnyoneDoomed = forecastWalkers(rules, opening).some(({ fate }) => fate === 'dead');
  if (!opening.janitor && !isAnyoneDoomed) return { score: -0.5, isGood: false };
  const tripCosts = new TripCosts(rules, [opening]);
  const best = solve(rules, rules.opening, STATES, tripCosts);
  if (best.outcome !== 'won') return { score: 0, isGood: false };
  const states = statesAlong(best.moves, rules.opening, tripCosts);
  const end = states.at(-1)!;
  const idleMoves =
    best.moves.filter((move, i) => move !== 'wait' && states[i + 1].stock === states[i].stock)
      .length - 1;
  const waits = best.moves.filter((move) => move === 'wait').length;
  const worse = (air: number) => Math.min(1, (air / best.air - 1) / (CLEARLY_WORSE - 1));
  const figures: string[] = [];
  const times = (name: string, air: number) => (
    figures.push(`${name} ×${(air / best.air).toFixed(2)}`),
    air
  );
  const spare = end.janitor ? rules.walkersAt(end, Infinity).janitor!.tick - end.tick : Infinity;
  const demands = [
    ...wanted.lessons.map((lesson) => () => {
      const result = solve(new BannedRules(rules.station, BANS[lesson]), rules.opening, STATES);
      if (result.outcome === 'gave up') return 0;
      return worse(times(`no ${lesson}`, 'air' in result ? result.air : Infinity));
    }),
    // A scrub is a lesson only if the player has to bring it about.
    () => {
      if (!wanted.lessons.includes('the Janitor’s scrubbing')) return 1;
      return Number(rules.scrubsAhead(rules.opening).length === 0);
    },
    () =>
      1 /
      (1 + Math.max(0, best.moves.length - wanted.mostMoves) + Math.max(0, waits - 2) + idleMoves),
    // The Janitor should press, but a win by a hair cannot be planned by eye.
    () => {
      if (!end.janitor) return 1;
      return spare < 10
        ? 0.5
        : Math.min(1, (wanted.decoys.length > 0 ? 0.4 * best.air : 80) / spare);
    },
    // A player who has found a win tries it in other orders, so gold must need other plates.
    ...wanted.decoys.map((habit) => () => {
      const plain = solve(new BannedRules(rules.station, BANS[habit]), rules.opening, STATES);
      if (plain.outcome !== 'won') return 0;
      const samePlates = new BannedRules(rules.station, {
        deed: (action, _state, _rules, { cell }) =>
          action.includes('plate') && !plain.moves.includes(cell),
      });
      const reordered = solve(samePlates, rules.opening, STATES);
      if (reordered.outcome !== 'won') return 0;
      return Math.min(1, 0.5 + worse(times(`the plates of no ${habit}`, reordered.air)));
    }),
    () => {
      const air = times('plain', bestPlainPlan(tripCosts, rules.opening));
      return air > airFor('gold', best.air) ? Math.min(1, 0.5 + worse(air)) : 0;
    },
    // With its rows and columns reversed, a level that rests on no tie has the same par.
    () => {
      const turned = rulesOf(upsideDown(level));
      const result = turned && solve(turned, turned.opening, STATES);
      return Number(result?.outcome === 'won' && result.air === best.air);
    },
  ];
  let score = 1;
  for (const demand of demands) {
    const met = demand();
    score += met;
    if (met < 1) return { score, isGood: false };
  }
  const plan = best.moves.map((move, i) => describe(rules, move, states[i])).join(', ');
  return { score, isGood: true, report: `par ${best.air / 10}: ${plan}\n${figures.join('; ')}` };
}

export const PACES = [1, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 3, 3.5, 4];

/**
 * The level with the quickest Janitor that can still be beaten. A plate is needed only in a narrow band of
 * paces, which random changes seldom hit.
 */
export function withQuickestJanitor(level: Level): Level {
  if (spotsOf(level, (symbol) => symbol === 'J').length === 0) return level;
  const at = (i: number): Level => ({ ...level, janitorPace: PACES[i] });
  const isWon = (i: number) => {
    const rules = rulesOf(at(i));
    return rules && solve(rules, rules.opening, STATES).outcome === 'won';
  };
  let [quickest, slowest] = [0, PACES.length - 1];
  if (!isWon(slowest)) return at(slowest);
  while (quickest < slowest) {
    const middle = (quickest + slowest) >> 1;
    if (isWon(middle)) slowest = middle;
    else quickest = middle + 1;
  }
  return at(slowest);
}

function rulesOf(level: Level): GameRules | undefined {
  let isSound = true;
  const station = new Station(level, () => (isSound = false));
  if (!isSound) return undefined;
  const rules = new GameRules(station);
  const { janitor } = rules.walkersAt(rules.opening, Infinity);
  return janitor && janitor.status !== 'aboard' ? undefined : rules;
}

/**
 * The least air of the plans that come to mind first: move at most one plate, wake the crew once that is
 * done, never wait, and board.
 */
function bestPlainPlan(tripCosts: TripCosts, state: State, movesLeft = 7): number {
  const { rules } = tripCosts;
  if (state.launched) return state.used;
  if (movesLeft === 0) return Infinity;
  const isAnyoneUp = state.crew.some(({ status }) => status !== 'asleep');
  const airs = rules.station.fixtures.map((fixture) => {
    const form = rules.usableForm(fixture, state);
    const trip = form && tripCosts.to(fixture.cell, state);
    if (!trip || (form.item && isAnyoneUp) || (form.item === 'plate' && state.locked))
      return Infinity;
    const after = rules.arrive(rules.travel(state, fixture.cell, trip));
    const isIdle = after.stock === state.stock && !after.launched;
    return isIdle || isLost(after) ? Infinity : bestPlainPlan(tripCosts, after, movesLeft - 1);
  });
  return Math.min(...airs);
}

function upsideDown(level: Level): Level {
  const opposite: Record<string, string> = { '<': '>', '>': '<', '^': 'V', V: '^' };
  const width = Math.max(...level.decks.flatMap(({ map }) => map.map((row) => row.length)));
  const height = level.decks[0].map.length;
  const decks = level.decks.map(({ map, rooms, debris }) => ({
    map: map
      .map((row) =>
        Array.from(row.padEnd(width), (each) => opposite[each] ?? each)
          .reverse()
          .join(''),
      )
      .reverse(),
    rooms: rooms.map((room) => ({
      ...room,
      x: width - room.x - room.width,
      y: height - room.y - room.height,
    })),
    debris: debris.map(({ track, offset }) => ({
      track: track.map(([x, y]): [number, number] => [width - 1 - x, height - 1 - y]),
      offset,
    })),
  }));
  return { ...level, decks };
}

function describe(rules: GameRules, move: Move, from: State): string {
  if (move === 'wait') return move;
  const { x, y } = rules.station.centreOf(move);
  return `${rules.actionOn(rules.station.fixtureOn(move)!, from)} (${Math.floor(x)},${Math.floor(y)})`;
}
