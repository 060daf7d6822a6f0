/** The map as the navigation service holds it. Cells are numbered as in a Grid. */
export interface NavMap {
  readonly width: number;
  readonly height: number;
  readonly decks: number;
  readonly costs: Float32Array | Float64Array;
  /** Each cell's kind of terrain, for requests to filter by. */
  readonly kinds: Uint8Array;
  /** Two-way. */
  readonly links: readonly (readonly [from: number, to: number, cost: number])[];
}

/** One cell's new state. */
export interface CellChange {
  readonly cell: number;
  readonly cost: number;
  readonly kind: number;
}
