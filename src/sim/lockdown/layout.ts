export const PIECE_KINDS = ['crate', 'plate'] as const;

/** A crate is a wall, and a drag plate makes its tile cost PLATE_COST. */
export type PieceKind = (typeof PIECE_KINDS)[number];

export interface Piece {
  readonly kind: PieceKind;
  readonly cell: number;
}

/** The pieces that have been set down, at most one on a cell. Their order does not matter. */
export type Layout = readonly Piece[];
