import { expect, test } from 'vitest';
import { greedyLead } from '../../../src/sim/lockdown/greedy-bot.ts';
import { raceOf } from '../../../src/sim/lockdown/race.ts';
import { solveBoard } from '../../../src/sim/lockdown/solver.ts';
import { boardOf } from '../../support/boards.ts';
import { bestLaunch, launch } from '../../support/lockdown-oracle.ts';
import { forRandomCases } from '../../support/maps.ts';

test('the solver equals brute force on small boards with leaks and ties', () => {
  const seen = { won: 0, unwinnable: 0, scrubbed: 0 };
  forRandomCases(300, (random) => {
    const [width, height] = random.pick([
      [5, 4],
      [6, 3],
      [7, 3],
    ]);
    const mix = Array.from(
      random.pick(['......#*', '.....##*:', '....*', '..*', '.......#*=%', '...#']),
    );
    const tiles = Array.from({ length: width * height }, () => random.pick(mix));
    // With a row of leaks before the pod, the crew can get there only behind the Janitor.
    const isBarred = random.next() < 0.4;
    for (let y = 0; isBarred && y < height; y++)
      tiles[y * width + 1] = random.pick(['*', '*', '#']);
    for (const symbol of random.pick(['PJK', 'PJK', 'PJKK'])) {
      const isOnItsSide = (x: number) => !isBarred || (symbol === 'P' ? x < 1 : x > 1);
      const free = [...tiles.keys()].filter(
        (cell) => !/[PJK]/.test(tiles[cell]) && isOnItsSide(cell % width),
      );
      tiles[random.pick(free)] = symbol;
    }
    const pace = random.pick([1, 1.5, 3, 6]);
    if (!launch(tiles, width, pace)) return;
    const [crates, plates] = random.pick([
      [0, 3],
      [1, 2],
      [2, 1],
      [3, 0],
      [1, 1],
    ]);
    const rows = tiles.join('').match(new RegExp(`.{${width}}`, 'g'))!;
    const board = boardOf(rows, crates, plates, { janitorPace: pace });
    const result = solveBoard(board);
    const best = bestLaunch(tiles, width, pace, crates, plates);
    expect(result).toMatchObject(
      best ? { outcome: 'won', lead: best.lead } : { outcome: 'unwinnable' },
    );
    seen[best ? 'won' : 'unwinnable']++;
    if (result.outcome !== 'won') return;
    for (const { kind, cell } of result.layout) tiles[cell] = kind === 'crate' ? 'x' : 'p';
    const replayed = launch(tiles, width, pace)!;
    expect(replayed).toMatchObject({ isWon: true, lead: result.lead });
    expect(raceOf(board, result.layout)).toMatchObject({ isWon: true, lead: result.lead });
    if (replayed.needsScrub) seen.scrubbed++;
  });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(3);
});

// prettier-ignore
const DEEP = [
  '..#*#K..##..',
  '.:.#.##...#.',
  '.#:...:.:..P',
  '......*.#.:#',
  '....#:.##.##',
  '..#..#..:::.',
  '...........:',
  'J...#K..#::.',
];

test('on a deep board the solver gets far more than the bot', () => {
  const board = boardOf(DEEP, 3, 2);
  expect(solveBoard(board)).toMatchObject({ outcome: 'won', lead: 218 });
  expect(greedyLead(board)).toBeLessThan(0.7 * 218);
});

test('past its budget of layouts the solver gives up', () => {
  expect(solveBoard(boardOf(DEEP, 3, 2), 100).outcome).toBe('gave up');
});

test('a doomed route comes with the price of the cheapest safe way', () => {
  const race = raceOf(boardOf(['K.*.P', '.###.', '.....', 'J....'], 0, 1), []);
  expect(race.isWon).toBe(false);
  expect(race.runners[0]).toMatchObject({ arrival: 40, safeWay: { price: 80 } });
  expect(race.runners[0].trail.at(-1)).toEqual({ cell: 2, tick: 20 });
});

test('a piece is refused off bare plating, on another, past the supply, or where it cuts someone off', () => {
  const board = boardOf(['J..:K.P', '#####..'], 1, 1);
  const plate = { kind: 'plate', cell: 2 } as const;
  expect(board.refusalOf([], plate)).toBeUndefined();
  expect(board.refusalOf([], { kind: 'plate', cell: 3 })).toEqual({ reason: 'not bare plating' });
  expect(board.refusalOf([plate], { kind: 'crate', cell: 2 })).toEqual({ reason: 'taken' });
  expect(board.refusalOf([plate], { kind: 'plate', cell: 1 })).toEqual({ reason: 'none left' });
  expect(board.refusalOf([], { kind: 'crate', cell: 1 })).toEqual({
    reason: 'no route',
    walker: 'janitor',
  });
});

test.each([
  [['J.K.P@'], 1, /a board has no @/],
  [['..K.P'], 1, /needs a J/],
  [['J...P'], 1, /1 to 3 crew/],
  [['J.K.P'], 9, /1 to 8 pieces/],
  [[`J.K${'.'.repeat(22)}P`], 1, /at most 24 × 24/],
  [['J#K.P'], 1, /\(0, 0\): on a board, everyone needs a way/],
  [['J.K!P'], 1, /steady/],
])('the board %j with %i plates is refused', (map, plates, words) => {
  expect(() => boardOf(map, 0, plates)).toThrow(words);
});
