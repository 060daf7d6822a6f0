import { dailyBoard, dailyBoardPath, localDate } from '../../station/daily-board.ts';
import type { Level } from '../../station/level-format.ts';
import { DESIGNED_BOARDS } from '../../station/lockdown-boards.ts';
import { isDate } from '../../station/signal-id.ts';
import { parseLevel } from '../../station/station.ts';
import { fetchText } from '../menus/fetch-level.ts';
import { normalise } from '../menus/level-list.ts';

/** A designed or a daily board: what menus and addresses know of it before it loads. */
export interface ListedBoard {
  readonly id: string;
  readonly name: string;
  /** The small heading over the name, as in "Lockdown · 3 of 12". */
  readonly eyebrow: string;
  /** A designed board's position, from 1. */
  readonly number?: number;
  /** A daily board's date, as YYYY-MM-DD. */
  readonly date?: string;
}

/** The ways on from a board or a menu. */
export interface BoardNavigation {
  readonly open: (board: ListedBoard) => void;
  readonly openAnother: () => void;
  readonly choose: () => void;
}

export const TEACHING_BOARDS: readonly ListedBoard[] = DESIGNED_BOARDS.map((board, i) => ({
  ...board,
  number: i + 1,
  eyebrow: `Lockdown · ${i + 1} of ${DESIGNED_BOARDS.length}`,
}));

export function boardOfDate(date: string): ListedBoard {
  return { id: `daily-${date}`, name: 'Daily Lockdown', eyebrow: `Lockdown · ${date}`, date };
}

export function todaysBoard(): ListedBoard {
  return boardOfDate(localDate(new Date()));
}

/** Reads `daily`, `daily-DATE`, or a designed board's ID, name or number, as a person types them. */
export function findBoard(typed: string): ListedBoard | undefined {
  const word = normalise(typed);
  if (word === '' || word === 'daily') return todaysBoard();
  if (/^\d+$/.test(typed.trim())) return TEACHING_BOARDS[Number(word) - 1];
  const date = /^daily(\d{4})(\d\d)(\d\d)$/.exec(word)?.slice(1).join('-');
  if (date) return isDate(date) ? boardOfDate(date) : undefined;
  return TEACHING_BOARDS.find(({ id, name }) => [id, name].map(normalise).includes(word));
}

/** The address that opens a board for anyone. */
export function addressOfBoard({ id }: ListedBoard): string {
  return new URL(`?lockdown=${id}`, location.href).href;
}

export async function fetchBoard({ id, date }: ListedBoard, signal?: AbortSignal): Promise<Level> {
  return date
    ? dailyBoard(date, await fetchText(dailyBoardPath(date), signal))
    : parseLevel(await fetchText(`boards/${id}.json`, signal));
}
