import type { Point } from '../../pathfinding/index.ts';
import type { BoardPlay, PieceMove, Proposal } from '../../sim/lockdown/board-play.ts';
import type { Piece } from '../../sim/lockdown/layout.ts';
import type { Race } from '../../sim/lockdown/race.ts';
import type { Brush } from '../../view/camera/pointer.ts';
import type { CarriedPiece } from '../../view/lockdown/pieces-view.ts';
import type { Stage } from '../../view/shared/stage.ts';

interface BoardInputEvents {
  /** Whether a launch is on show, during which nothing can be built. */
  isRacing(): boolean;
  skip(): void;
  /** The player has asked for a move, which may be one that is refused. */
  moved(proposal: Proposal): void;
}

/** Turns hovering, clicks and drags on a board into proposals and moves. */
export class BoardInput {
  private drag: { readonly piece: Piece; at: Point } | undefined;
  /** The cell of the last move, for as long as the pointer stays on it. */
  private lastCell: number | undefined;
  private cached:
    { readonly race: Race; readonly key: string; readonly proposal: Proposal } | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly play: BoardPlay,
    private readonly events: BoardInputEvents,
  ) {
    stage.pointer.onClick = (point): void => this.click(point);
    stage.pointer.onGrab = (point): Brush | undefined => this.grab(point);
  }

  get carried(): CarriedPiece | undefined {
    return this.drag && { kind: this.drag.piece.kind, at: this.drag.at };
  }

  /** What the move that the player has in mind would do. It is worked out once for each tile. */
  get proposal(): Proposal | undefined {
    const { race } = this.play;
    const move = this.events.isRacing() ? undefined : this.intendedMove();
    if (!move) return undefined;
    const key = JSON.stringify(move);
    if (this.cached?.race !== race || this.cached.key !== key)
      this.cached = { race, key, proposal: this.play.propose(move) };
    return this.cached.proposal;
  }

  private intendedMove(): PieceMove | undefined {
    const { drag, play } = this;
    if (drag) return this.dropOf(drag.piece, drag.at);
    const { brush, held, hovered } = this.stage.pointer;
    const cell = brush ? undefined : this.cellAt(held ?? hovered);
    if (cell !== this.lastCell) this.lastCell = undefined;
    // A preview of the tile just clicked would show that click undone, and hide what it did.
    if (cell === undefined || cell === this.lastCell) return undefined;
    const canAct = play.pieceOn(cell) || (play.inHand && play.board.bareCells.has(cell));
    return canAct ? play.clickOn(cell) : undefined;
  }

  private click(point: Point): void {
    const { events, play } = this;
    if (events.isRacing()) return events.skip();
    const cell = (this.lastCell = this.cellAt(point));
    if (cell !== undefined) events.moved(play.propose(play.clickOn(cell)));
  }

  private grab(point: Point): Brush | undefined {
    const { events, play } = this;
    const piece = play.pieceOn(this.cellAt(point));
    if (!piece || events.isRacing()) return undefined;
    const drag = (this.drag = { piece, at: point });
    return {
      stroke: (_, to) => (drag.at = to),
      lift: (): void => {
        // A key may have undone the piece, or begun a launch, while it was in the air.
        if (this.drag === drag && play.holds(piece) && !events.isRacing())
          events.moved(play.propose(this.dropOf(piece, drag.at)));
        this.drag = undefined;
        this.lastCell = this.cellAt(drag.at);
      },
    };
  }

  /** A piece that is dropped outside the station goes back in the box. */
  private dropOf(piece: Piece, at: Point): PieceMove {
    const cell = this.cellAt(at);
    return { from: piece, to: cell === undefined ? undefined : { kind: piece.kind, cell } };
  }

  /** Open space counts as no cell. */
  private cellAt(point: Point | undefined): number | undefined {
    const { station } = this.play;
    return point && station.terrainAt(point.x, point.y) !== 'space'
      ? station.cellAt(point.x, point.y)
      : undefined;
  }
}
