import { parseLevel } from '../../src/station/level.ts';
import type { Random } from './maps.ts';

export function levelText(map: string[], start = { x: 0, y: 0 }) {
  return JSON.stringify({ version: 1, id: 'test', name: 'Test', start, decks: [{ map }] }, null, 2);
}

export const levelOf = (...map: string[]) => parseLevel(levelText(map));

export function randomLevel(random: Random) {
  const tiles = Array.from(random.pick(['.........#', '....#', '..........=:%##', '==.#']));
  const row = () => Array.from({ length: 14 }, () => random.pick(tiles)).join('');
  return levelOf(`..${row().slice(2)}`, ...Array.from({ length: 9 }, row));
}
