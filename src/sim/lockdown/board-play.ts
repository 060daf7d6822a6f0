import type { Level } from '../../station/level-format.ts';
import { chain, isEmpty, NO_EDIT, type Edit } from '../../station/map-edit.ts';
import { Station } from '../../station/station.ts';
import { Board, type PieceRefusal } from './board.ts';
import { PIECE_KINDS, type Layout, type Piece, type PieceKind } from './layout.ts';
import { raceOf, type Race } from './race.ts';

/** Takes a piece up, sets one down, or does both to move one. */
export interface PieceMove {
  readonly from?: Piece;
  readonly to?: Piece;
}

/** What a move would lead to, or why it cannot be made. */
export type Proposal = PieceMove &
  (
    | { readonly race: Race; readonly refusal?: undefined }
    | { readonly race?: undefined; readonly refusal: PieceRefusal }
  );

/** A board while it is played: the pieces that are down, the one in hand, and what can be undone. */
export class BoardPlay {
  readonly station: Station;
  /** How a launch would go now. It is a new object after every change. */
  race: Race;
  board: Board;
  /** The kind that the player last picked or took up. */
  chosen: PieceKind;
  /** What the Nav console has changed, and the edit that would take it all back. */
  edits = NO_EDIT;
  editToOriginal = NO_EDIT;
  private readonly history: Layout[] = [];

  /** Any piece of `layout` that the rules do not allow is left in the box. */
  constructor(level: Level, layout: Layout) {
    this.station = new Station(level);
    this.board = new Board(this.station);
    this.race = this.raceOfAllowed(layout);
    this.chosen = this.board.supply.crate > 0 ? 'crate' : 'plate';
  }

  get layout(): Layout {
    return this.race.layout;
  }

  /** The kind that a click would set down, unless the box is empty. */
  get inHand(): PieceKind | undefined {
    return [this.chosen, ...PIECE_KINDS].find((kind) => this.left(kind) > 0);
  }

  get canUndo(): boolean {
    return this.history.length > 0;
  }

  get isEdited(): boolean {
    return !isEmpty(this.editToOriginal);
  }

  /** How many of a kind are still in the box. */
  left(kind: PieceKind): number {
    return this.board.supply[kind] - this.layout.filter((piece) => piece.kind === kind).length;
  }

  pieceOn(cell: number | undefined): Piece | undefined {
    return this.layout.find((piece) => piece.cell === cell);
  }

  holds({ kind, cell }: Piece): boolean {
    return this.pieceOn(cell)?.kind === kind;
  }

  isLaidOutAs(layout: Layout): boolean {
    return layout.length === this.layout.length && layout.every((piece) => this.holds(piece));
  }

  /** What a click does: it takes back the piece on a cell, or else sets down the one in hand. */
  clickOn(cell: number): PieceMove {
    const from = this.pieceOn(cell);
    return from ? { from } : { to: { kind: this.inHand ?? this.chosen, cell } };
  }

  propose(move: PieceMove): Proposal {
    const rest = this.layout.filter(({ cell }) => cell !== move.from?.cell);
    const refusal = move.to && this.board.refusalOf(rest, move.to);
    if (refusal) return { ...move, refusal };
    return { ...move, race: raceOf(this.board, move.to ? [...rest, move.to] : rest) };
  }

  /** One step that can be undone. Says whether anything changed. */
  setLayout(layout: Layout): boolean {
    const race = this.raceOfAllowed(layout);
    if (this.isLaidOutAs(race.layout)) return false;
    this.history.push(this.layout);
    this.race = race;
    return true;
  }

  /** Says whether there was anything to undo. */
  undo(): boolean {
    const layout = this.history.pop();
    if (layout) this.race = this.raceOfAllowed(layout);
    return layout !== undefined;
  }

  /**
   * Applies an edit and returns its undo, unless it would wall anyone in or off even with no piece
   * down. A piece that the edit has made illegal goes back in the box.
   */
  edit(edit: Edit): Edit | undefined {
    const { station } = this;
    const isWalledIn = [...edit.tiles].some(
      ([cell, tile]) =>
        station.costOf(tile) === Infinity && (station.fixtureOn(cell) || cell === station.janitor),
    );
    if (isWalledIn) return undefined;
    const undo = station.apply(edit);
    if (isEmpty(undo)) return undo;
    const board = new Board(station);
    if (board.whoIsCutOff() !== undefined) {
      station.apply(undo);
      return undefined;
    }
    this.board = board;
    this.race = this.raceOfAllowed(this.layout);
    this.edits = chain(this.edits, edit);
    this.editToOriginal = station.changesIn(chain(undo, this.editToOriginal));
    return undo;
  }

  private raceOfAllowed(layout: Layout): Race {
    const allowed: Piece[] = [];
    for (const piece of layout) if (!this.board.refusalOf(allowed, piece)) allowed.push(piece);
    return raceOf(this.board, allowed);
  }
}
