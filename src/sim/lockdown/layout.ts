export const PIECE_KINDS = ['crate', 'plate'] as const;

/** A crate is a wall, and a drag plate makes its tile cost PLATE_COST. */
export type PieceKind = (typeof PIECE_KINDS)[number];

export interface Piece {
  readonly kind: PieceKind;
  readonly cell: number;
}

/** The pieces that have been set down, at most one on a cell. Their order does not matter. */
export type Layout = readonly Piece[];

/** A piece as files and the command write it. */
export interface PlacedPiece {
  readonly piece: PieceKind;
  readonly x: number;
  readonly y: number;
}

/** A layout on a board of some width, in reading order. */
export function placedPieces(layout: Layout, width: number): PlacedPiece[] {
  return layout
    .toSorted((a, b) => a.cell - b.cell)
    .map(({ kind, cell }) => ({ piece: kind, x: cell % width, y: Math.floor(cell / width) }));
}
