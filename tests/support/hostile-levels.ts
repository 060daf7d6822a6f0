// Legal levels that are as hard on time and memory as the limits allow.
import { room } from './levels.ts';

type Tiles = string[][];

const floor = (width: number, height: number, symbol = '.'): Tiles =>
  Array.from({ length: height }, () => Array<string>(width).fill(symbol));

function levelFrom(maps: Tiles[], deck = {}, more = {}) {
  const decks = maps.map((map, i) => ({ map: map.map((row) => row.join('')), ...(i ? {} : deck) }));
  return JSON.stringify({ version: 1, id: 'hostile', name: 'Hostile', decks, ...more });
}

/** Four decks, with the start on the first, the pod on the last and ladders in far corners. */
function tower(side: number, deck = () => floor(side, side)) {
  const maps = Array.from({ length: 4 }, deck);
  const last = side - 1;
  maps[0][0][0] = '@';
  maps[0][last][last] = maps[1][last][last] = maps[2][last][last - 1] = 'H';
  maps[1][0][0] = maps[2][0][0] = maps[3][last][last - 1] = 'H';
  maps[3][0][0] = 'P';
  return maps;
}

/** One-tile rooms along row 3, of which every other holds a cell. */
function addSockets(map: Tiles, count: number) {
  return Array.from({ length: count }, (_, i) => {
    map[3][2 + 2 * i] = i % 2 ? 'S' : 'F';
    return room(2 + 2 * i, 3, 1, 1);
  });
}

/** Radiation all round, so no plan wins and every state must be tried. */
function addDoomedSleeper(map: Tiles, x: number, y: number) {
  for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1]) map[y + dy][x + dx] = '*';
  map[y][x] = 'K';
}

function open(width: number, height: number) {
  const map = floor(width, height);
  map[0][0] = '@';
  map[height - 1][width - 1] = 'P';
  return map;
}

function scatter(map: Tiles, symbols: string, seed = 1) {
  const next = (below: number) => (seed = (seed * 48_271) % 2_147_483_647) % below;
  for (const symbol of symbols) {
    let [x, y] = [0, 0];
    do [x, y] = [next(map[0].length), 5 + next(map.length - 5)];
    while (map[y][x] !== '.');
    map[y][x] = symbol;
  }
}

function doomed(width: number, height: number, sockets: number, extras = '', more = {}) {
  const map = open(width, height);
  const rooms = addSockets(map, sockets);
  addDoomedSleeper(map, 5, 8);
  scatter(map, extras);
  return levelFrom([map], { rooms }, more);
}

function serpentine() {
  const map = floor(1024, 1024);
  for (let y = 1; y < 1022; y += 2) map[y].fill('#')[y % 4 === 1 ? 1023 : 0] = '.';
  return map;
}

/** Each gives the text of a level file. */
export const HOSTILE = {
  sockets: () => doomed(44, 12, 20),
  'sockets, middling': () => doomed(200, 200, 29),
  'sockets and fans': () => doomed(80, 80, 29, '<>^V'.repeat(1000)),
  'sockets and pulses': () => doomed(44, 12, 20, '!?', { period: 24 }),
  'sockets and sleepers': () => doomed(44, 12, 8, 'K'.repeat(21)),
  'few sockets, many sleepers': () => doomed(300, 300, 2, 'K'.repeat(10)),
  canisters: () => doomed(44, 12, 0, 'O'.repeat(29), { air: 9000 }),
  sleepers: () => doomed(44, 12, 0, 'K'.repeat(29)),
  'most pulses': () => doomed(128, 128, 20, '!?'.repeat(2000), { period: 24 }),
  'most debris': () => {
    const track = Array.from({ length: 32 }, (_, i) => [i % 2 ? 1020 : 3, 1]);
    const debris = Array.from({ length: 32 }, (_, i) => ({ track, offset: i / 32 }));
    const rows = ['@.H'.padEnd(1024, '.'), '..H'.padEnd(1024, '.')];
    const plain = rows[1];
    const decks = [rows[0], plain, plain, 'P.HK'].map((first) => ({
      map: [first, '.'.repeat(1024), '.'.repeat(1024)],
      debris,
    }));
    return levelFrom([], {}, { decks, period: 24 });
  },
  'one empty deck': () => levelFrom([open(1024, 1024)]),
  'four empty decks': () => levelFrom(tower(1024)),
  'four decks, a sleeper': () => {
    const maps = tower(1024);
    maps[1][500][500] = 'K';
    return levelFrom(maps);
  },
  'four decks, short of air': () => levelFrom(tower(1024), {}, { air: 10 }),
  'four decks, doomed': () => {
    const maps = tower(1024);
    addDoomedSleeper(maps[3], 5, 8);
    maps[0][0][0] = '.';
    maps[3][1][1] = '@';
    return levelFrom(maps, { rooms: [] });
  },
  'four decks, sockets close by': () => {
    const maps = tower(1024);
    maps[3][0][0] = '.';
    maps[0][1][1] = 'P';
    addDoomedSleeper(maps[0], 5, 8);
    return levelFrom(maps, { rooms: addSockets(maps[0], 29) });
  },
  'four decks of everything': () => {
    const maps = tower(1024);
    const rooms = addSockets(maps[0], 20);
    for (let i = 0; rooms.length < 4096; i++) {
      rooms.push(room(16 * (i % 64), 8 + 15 * Math.floor(i / 64), 15, 14));
    }
    maps.forEach((map, i) => scatter(map, `KK${'*<'.repeat(500)}${'=:%#'.repeat(1e5)}`, i + 1));
    return levelFrom(maps, { rooms });
  },
  'four mazes': () => levelFrom(tower(1024, serpentine)),
  'a maze of sleepers': () => {
    const map = serpentine();
    map[0].splice(0, 9, ...Array.from('@KKKKKKKK'));
    map[1023][0] = 'P';
    return levelFrom([map]);
  },
};
