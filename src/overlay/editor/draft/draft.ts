import { LEVEL_VERSION, parseLevel, type Level } from '../../../station/level.ts';
import { squaredUp } from './sheets.ts';

const MAX_UNDOS = 200;

export type Change = (level: Level) => Level;

/** A level being built. Levels are never altered, so the list of them is the undo stack. */
export class Draft {
  /** Called after each whole change, undo and redo. */
  onSettle: () => void = () => {};
  private readonly levels: Level[];
  private place = 0;
  private stroke: { readonly hand: object; readonly level: Level } | undefined;

  constructor(level: Level) {
    this.levels = [squaredUp(level)];
  }

  get level(): Level {
    return this.stroke?.level ?? this.levels[this.place];
  }

  get canUndo(): boolean {
    return this.place > 0;
  }

  get canRedo(): boolean {
    return this.place < this.levels.length - 1;
  }

  /**
   * Shows a change that is still being dragged or typed. It replaces the last one from the same `hand`,
   * and all are undone as one.
   */
  sketch(hand: object, change: Change): void {
    if (this.stroke?.hand !== hand) this.settle();
    this.stroke = { hand, level: change(this.levels[this.place]) };
  }

  /** Ends the stroke; if a `hand` is given, only that one's. */
  settle(hand = this.stroke?.hand): void {
    const { stroke, levels } = this;
    if (!stroke || stroke.hand !== hand) return;
    this.stroke = undefined;
    if (stroke.level === levels[this.place]) return;
    levels.splice(this.place + 1, Infinity, stroke.level);
    if (levels.length > MAX_UNDOS + 1) levels.shift();
    this.place = levels.length - 1;
    this.onSettle();
  }

  commit(change: Change): void {
    this.sketch(change, change);
    this.settle();
  }

  /** Undo is -1, and redo 1. */
  travel(step: -1 | 1): void {
    this.settle();
    if (!this.levels[this.place + step]) return;
    this.place += step;
    this.onSettle();
  }
}

/** Two rooms and a way between them: a level that can be won, with open space to build in. */
export function newLevel(): Level {
  const map = [
    '',
    '',
    '',
    '  #######        #######  ',
    '  #.....#        #.....#  ',
    '  #.....##########.....#  ',
    '  #..@..............P..#  ',
    '  #.....##########.....#  ',
    '  #.....#        #.....#  ',
    '  #######        #######  ',
    '',
    '',
    '',
    '',
    '',
  ];
  const rooms = [
    { name: 'Cabins', kind: 'quarters', x: 3, y: 4, width: 5, height: 5 },
    { name: 'Pod bay', kind: 'dock', x: 18, y: 4, width: 5, height: 5 },
  ];
  const head = { version: LEVEL_VERSION, id: 'new-station', name: 'New station', air: 40 };
  return parseLevel(JSON.stringify({ ...head, decks: [{ map, rooms }] }));
}
