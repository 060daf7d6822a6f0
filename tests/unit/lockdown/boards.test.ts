import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Board } from '../../../src/sim/lockdown/board.ts';
import { generateBoard } from '../../../src/sim/lockdown/generate-board.ts';
import { greedyLead } from '../../../src/sim/lockdown/greedy-bot.ts';
import { hasSparePiece } from '../../../src/sim/lockdown/judge-board.ts';
import { medalForLead } from '../../../src/sim/medal.ts';
import { DAILY_COUNT, localDate, streakOf } from '../../../src/station/daily-board.ts';
import { DESIGNED_BOARDS } from '../../../src/station/lockdown-boards.ts';
import { Station } from '../../../src/station/station.ts';
import { toTicks } from '../../../src/station/ticks.ts';
import { findBoard } from '../../../src/ui/lockdown/board-list.ts';
import {
  faultOfDaily,
  replayedByOracle,
  shippedBoard,
  shippedDaily,
} from '../../support/boards.ts';

test.each(DESIGNED_BOARDS)('$name replays to its par, and needs every piece', ({ id, name }) => {
  const level = shippedBoard(id);
  const lead = toTicks(level.par!);
  expect(level).toMatchObject({ id, name });
  expect(replayedByOracle(level)).toMatchObject({ isWon: true, lead });
  expect(hasSparePiece(new Board(new Station(level)), lead)).toBe(false);
});

test('a board with more plates than its best lead needs has a spare piece', () => {
  const level = shippedBoard(DESIGNED_BOARDS[0].id);
  const board = new Board(new Station({ ...level, pieces: { crates: 0, plates: 2 } }));
  expect(hasSparePiece(board, toTicks(level.par!))).toBe(true);
});

test('the twelve designed boards grow from one plate to six pieces', () => {
  const supplies = DESIGNED_BOARDS.map(({ id }) => shippedBoard(id).pieces!);
  const counts = supplies.map(({ crates, plates }) => crates + plates);
  expect(supplies[0]).toEqual({ crates: 0, plates: 1 });
  expect(counts).toEqual([1, 1, 2, 2, 3, 3, 3, 3, 3, 4, 5, 6]);
});

describe('the daily board', () => {
  // Each is another day of the week, in another file. `npm run check:boards` checks them all.
  test.each([0, 57, 114, 171, 228, 285, 363])('of day %i holds in every mirror', (day) => {
    expect(faultOfDaily(day)).toBeUndefined();
  });

  test('comes back mirrored in the next year, and as it was in the fifth', () => {
    const [first, second, fifth] = [0, 1, 4].map(
      (year) => shippedDaily(3 + year * DAILY_COUNT).decks[0].map,
    );
    expect(second).toEqual(first.map((row) => Array.from(row).reverse().join('')));
    expect(fifth).toEqual(first);
  });

  test('turns at the player’s own midnight', () => {
    vi.stubEnv('TZ', 'Pacific/Auckland');
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(new Date(2027, 0, 1).getTimezoneOffset()).toBe(-13 * 60);
    expect(localDate(new Date(2026, 11, 31, 23, 59))).toBe('2026-12-31');
    expect(localDate(new Date(2027, 0, 1, 0, 1))).toBe('2027-01-01');
  });

  test('keeps a streak until a whole day is missed', () => {
    const won = new Set(['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01']);
    const days = ['2027-01-01', '2027-01-02', '2027-01-03'];
    expect(days.map((today) => streakOf(won, today))).toEqual([3, 3, 0]);
  });
});

test.each(['orion', 'vega', '7'])(
  'the board of seed %s has four pieces, and beats the bot',
  (seed) => {
    const level = generateBoard(seed);
    const lead = toTicks(level.par!);
    expect(level.pieces!.crates + level.pieces!.plates).toBe(4);
    expect(replayedByOracle(level)).toMatchObject({ isWon: true, lead });
    expect(greedyLead(new Board(new Station(level)))).toBeLessThanOrEqual(0.7 * lead);
  },
);

test('gold is the best lead, and silver three quarters of it', () => {
  const medals = [100, 99, 75, 74, 1].map((lead) => medalForLead(lead, 100));
  expect(medals).toEqual(['gold', 'silver', 'silver', 'bronze', 'bronze']);
});

test.each([
  ['2', 'wet-floor'],
  [' Wet Floor', 'wet-floor'],
  ['DAILY-2026-12-25', 'daily-2026-12-25'],
  ['daily-2026-02-30', undefined],
  ['13', undefined],
  ['0', undefined],
])('?lockdown=%s names %s', (typed, id) => {
  expect(findBoard(typed)?.id).toBe(id);
});
