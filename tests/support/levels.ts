import { readFileSync } from 'node:fs';
import { parseLevel } from '../../src/station/station.ts';
import type { Random } from './maps.ts';

/** `deck` and `more` add to the one deck and to the level. */
export function levelText(map: string[], deck = {}, more = {}) {
  const level = { version: 1, id: 'test', name: 'Test', decks: [{ map, ...deck }], ...more };
  return JSON.stringify(level, null, 2);
}

export const levelOf = (map: string[], deck = {}, more = {}) =>
  parseLevel(levelText(map, deck, more));

export const room = (x: number, y: number, width: number, height: number) => ({
  name: 'Lab',
  kind: 'lab',
  x,
  y,
  width,
  height,
});

export const shippedLevel = (id: string) =>
  parseLevel(readFileSync(new URL(`../../public/levels/${id}.json`, import.meta.url), 'utf8'));

/** Nothing but terrain. */
export function randomLevel(random: Random) {
  const tiles = Array.from(random.pick(['.........#', '....#', '..........=:%##', '==.#']));
  const row = () => Array.from({ length: 14 }, () => random.pick(tiles)).join('');
  return levelOf([`@.${row().slice(2)}`, ...Array.from({ length: 9 }, row)]);
}

/** Two rooms on each of up to two decks, with some of everything. Many cannot be won. */
export function randomPuzzle(random: Random, air = 10 + random.below(50)) {
  const [width, height] = [9, 5];
  const tiles = Array.from(
    random.pick(['............#', '...............#=:*<', '..............#!?>V']),
  );
  const maps = Array.from({ length: 1 + random.below(2) }, () =>
    Array.from({ length: height }, () => Array.from({ length: width }, () => random.pick(tiles))),
  );
  const track = [
    [6, 1],
    [6, 3],
  ];
  const hasDebris = random.next() < 0.5;
  if (hasDebris) for (const y of [1, 2, 3]) maps[0][y][6] = '.';
  for (const y of [0, 1, 3, 4]) if (random.next() < 0.7) maps[0][y][4] = '#';
  maps[0][2][4] = random.pick(['D', '.']);
  maps[0][0][0] = random.pick(['S', 'F']);
  if (maps.length > 1) maps[0][4][0] = maps[1][4][0] = random.pick(['H', 'L']);
  for (const symbol of ['@', 'P', ...Array.from(random.pick(['CS', 'OK', 'KSO', 'KKC', 'F']))]) {
    const spots = maps.flatMap((map) =>
      map.flatMap((row) => [1, 2, 3, 5, 7, 8].map((x) => ({ row, x }))),
    );
    const { row, x } = random.pick(spots.filter(({ row, x }) => !/[@PCSOKF]/.test(row[x])));
    row[x] = symbol;
  }
  const decks = maps.map((map, deck) => ({
    map: map.map((row) => row.join('')),
    rooms: [room(0, 0, 4, height), room(5, 0, 4, height)],
    debris: hasDebris && deck === 0 ? [{ track, offset: random.below(4) / 4 }] : [],
  }));
  return levelOf([], {}, { decks, air, canisterAir: 10, period: random.pick([6, 8]) });
}
