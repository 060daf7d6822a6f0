import { chain, isEmpty, NO_EDIT, type Edit } from '../../station/map-edit.ts';
import { UndoStack } from '../shared/undo-stack.ts';

/** The Nav console's edits, gathered into strokes. One that is refused leaves no trace. */
export class EditHistory extends UndoStack<Edit> {
  /** Counts the changes to the station. */
  revision = 0;
  private isInStroke = false;

  constructor(
    /** Returns the undo of an edit, or undefined if it refuses it. */
    private readonly apply: (edit: Edit) => Edit | undefined,
    /** Takes the station from what it is now back to the level as it was loaded. */
    public toOriginal = NO_EDIT,
  ) {
    super(apply);
  }

  /** Adds to the current stroke, which is undone as one. Says whether the edit was accepted. */
  paint(edit: Edit, apply = this.apply): boolean {
    const undo = apply(edit);
    if (!undo || isEmpty(undo)) return undo !== undefined;
    this.record(undo, this.isInStroke ? chain : undefined);
    this.toOriginal = chain(undo, this.toOriginal);
    this.isInStroke = true;
    this.revision++;
    return true;
  }

  endStroke(): void {
    this.isInStroke = false;
  }

  /** Applies an edit as an undo step of its own. Returns whether it was accepted. */
  commit(edit: Edit, apply = this.apply): boolean {
    this.endStroke();
    const isAccepted = this.paint(edit, apply);
    this.endStroke();
    return isAccepted;
  }

  override travel(way: -1 | 1): void {
    this.endStroke();
    super.travel(way);
    this.revision++;
  }

  undo(): void {
    this.travel(-1);
  }

  redo(): void {
    this.travel(1);
  }

  /** Restores the original level. This is recorded as an edit, so it can be undone. */
  reset(): void {
    this.commit(this.toOriginal);
  }
}
