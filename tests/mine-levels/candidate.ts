// A level as the miner holds it, and the small random changes by which it climbs.
import * as v from 'valibot';
import { levelSchema, type Level } from '../../src/station/level-format.ts';
import type { Random } from '../support/maps.ts';

type Spot = readonly [deck: number, x: number, y: number];

export interface Candidate {
  readonly level: Level;
  /** The tiles that may be opened or walled up. */
  readonly gaps: readonly Spot[];
}

/** What the miner may move. Everything else in a map stays where it was drawn. */
const MOVABLE = '@PKJM_*:C<>^V';

/** A `,` in a drawn map is a gap that begins open, and a `;` one that begins as a wall. */
export function drawnCandidate(drawn: Level): Candidate {
  const gaps = spotsOf(drawn, (symbol) => ',;'.includes(symbol));
  const opened = (row: string) => row.replaceAll(',', '.').replaceAll(';', '#');
  const decks = drawn.decks.map((deck) => ({ ...deck, map: deck.map.map(opened) }));
  return { level: { ...drawn, decks }, gaps };
}

/** Corridors along the odd rows and columns, and a few rooms. */
export function randomCandidate(random: Random, width: number, height: number): Candidate {
  const rooms: Level['decks'][number]['rooms'] = [];
  for (let tries = 0; tries < 30 && rooms.length < 3; tries++) {
    const size = { width: random.pick([3, 3, 5]), height: 3 };
    const x = 1 + 2 * random.below((width - size.width) / 2);
    const y = 1 + 2 * random.below((height - size.height) / 2);
    const isApart = rooms.every(
      (room) =>
        x > room.x + room.width + 1 || room.x > x + size.width + 1 || Math.abs(room.y - y) > 3,
    );
    if (isApart) rooms.push({ name: 'Room', kind: 'lab', x, y, ...size });
  }
  const symbolAt = (x: number, y: number) => {
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return '#';
    const isInRoom = rooms.some(
      (room) => x >= room.x && x < room.x + room.width && y >= room.y && y < room.y + room.height,
    );
    if (isInRoom || (x % 2 && y % 2)) return '.';
    return (x + y) % 2 === 0 ? '#' : random.next() < 0.55 ? ',' : ';';
  };
  const map = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => symbolAt(x, y)).join(''),
  );
  const level = { version: 2, id: 'mined', name: 'Mined', decks: [{ map, rooms }] };
  return drawnCandidate(v.parse(levelSchema, level));
}

/** Scatters things over bare floor. */
export function withThings({ level, gaps }: Candidate, things: string, random: Random): Candidate {
  for (const symbol of things) level = put(level, placeFor(level, symbol, random), symbol);
  return { level, gaps };
}

/** Moves one thing, or opens or shuts one gap. */
export function changed({ level, gaps }: Candidate, random: Random): Candidate {
  const free = gaps.filter((gap) => '.#'.includes(symbolOn(level, gap)));
  if (random.next() < 0.3 && free.length > 0) {
    const gap = random.pick(free);
    return { level: put(level, gap, symbolOn(level, gap) === '#' ? '.' : '#'), gaps };
  }
  const from = random.pick(spotsOf(level, (symbol) => `${MOVABLE}SF`.includes(symbol)));
  const symbol = symbolOn(level, from);
  const turned = '<>^V'.includes(symbol) ? random.pick(['<', '>', '^', 'V']) : symbol;
  return withThings({ level: put(level, from, '.'), gaps }, turned, random);
}

/** Plates, leaks and fans matter most in a corridor, and the rest look at home in a room. */
function placeFor(level: Level, symbol: string, random: Random): Spot {
  const suits = ([deck, x, y]: Spot) => {
    const isShut = (dx: number, dy: number) =>
      '#& +$'.includes(level.decks[deck].map[y + dy][x + dx]);
    const runsAcross = isShut(0, -1) && isShut(0, 1) && !isShut(-1, 0) && !isShut(1, 0);
    const runsDown = isShut(-1, 0) && isShut(1, 0) && !isShut(0, -1) && !isShut(0, 1);
    const isInRoom = level.decks[deck].rooms.some(
      (room) => x >= room.x && x < room.x + room.width && y >= room.y && y < room.y + room.height,
    );
    if ('<>'.includes(symbol)) return runsAcross;
    if ('^V'.includes(symbol)) return runsDown;
    if ('M_*:'.includes(symbol)) return runsAcross || runsDown;
    return isInRoom || ('@JK'.includes(symbol) && random.next() < 0.2);
  };
  const floor = spotsOf(level, (each) => each === '.');
  const suited = floor.filter(suits);
  return random.pick(suited.length > 0 ? suited : floor);
}

export function spotsOf({ decks }: Level, isWanted: (symbol: string) => boolean): Spot[] {
  return decks.flatMap(({ map }, deck) =>
    map.flatMap((row, y) =>
      Array.from(row).flatMap((symbol, x) => (isWanted(symbol) ? [[deck, x, y] as const] : [])),
    ),
  );
}

export const symbolOn = ({ decks }: Level, [deck, x, y]: Spot) => decks[deck].map[y][x];

export function put(level: Level, [deck, x, y]: Spot, symbol: string): Level {
  const { map } = level.decks[deck];
  const row = map[y].slice(0, x) + symbol + map[y].slice(x + 1);
  return {
    ...level,
    decks: level.decks.with(deck, { ...level.decks[deck], map: map.with(y, row) }),
  };
}
