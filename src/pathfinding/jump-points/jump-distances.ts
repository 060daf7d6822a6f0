import type { Grid } from '../grid/grid.ts';

/** The greatest length that an entry can hold. It stands for any longer run too. */
const LONGEST = 127;

/** From every cell, how far each straight run goes before a wall or a place to turn, and which it is. */
export class JumpDistances {
  /** At `4 * cell + direction`: twice the length, plus 1 if the run ends at a turn. */
  private readonly entries: Uint8Array;
  private revision = -Infinity;

  /** `isTurn` must depend on nothing but the cell's moves, or else the grid must not be edited. */
  constructor(
    private readonly grid: Grid,
    private readonly isTurn: (cell: number, arrival: number) => boolean,
  ) {
    this.entries = new Uint8Array(4 * grid.size);
  }

  catchUp(): void {
    const { grid } = this;
    if (this.revision === grid.editLog.revision) return;
    const edited = grid.editLog.since(this.revision);
    if (edited) for (const cell of edited) for (const near of grid.around(cell)) this.repair(near);
    else this.rebuild();
    this.revision = grid.editLog.revision;
  }

  endsAtTurn(cell: number, direction: number): boolean {
    return (this.entries[4 * cell + direction] & 1) === 1;
  }

  length(cell: number, direction: number): number {
    const { entries, grid } = this;
    for (let passed = 0; ; passed += LONGEST - 1) {
      const length = entries[4 * cell + direction] >> 1;
      if (length < LONGEST) return passed + length;
      cell += (LONGEST - 1) * grid.offsets[direction];
    }
  }

  /** An entry follows from that of the cell ahead, so each direction is filled in against its flow. */
  private rebuild(): void {
    const { size } = this.grid;
    for (let i = 0; i < size; i++) {
      for (let direction = 0; direction < 4; direction++) {
        this.update(direction < 2 ? size - 1 - i : i, direction);
      }
    }
  }

  /** Follows a change in a cell's moves back along each run that comes to it. */
  private repair(cell: number): void {
    const { offsets, size } = this.grid;
    for (let direction = 0; direction < 4; direction++) {
      this.update(cell, direction);
      let behind = cell - offsets[direction];
      while (behind >= 0 && behind < size && this.update(behind, direction)) {
        behind -= offsets[direction];
      }
    }
  }

  /** Says whether the entry changed. */
  private update(cell: number, direction: number): boolean {
    const { entries, grid } = this;
    let entry = 0;
    if (grid.movesFrom(cell) & (1 << direction)) {
      const next = cell + grid.offsets[direction];
      const rest = this.isTurn(next, direction) ? 1 : entries[4 * next + direction];
      entry = rest >> 1 < LONGEST ? rest + 2 : rest;
    }
    const before = entries[4 * cell + direction];
    entries[4 * cell + direction] = entry;
    return entry !== before;
  }
}
