import type { Level } from '../../../station/level-format.ts';
import { UndoStack } from '../../shared/undo-stack.ts';
import { squaredUp } from './deck-maps.ts';

const MAX_UNDOS = 200;

type Change = (level: Level) => Level;

/** A level being built. Levels are never altered, so the undo of a change is the level before it. */
export class Draft {
  /** Called when the level is to be stored: after each whole change, keystroke, undo and redo. */
  onSettle: () => void = () => {};
  private settled: Level;
  private stroke: { readonly hand: object; readonly level: Level } | undefined;
  private readonly history = new UndoStack((level: Level) => this.swapFor(level), MAX_UNDOS);

  constructor(level: Level) {
    this.settled = squaredUp(level);
  }

  get level(): Level {
    return this.stroke?.level ?? this.settled;
  }

  get canUndo(): boolean {
    return this.history.canUndo;
  }

  get canRedo(): boolean {
    return this.history.canRedo;
  }

  /**
   * Shows a change that is still being dragged or typed. It replaces the last one from the same `hand`,
   * and all are undone as one.
   */
  sketch(hand: object, change: Change): void {
    if (this.stroke?.hand !== hand) this.settle();
    this.stroke = { hand, level: change(this.settled) };
  }

  /** A sketch that is stored at once, since a page can close or reload with the caret still in a field. */
  type(field: object, change: Change): void {
    const shown = this.level;
    this.sketch(field, change);
    if (this.level !== shown) this.onSettle();
  }

  /** Ends the stroke; if a `hand` is given, only that one's. */
  settle(hand = this.stroke?.hand): void {
    const { stroke } = this;
    if (!stroke || stroke.hand !== hand) return;
    this.stroke = undefined;
    if (stroke.level !== this.settled) this.history.record(this.swapFor(stroke.level));
  }

  commit(change: Change): void {
    this.sketch(change, change);
    this.settle();
  }

  /** Undo is -1, and redo 1. */
  travel(way: -1 | 1): void {
    this.settle();
    this.history.travel(way);
  }

  private swapFor(level: Level): Level {
    const old = this.settled;
    this.settled = level;
    this.onSettle();
    return old;
  }
}
