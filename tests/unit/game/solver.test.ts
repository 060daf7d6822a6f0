import { expect, test } from 'vitest';
import { legOf } from '../../../src/sim/puzzle/leg.ts';
import type { Plan } from '../../../src/sim/puzzle/route-planner.ts';
import { GameRules } from '../../../src/sim/puzzle/game-rules.ts';
import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { hintFor } from '../../../src/sim/puzzle/solver/hint.ts';
import { TripCosts } from '../../../src/sim/puzzle/solver/trip-costs.ts';
import { solve, STATE_BUDGET, WORK_BUDGET } from '../../../src/sim/puzzle/solver/solver.ts';
import { isOver, type Move, type State } from '../../../src/sim/puzzle/state.ts';
import { parseLevel } from '../../../src/station/station.ts';
import { PowerCache } from '../../../src/station/power-cache.ts';
import { Station } from '../../../src/station/station.ts';
import { HOSTILE } from '../../support/hostile-levels.ts';
import { levelOf, randomPuzzle, room, shippedLevel } from '../../support/levels.ts';
import { forRandomCases } from '../../support/maps.ts';
import { bellmanFord, edgesOf, type Edge } from '../../support/oracle.ts';

/** Tries every plan through the game's own routes: no estimate, no fare table, no merging of states. */
function bruteForce({ planner, station, opening }: Simulation) {
  const seen = new Set<string>();
  const plans = new Map<string, Plan>();
  // A route depends only on where and when it begins, and on the power.
  const planOf = (state: State, move: Move) => {
    const key = `${state.cell} ${state.tick} ${planner.rules.powerOf(state)} ${move}`;
    if (!plans.has(key)) plans.set(key, planner.plan(state, move));
    return plans.get(key)!;
  };
  let best = Infinity;
  const tryFrom = (state: State) => {
    if (state.launched) best = Math.min(best, state.used);
    const whole = JSON.stringify(state);
    if (isOver(state) || state.used >= best || seen.has(whole)) return;
    seen.add(whole);
    const fixtures = station.fixtures.filter(
      ({ kind, bit }) => /pod|socket/.test(kind) || state.stock & bit,
    );
    for (const move of [...fixtures.map(({ cell }) => cell), 'wait' as const]) {
      const plan = planOf(state, move);
      if (plan.arrives) tryFrom(legOf(planner, state, plan).to);
    }
  };
  tryFrom(opening);
  return best;
}

test('on small random levels the solver agrees with brute force', () => {
  const outcomes: string[] = [];
  forRandomCases(60, (random) => {
    const sim = new Simulation(randomPuzzle(random, 12 + random.below(14)));
    const verdict = solve(sim.rules);
    outcomes.push(verdict.outcome);
    expect('air' in verdict ? verdict.air : Infinity).toBe(bruteForce(sim));
  });
  expect(outcomes.filter((outcome) => outcome === 'won').length).toBeGreaterThan(10);
  expect(new Set(outcomes)).toEqual(new Set(['won', 'unwinnable']));
});

test('a route through hazards is the least air over cell and phase, with waits anywhere', () => {
  forRandomCases(25, (random) => {
    const sim = new Simulation(randomPuzzle(random, 9999));
    const { station, rules, state } = sim;
    const grid = station.gridFor(rules.powerOf(state));
    const period = 10 * station.level.period;
    const tiles = station.debris.flatMap((debris) =>
      debris.tiles.map(({ x, y }) => station.cellAt(x, y)!),
    );
    const isHazard = (cell: number) =>
      tiles.includes(cell) || /leak|Pulse/.test(station.terrainOn(cell));
    const isHot = (cell: number, tick: number) =>
      ['leak', tick % period < period / 2 ? 'earlyPulse' : 'latePulse'].includes(
        station.terrainOn(cell),
      );
    const isHit = (cell: number, tick: number) =>
      station.debris.some((debris) => {
        const [piece, { x, y }] = [debris.positionAt(tick / period), station.centreOf(cell)];
        return Math.hypot(piece.x - x, piece.y - y) < 1 - 1e-9;
      });

    const ways = edgesOf({
      width: grid.width,
      height: grid.height,
      diagonals: true,
      costs: [...grid.costs],
      links: new Map(
        [...grid.links.byEnd].flatMap(([from, links]) =>
          links.map(({ farEnd, cost }) => [`${from},${farEnd}`, cost] as const),
        ),
      ),
      oneWay: new Map(
        [...grid.oneWayCells.keys()].map((cell) => [
          cell,
          station.terrainOn(cell).slice(3).toLowerCase() as 'east',
        ]),
      ),
    }).filter(([from, to]) => {
      const dx = (to % grid.width) - (from % grid.width);
      return dx === 0 || to === from + dx || ![from, to, from + dx, to - dx].some(isHazard);
    });
    const waits = [...grid.costs.keys()]
      .filter((cell) => !tiles.includes(cell))
      .map((cell): Edge => [cell, cell, 0.1]);
    const edges = Array.from({ length: period }, (_, phase) =>
      [...ways, ...waits].map(([from, to, cost]): Edge => {
        const ticks = Math.round(10 * cost);
        let air = ticks;
        for (let tick = phase; tick < phase + ticks && (isHazard(from) || isHazard(to)); tick++) {
          if (isHot(from, tick) || isHot(to, tick)) air += 2;
          if ([0.01, 0.99].some((part) => isHit(from, tick + part) || isHit(to, tick + part)))
            air = Infinity;
        }
        return [from * period + phase, to * period + ((phase + ticks) % period), air];
      }),
    ).flat();

    const best = bellmanFord(grid.size * period, edges, state.cell * period);
    const reach = sim.planner.reach(state);
    const byCell = [...grid.costs.keys()].map((cell) =>
      Math.min(...best.slice(cell * period, (cell + 1) * period)),
    );
    expect(byCell.map((_, cell) => reach.get(cell) ?? Infinity)).toEqual(byCell);
  });
});

test('the budget counts states, and giving up is not the same as unwinnable', () => {
  const rules = new GameRules(new Station(shippedLevel('moth')));
  const { states } = solve(rules);
  expect(solve(rules, rules.opening, states).outcome).toBe('won');
  expect(solve(rules, rules.opening, states - 1)).toEqual({
    outcome: 'gave up',
    states: states - 1,
  });
});

function solveWithin(rules: GameRules, work: number) {
  return solve(rules, rules.opening, STATE_BUDGET, new TripCosts(rules, [rules.opening]), work);
}

test.each(['sockets', 'sockets and fans', 'most pulses', 'sleepers', 'canisters'] as const)(
  'a hostile level stops at the limit on work, at the same state each time: %s',
  (name) => {
    const level = parseLevel(HOSTILE[name]());
    const limit = WORK_BUDGET / 50;
    const [first, second] = [0, 1].map(() => new GameRules(new Station(level)));
    const verdict = solveWithin(first, limit);
    expect(verdict.outcome).toBe('gave up');
    expect(first.work.spent / limit).toBeCloseTo(1, 0);
    expect(solveWithin(second, limit)).toEqual(verdict);
  },
);

test('wherever the work runs out, what is cached still gives the right verdict', () => {
  const level = shippedLevel('moth');
  const whole = new GameRules(new Station(level));
  const verdict = solve(whole);
  const rules = new GameRules(new Station(level));
  const fares = new TripCosts(rules, [rules.opening]);
  for (let work = 1e4; work < 2e6; work *= 1.2) solve(rules, rules.opening, 100, fares, work);
  expect(solve(rules, rules.opening, STATE_BUDGET, fares)).toEqual(verdict);
});

test('the largest open deck is solved in a small part of the budget', () => {
  const rules = new GameRules(new Station(parseLevel(HOSTILE['one empty deck']())));
  expect(solveWithin(rules, WORK_BUDGET / 8)).toMatchObject({ outcome: 'won', air: 1023 * 14 });
});

test('a cache for each power drops what has gone unused longest', () => {
  const cache = new PowerCache(1e9, (power) => ({ power }));
  for (const power of [1, 2, 1, 3]) expect(cache.get(power)).toEqual({ power });
  expect([...cache.entries.keys()]).toEqual([1, 3]);
});

test('of plans that use the same air, the solver takes the one of fewest moves', () => {
  const { rules } = new Simulation(
    levelOf(['@KSSSS.', '######P'], { rooms: [room(2, 0, 4, 1)] }, { air: 99 }),
  );
  expect(solve(rules)).toMatchObject({ moves: [1, 13] });
});

test('a hint gives the next move, or says how far to undo', () => {
  const sim = new Simulation(levelOf(['..@..O..P'], {}, { air: 3, canisterAir: 3 }));
  const hint = () => hintFor(sim.rules, [sim.opening, ...sim.legs.map(({ to }) => to)]);
  sim.order(3);
  expect(hint()).toEqual({ advice: 'move', move: 5, air: 60 });
  sim.order(2);
  sim.order(0);
  expect(hint()).toEqual({ advice: 'undo', moves: 2, certain: true });
});
