import { daysAfter, FIRST_DAILY, streakOf } from '../../station/daily-board.ts';
import { isDate } from '../../station/signal-id.ts';
import { element, formatAir } from '../dom.ts';
import { card } from '../menus/card.ts';
import { note, section, showDialog } from '../menus/dialog.ts';
import { iconThumbnail, stationThumbnail } from '../menus/thumbnails.ts';
import type { BoardSaves } from '../saves/board-saves.ts';
import { capitalised, counted } from '../text-format.ts';
import {
  boardOfDate,
  fetchBoard,
  TEACHING_BOARDS,
  todaysBoard,
  type BoardNavigation,
  type ListedBoard,
} from './board-list.ts';
import './board-select.css';

const DAYS_LISTED = 7;

const DAY_NAME = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
});

/** The Lockdown menu: the boards that teach it, the last week's dailies, and a way to any other. */
export function showBoardSelect(
  saves: BoardSaves,
  current: ListedBoard | undefined,
  go: BoardNavigation,
): void {
  const results = saves.results();
  const boardCard = (board: ListedBoard, name: string, unwon = ''): HTMLElement => {
    const best = results.get(board.id);
    const hint = best?.hinted ? ' · hint' : '';
    return card({
      picture: stationThumbnail(`board ${board.id}`, () => fetchBoard(board)),
      name,
      number: board.number,
      status: best?.medal
        ? `${capitalised(best.medal)} · lead ${formatAir(best.lead)}${hint}`
        : unwon,
      medal: best?.medal ?? 'none',
      isCurrent: board.id === current?.id,
      open: () => go.open(board),
    });
  };
  const today = todaysBoard().date!;
  const days = Array.from({ length: DAYS_LISTED }, (_, ago) => {
    const date = daysAfter(today, -ago);
    return boardCard(boardOfDate(date), ago === 0 ? 'Today' : DAY_NAME.format(new Date(date)));
  });
  const another = card({
    picture: iconThumbnail('dice'),
    name: 'Another board',
    status: 'A new one, with four pieces',
    open: go.openAnother,
  });
  const next = TEACHING_BOARDS.find(({ id }) => !results.has(id));
  const teaching = TEACHING_BOARDS.map((board) =>
    boardCard(board, board.name, board === next && board.id !== current?.id ? 'Next up' : ''),
  );
  const streak = streakOf(saves.dailyWins(), today);
  showDialog(
    { kind: 'boards', eyebrow: 'Get the crew to the pod before the Janitor', title: 'Lockdown' },
    section('Learn it', element('div', { className: 'cards' }, ...teaching)),
    section(
      `Daily boards · ${streak > 0 ? `a streak of ${counted(streak, 'day')}` : 'no streak yet'}`,
      element('div', { className: 'cards' }, ...days, another),
      dateForm(today, go),
    ),
  );
}

function dateForm(today: string, go: BoardNavigation): HTMLElement {
  const field = element('input', {
    type: 'date',
    ariaLabel: 'An earlier day',
    required: true,
    min: FIRST_DAILY,
    max: today,
    value: daysAfter(today, -DAYS_LISTED),
  });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    if (isDate(field.value)) go.open(boardOfDate(field.value));
  };
  return element(
    'form',
    { className: 'row', onsubmit },
    note('Boards grow from Monday to the weekend. Win one on its own day to keep your streak.'),
    field,
    element('button', { className: 'button' }, 'Play that day'),
  );
}
