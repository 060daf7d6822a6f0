import { createHash } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { airFor } from '../../../src/sim/medal.ts';
import { GameRules } from '../../../src/sim/puzzle/game-rules.ts';
import { generateLevel } from '../../../src/sim/puzzle/generate-level.ts';
import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { playGreedily, POOR_PLAY } from '../../../src/sim/puzzle/solver/greedy-bot.ts';
import { solve } from '../../../src/sim/puzzle/solver/solver.ts';
import { toTicks } from '../../../src/station/ticks.ts';
import { grown, tilesOf } from '../../../src/station/box.ts';
import { type Level } from '../../../src/station/level-format.ts';
import { parseLevel } from '../../../src/station/station.ts';
import { signalOf } from '../../../src/station/signal-id.ts';
import { Station } from '../../../src/station/station.ts';
import { TERRAIN } from '../../../src/station/terrain.ts';

/** Saves and shared results name these levels. A change here changes every signal ever played. */
const PINNED: Record<string, string> = {
  'daily-2027-01-01': '033e9af25fee',
  'daily-2027-01-02': 'cd3f3de37a84',
  'easy-0': 'ac5d0e3eac3c',
  'easy-2': '497d0b8ea946',
  'easy-7': 'f2487a776b33',
  'medium-1': 'a76c018780a8',
  'hard-7': '6d8a7a9a9c0c',
};

/**
 * The generator keeps or drops a candidate by how many states its solve visits, and rates it by the
 * plan found. So a change in these figures changes some signals, even if the digests above stay the
 * same.
 */
const SOLVES: Record<string, string> = {
  'daily-2027-01-01': '7450: 211 199 161 80 199 339 509 353 533',
  'daily-2027-01-02': '13492: 115 312 583 312 253 626 253 60 96 603',
  'easy-0': '19: 134 76 83 76 335 371',
  'easy-2': '263: 377 166 87 166 405 417 456',
  'easy-7': '166: 205 176 89 176 228 194 486 337 127',
  'medium-1': '527: 241 576 566 576 157 310 157 333 287',
  'hard-7': '531: 272 315 97 270 440 wait wait 440 559 642 315 440 362',
};

const solves = new Map<string, string>();
const levels = new Map<string, Level>();
const runs = new Map<string, Simulation>();

beforeAll(() => {
  for (const id of Object.keys(PINNED)) {
    const level = generateLevel(signalOf(id)!);
    const run = new Simulation(level);
    const verdict = solve(run.rules);
    if (verdict.outcome === 'won') run.replay(verdict.moves.map((move) => ({ move })));
    solves.set(id, `${verdict.states}: ${run.turns.map(({ move }) => move).join(' ')}`);
    levels.set(id, level);
    runs.set(id, run);
  }
}, 120_000);

describe.each(Object.keys(PINNED))('%s', (id) => {
  test('is the level that it has always been', () => {
    const hash = createHash('sha256').update(JSON.stringify(levels.get(id)));
    expect(hash.digest('hex').slice(0, 12)).toBe(PINNED[id]);
  });

  test('is solved through the same states, by the same plan', () => {
    expect(solves.get(id)).toBe(SOLVES[id]);
  });

  test('is a whole level that fits a screen', () => {
    const level = levels.get(id)!;
    const { fixtures, width, height } = new Station(level);
    expect(parseLevel(JSON.stringify(level))).toEqual(level);
    expect(level.id).toBe(id);
    expect(level.log).toContain(level.name);
    expect(level.crew).toHaveLength(fixtures.filter(({ kind }) => kind === 'sleeper').length);
    expect(fixtures.length).toBeLessThanOrEqual(12);
    expect(width).toBeLessThanOrEqual(36);
    expect(height).toBeLessThanOrEqual(21);
  });

  test('has floor all round its pod', () => {
    const { station } = runs.get(id)!;
    const pod = station.fixtures.find(({ kind }) => kind === 'pod')!;
    for (const { x, y } of tilesOf(grown(station.centreOf(pod.cell), 1))) {
      expect(TERRAIN[station.terrainAt(x, y)].cost).toBeLessThan(Infinity);
    }
  });

  test('replays to a win at exactly par, with air to spare for bronze', () => {
    const { launched, used, air } = runs.get(id)!.state;
    expect({ launched, used }).toEqual({ launched: true, used: toTicks(levels.get(id)!.par!) });
    expect(used + air).toBeGreaterThan(airFor('silver', used));
  });

  test('is too much for the bot', () => {
    const level = levels.get(id)!;
    const used = playGreedily(new GameRules(new Station(level)));
    expect(used).toBeGreaterThanOrEqual(POOR_PLAY * toTicks(level.par!));
  });
});

test('a signal does not depend on those generated before it', () => {
  expect(generateLevel(signalOf('easy-0')!)).toEqual(levels.get('easy-0'));
});

test('harder signals take more trips, and only they have radiation', () => {
  const trips = (difficulty: string): number => {
    const ids = [...runs.keys()].filter((id) => id.startsWith(difficulty));
    return ids.reduce((sum, id) => sum + runs.get(id)!.legs.length, 0) / ids.length;
  };
  expect(trips('easy')).toBeLessThan(trips('medium'));
  expect(trips('medium')).toBeLessThan(trips('hard'));
  for (const [id, { decks }] of levels) {
    expect(decks[0].map.join('').includes(TERRAIN.leak.symbol)).toBe(!id.startsWith('easy'));
  }
});

test('some signals have debris', () => {
  expect([...levels.values()].some(({ decks }) => decks[0].debris.length > 0)).toBe(true);
});
