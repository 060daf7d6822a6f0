import { Board } from '../../src/sim/lockdown/board.ts';
import { Station } from '../../src/station/station.ts';
import { levelOf } from './levels.ts';

export const boardOf = (map: string[], crates: number, plates: number, more = {}) =>
  new Board(new Station(levelOf(map, {}, { version: 2, pieces: { crates, plates }, ...more })));
