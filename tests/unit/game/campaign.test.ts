import { describe, expect, test } from 'vitest';
import { airFor } from '../../../src/sim/medal.ts';
import { isStranded } from '../../../src/sim/puzzle/forecast.ts';
import { GameRules } from '../../../src/sim/puzzle/game-rules.ts';
import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { playGreedily, POOR_PLAY } from '../../../src/sim/puzzle/solver/greedy-bot.ts';
import { solve } from '../../../src/sim/puzzle/solver/solver.ts';
import { toTicks } from '../../../src/station/ticks.ts';
import { CAMPAIGN } from '../../../src/station/campaign.ts';
import { Station } from '../../../src/station/station.ts';
import { BannedRules, BANS } from '../../support/bans.ts';
import { shippedLevel } from '../../support/levels.ts';

/** What each level teaches, as things that gold cannot do without. */
const LESSONS: Record<string, (keyof typeof BANS)[]> = {
  thaw: ['drifting'],
  'long-way-round': ['the tubes'],
  'speed-bump': ['laying a plate'],
  'give-and-take': ['laying a plate'],
  'closing-time': ['laying a plate'],
  'two-tolls': ['laying a second plate'],
  'false-start': ['laying a plate', 'waking someone who is doomed'],
  spill: ['laying a plate', 'the Janitor’s scrubbing'],
  'same-again': ['laying a plate'],
  spacewalk: ['laying a plate', 'switching the power once crew are up', 'the tubes'],
  bait: ['moving a plate', 'the Janitor’s scrubbing'],
  'head-start': ['lifting a plate once crew are up', 'the Janitor’s scrubbing'],
  lamplighter: ['laying a plate', 'switching the power once crew are up'],
  downdraught: ['lifting a second plate', 'the Janitor’s scrubbing', 'the fans'],
  'missed-connection': ['laying a plate'],
  'service-stairs': ['lifting a second plate', 'changing deck'],
  'short-of-breath': ['the canisters'],
  'one-light': ['plugging a cell in'],
  'borrowed-light': ['taking a cell back'],
  'trade-winds': ['the fans'],
  crossfire: ['the debris tracks'],
  'second-heartbeat': ['plugging a cell in'],
  moth: ['taking a cell back', 'plugging a cell in'],
  upstairs: ['changing deck'],
  metronome: ['the pulsing radiation'],
  'after-you': ['switching the power once crew are up'],
  'my-own-hand': ['taking a cell back', 'switching the power once crew are up'],
  dumbwaiter: ['the lifts', 'taking a cell back'],
  slipstream: ['the fans', 'the debris tracks'],
  'night-shift': ['switching the power once crew are up', 'changing deck'],
  'the-core': ['the pulsing radiation', 'taking a cell back'],
  'last-one-out': ['taking a cell back', 'switching the power once crew are up', 'the lifts'],
};

describe.each(CAMPAIGN.map(({ id, name }, i) => [id, name, i + 1] as const))(
  '%s',
  (id, name, number) => {
    const station = () => new Station(shippedLevel(id));
    const par = () => toTicks(shippedLevel(id).par!);

    test('its best plan replays to a win at exactly par, with no false alarm on the way', () => {
      const sim = new Simulation(shippedLevel(id));
      const verdict = solve(sim.rules);
      expect(verdict).toMatchObject({ outcome: 'won', air: par() });
      sim.replay('moves' in verdict ? verdict.moves.map((move) => ({ move })) : []);
      expect(sim.state).toMatchObject({ launched: true, used: par() });
      expect(sim.legs.filter(({ to }) => isStranded(sim.planner, to))).toEqual([]);
    });

    test.each(LESSONS[id])('without %s, gold is out of reach', (lesson) => {
      const verdict = solve(new BannedRules(station(), BANS[lesson]));
      expect(verdict.outcome).not.toBe('gave up');
      expect('air' in verdict ? verdict.air : Infinity).toBeGreaterThan(airFor('gold', par()));
    });

    if (number < 3) {
      test('always going to the nearest useful thing wins at par', () => {
        expect(playGreedily(new GameRules(station()))).toBe(par());
      });
    } else {
      test('always going to the nearest useful thing does badly', () => {
        expect(playGreedily(new GameRules(station()))).toBeGreaterThanOrEqual(POOR_PLAY * par());
      });
    }

    test('it has its words, a name for each of the crew, and a hull with no holes, unless it is outside', () => {
      const plan = station();
      const { level, fixtures } = plan;
      expect(level).toMatchObject({
        id,
        name,
        log: expect.stringMatching(/./),
        tip: expect.stringMatching(/./),
      });
      expect(level.crew.length).toBe(fixtures.filter(({ kind }) => kind === 'sleeper').length);
      const holes = [...plan.terrain.keys()]
        .filter(
          (cell) => plan.costOf(plan.tile(cell)) < Infinity && plan.terrainOn(cell) !== 'tube',
        )
        .map((cell) => plan.centreOf(cell))
        .filter(({ x, y }) =>
          [
            [1, 0],
            [0, 1],
            [-1, 0],
            [0, -1],
          ].some(([dx, dy]) => /space|solar|truss/.test(plan.terrainAt(x + dx, y + dy))),
        );
      if (id === 'spacewalk') expect(holes).not.toEqual([]);
      else expect(holes).toEqual([]);
    });
  },
);
