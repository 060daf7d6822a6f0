import { withLowestVersion, type Level } from '../../../station/level-format.ts';
import { UndoStack } from '../../shared/undo-stack.ts';
import { normalised } from './deck-maps.ts';

const MAX_UNDOS = 200;

type Change = (level: Level) => Level;

/**
 * A level being built. Levels are never altered, so the undo of a change is the level before it. It
 * always has the lowest version that holds it, and so does every draft, file and link made from it.
 */
export class Draft {
  /** Called when the level is to be stored: after each whole change, keystroke, undo and redo. */
  onStore: () => void = () => {};
  private settled: Level;
  private stroke: { readonly source: object; readonly level: Level } | undefined;
  private readonly history = new UndoStack((level: Level) => this.swapFor(level), MAX_UNDOS);

  constructor(level: Level) {
    this.settled = withLowestVersion(normalised(level));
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
   * Shows a change that is still being dragged or typed. `source` is the brush or field that makes
   * it. Each preview replaces the previous one from the same source, so the whole gesture is one
   * undo step.
   */
  preview(source: object, change: Change): void {
    if (this.stroke?.source !== source) this.settle();
    this.stroke = { source, level: withLowestVersion(change(this.settled)) };
  }

  /**
   * Previews a change and stores it at once, because the page can close while a field still has the
   * focus.
   */
  type(field: object, change: Change): void {
    const shown = this.level;
    this.preview(field, change);
    if (this.level !== shown) this.onStore();
  }

  /**
   * Makes the previewed change final. If `source` is given, does so only when the change came from
   * it.
   */
  settle(source = this.stroke?.source): void {
    const { stroke } = this;
    if (!stroke || stroke.source !== source) return;
    this.stroke = undefined;
    if (stroke.level !== this.settled) this.history.record(this.swapFor(stroke.level));
  }

  commit(change: Change): void {
    this.preview(change, change);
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
    this.onStore();
    return old;
  }
}
