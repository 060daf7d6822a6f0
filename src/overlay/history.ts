import { chain, isEmpty, NO_EDIT, type Edit } from '../station/edit.ts';

/** Undo, redo and reset over edits. An edit that is refused leaves the history as it was. */
export class History {
  private readonly undos: Edit[] = [];
  private readonly redos: Edit[] = [];
  /** Takes the station from what it is now back to the level as it was loaded. */
  toOriginal = NO_EDIT;
  private strokeOpen = false;

  /** `apply` returns the undo of an edit, or undefined if it refuses it. */
  constructor(private readonly apply: (edit: Edit) => Edit | undefined) {}

  get canUndo(): boolean {
    return this.undos.length > 0;
  }

  get canRedo(): boolean {
    return this.redos.length > 0;
  }

  /** Adds to the current stroke, which is undone as one. Says whether the edit was accepted. */
  paint(edit: Edit): boolean {
    const undo = this.apply(edit);
    if (!undo || isEmpty(undo)) return undo !== undefined;
    this.undos.push(this.strokeOpen ? chain(undo, this.undos.pop()!) : undo);
    this.redos.length = 0;
    this.toOriginal = chain(undo, this.toOriginal);
    this.strokeOpen = true;
    return true;
  }

  endStroke(): void {
    this.strokeOpen = false;
  }

  /** One whole edit. */
  commit(edit: Edit): boolean {
    this.endStroke();
    const isAccepted = this.paint(edit);
    this.endStroke();
    return isAccepted;
  }

  undo(): void {
    this.travel(this.undos, this.redos);
  }

  redo(): void {
    this.travel(this.redos, this.undos);
  }

  /** An edit like any other, so it can be undone. */
  reset(): void {
    this.commit(this.toOriginal);
  }

  private travel(from: Edit[], to: Edit[]): void {
    this.endStroke();
    const opposite = from.length > 0 ? this.apply(from[from.length - 1]) : undefined;
    if (!opposite) return;
    from.pop();
    to.push(opposite);
  }
}
