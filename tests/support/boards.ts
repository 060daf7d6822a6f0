import { readFileSync } from 'node:fs';
import { Board } from '../../src/sim/lockdown/board.ts';
import { judgeDailyBoard } from '../../src/sim/lockdown/judge-board.ts';
import { placedPieces } from '../../src/sim/lockdown/layout.ts';
import { solveBoard } from '../../src/sim/lockdown/solver.ts';
import {
  dailyBoard,
  dailyBoardPath,
  dateOfDaily,
  mirroredBoard,
  MIRRORS,
} from '../../src/station/daily-board.ts';
import type { Level } from '../../src/station/level-format.ts';
import { parseLevel, Station } from '../../src/station/station.ts';
import { toTicks } from '../../src/station/ticks.ts';
import { levelOf } from './levels.ts';
import { launch } from './lockdown-oracle.ts';

/** How many pieces a daily board has, from Monday to Sunday. */
export const PIECES_BY_WEEKDAY = [4, 4, 5, 5, 5, 6, 6];

export const boardOf = (map: string[], crates: number, plates: number, more = {}) =>
  new Board(new Station(levelOf(map, {}, { version: 2, pieces: { crates, plates }, ...more })));

export const shippedBoard = (id: string) =>
  parseLevel(readFileSync(`public/boards/${id}.json`, 'utf8'));

export function shippedDaily(day: number) {
  const date = dateOfDaily(day);
  return dailyBoard(date, readFileSync(`public/${dailyBoardPath(date)}`, 'utf8'));
}

/** A layout that gets a board's best lead. */
export function bestPieces(level: Level) {
  const board = new Board(new Station(level));
  const result = solveBoard(board);
  if (result.outcome !== 'won') throw new Error(`${level.id}: the solver says "${result.outcome}"`);
  return placedPieces(result.layout, board.station.width);
}

/** The solver's best layout, launched by rules that share no code with the game's. */
export function replayedByOracle(level: Level) {
  const { map } = level.decks[0];
  const { width } = new Station(level);
  const tiles = map.flatMap((row) => Array.from(row.padEnd(width).replace(/[ &$+]/g, '#')));
  for (const { piece, x, y } of bestPieces(level))
    tiles[y * width + x] = piece === 'crate' ? 'x' : 'p';
  return launch(tiles, width, level.janitorPace ?? 1)!;
}

/** What is wrong with the daily board of a day in the first year, if anything is. */
export function faultOfDaily(day: number): string | undefined {
  const level = shippedDaily(day);
  const { crates, plates } = level.pieces!;
  if (crates + plates !== PIECES_BY_WEEKDAY[day % 7]) return 'the wrong number of pieces';
  const { flaw, lead } = judgeDailyBoard(level);
  if (flaw) return flaw;
  if (lead !== toTicks(level.par!)) return 'a par that is not the best lead';
  const replays = MIRRORS.map((mirror) => replayedByOracle(mirroredBoard(level, mirror)));
  const holds = replays.every((replay) => replay.isWon && replay.lead === lead);
  return holds ? undefined : 'another lead on replay';
}
