// Mines every daily board, and writes them to public/boards/daily. The same boards come out each time.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { searchForBoard } from '../../src/sim/lockdown/board-search.ts';
import { judgeDailyBoard } from '../../src/sim/lockdown/judge-board.ts';
import {
  DAILIES_PER_FILE,
  DAILY_COUNT,
  dailyBoardPath,
  dateOfDaily,
} from '../../src/station/daily-board.ts';
import { randomStationName } from '../../src/station/generate/shared/names.ts';
import { Random } from '../../src/station/random.ts';
import { PIECES_BY_WEEKDAY } from '../support/boards.ts';

const names = new Set<string>();

function mine(day: number) {
  const random = new Random(`daily board ${day}`);
  const count = PIECES_BY_WEEKDAY[day % 7];
  const crates = random.pick(count === 4 ? [1, 2, 2] : [2, 2, 3]);
  const level = searchForBoard({ crates, plates: count - crates }, random, judgeDailyBoard);
  const { theme, par, pieces, crew, decks } = level;
  let { name } = level;
  while (names.has(name)) name = randomStationName(random);
  names.add(name);
  return { name, theme, par, pieces, crew, decks: decks.map(({ map, rooms }) => ({ map, rooms })) };
}

for (let first = 0; first < DAILY_COUNT; first += DAILIES_PER_FILE) {
  const boards = Array.from({ length: DAILIES_PER_FILE }, (_, i) => mine(first + i));
  const filepath = `public/${dailyBoardPath(dateOfDaily(first))}`;
  const style = { ...(await resolveConfig(filepath)), filepath };
  writeFileSync(filepath, await format(JSON.stringify({ version: 1, boards }), style));
  console.log(`Wrote ${filepath}`);
}
