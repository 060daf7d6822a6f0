/** An undo and redo history. A step is any value that describes how to reverse one change. */
export class UndoStack<Step> {
  private readonly undos: Step[] = [];
  private readonly redos: Step[] = [];

  /** `take` carries a step out and returns its opposite, or undefined if it refuses it. */
  constructor(
    private readonly take: (step: Step) => Step | undefined,
    private readonly depth = Infinity,
  ) {}

  get canUndo(): boolean {
    return this.undos.length > 0;
  }

  get canRedo(): boolean {
    return this.redos.length > 0;
  }

  /** Records the undo of a new change. With `join`, that and the last change are undone as one. */
  record(undo: Step, join?: (undo: Step, earlier: Step) => Step): void {
    this.undos.push(join ? join(undo, this.undos.pop()!) : undo);
    if (this.undos.length > this.depth) this.undos.shift();
    this.redos.length = 0;
  }

  /** Undo is -1, and redo 1. A step that is refused stays, to be tried again. */
  travel(way: -1 | 1): void {
    const [from, to] = way < 0 ? [this.undos, this.redos] : [this.redos, this.undos];
    const opposite = from.length > 0 ? this.take(from[from.length - 1]) : undefined;
    if (!opposite) return;
    from.pop();
    to.push(opposite);
  }
}
