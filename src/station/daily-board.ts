import * as v from 'valibot';
import { parseAs } from '../formats/parse-format.ts';
import { levelSchema, type Level } from './level-format.ts';
import { Station } from './station.ts';

/** The date of the first daily board, a Monday. */
export const FIRST_DAILY = '2026-11-30';

/** Whole weeks, so that a board keeps its day of the week when it comes round again. */
export const DAILY_COUNT = 364;
export const DAILIES_PER_FILE = 28;

/** How the boards are flipped in each year, after which the years repeat. */
export const MIRRORS = [
  { across: false, down: false },
  { across: true, down: false },
  { across: false, down: true },
  { across: true, down: true },
] as const;

const DAY_MS = 86_400_000;

const dailyFileSchema = v.object({
  version: v.literal(1),
  boards: v.array(v.pick(levelSchema, ['name', 'theme', 'par', 'pieces', 'crew', 'decks'])),
});

/** The file that holds the board for a date written YYYY-MM-DD, relative to the page. */
export function dailyBoardPath(date: string): string {
  const file = Math.floor((dayNumber(date) % DAILY_COUNT) / DAILIES_PER_FILE);
  return `boards/daily/${file + 1}.json`;
}

/** The board for a date, given the text of the file that `dailyBoardPath` names. */
export function dailyBoard(date: string, fileText: string): Level {
  const day = dayNumber(date);
  const format = { name: 'list of daily boards', version: 1, schema: dailyFileSchema };
  const { boards } = parseAs(format, fileText);
  const stored = boards[day % DAILIES_PER_FILE];
  const level = v.parse(levelSchema, { ...stored, version: 2, id: `daily-${date}` });
  return new Station(mirroredBoard(level, MIRRORS[Math.floor(day / DAILY_COUNT)])).level;
}

/** The map's rows must be of one length, and hold no fan, which would have to be turned too. */
export function mirroredBoard(level: Level, { across, down }: (typeof MIRRORS)[number]): Level {
  const [deck] = level.decks;
  const [width, height] = [deck.map[0].length, deck.map.length];
  const rows = deck.map.map((row) => (across ? Array.from(row).reverse().join('') : row));
  const rooms = deck.rooms.map((room) => ({
    ...room,
    x: across ? width - room.x - room.width : room.x,
    y: down ? height - room.y - room.height : room.y,
  }));
  return { ...level, decks: [{ ...deck, map: down ? rows.reverse() : rows, rooms }] };
}

/** The date of the board that comes so many days after the first. */
export function dateOfDaily(day: number): string {
  return daysAfter(FIRST_DAILY, day);
}

export function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The date on the player's own calendar, so that the day turns at their midnight. */
export function localDate(now: Date): string {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()))
    .toISOString()
    .slice(0, 10);
}

/** How many days in a row have been won, up to today. Today does not break a streak until it is over. */
export function streakOf(wonDates: ReadonlySet<string>, today: string): number {
  const last = wonDates.has(today) ? today : daysAfter(today, -1);
  let streak = 0;
  while (wonDates.has(daysAfter(last, -streak))) streak++;
  return streak;
}

/** A date's place in the cycle of every board in every mirror. A clock set in the past has one too. */
function dayNumber(date: string): number {
  const cycle = DAILY_COUNT * MIRRORS.length;
  const days = (Date.parse(date) - Date.parse(FIRST_DAILY)) / DAY_MS;
  return ((days % cycle) + cycle) % cycle;
}
