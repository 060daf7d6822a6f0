import type { Point } from '../../pathfinding/index.ts';
import type { BoardPlay, PieceMove, Proposal } from '../../sim/lockdown/board-play.ts';
import type { Piece, PieceKind } from '../../sim/lockdown/layout.ts';
import type { Race } from '../../sim/lockdown/race.ts';
import { DoubleClick } from '../../ui/double-click.ts';
import { onKey } from '../../ui/shortcuts.ts';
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

/** A piece in the air. `from` is where it stood, unless it came out of the box. */
interface Drag {
  readonly kind: PieceKind;
  readonly from: Piece | undefined;
  at: Point;
}

/** Turns hovering, clicks and drags on a board into proposals and moves. */
export class BoardInput {
  private drag: Drag | undefined;
  private readonly doubleClick = new DoubleClick();
  /** The cell of the last move, for as long as the pointer stays on it. */
  private lastCell: number | undefined;
  private cached:
    { readonly race: Race; readonly key: string; readonly proposal: Proposal } | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly play: BoardPlay,
    private readonly events: BoardInputEvents,
  ) {
    stage.pointer.onClick = (point, byFinger): void => this.click(point, byFinger);
    stage.pointer.onGrab = (point): Brush | undefined => this.grab(point);
  }

  get carried(): CarriedPiece | undefined {
    return this.drag;
  }

  /** Begins to drag a piece out of the box. `event` is the move that has left its button. */
  dragFromBox(kind: PieceKind, event: PointerEvent): void {
    const { pointer, viewport } = this.stage;
    if (this.play.left(kind) === 0 || this.events.isRacing() || pointer.isDown) return;
    const at = viewport.toTiles({ x: event.clientX, y: event.clientY });
    pointer.takeOver(event, this.carry({ kind, from: undefined, at }));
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
    if (drag) return this.dropOf(drag);
    const { brush, held, hovered } = this.stage.pointer;
    const cell = brush ? undefined : this.cellAt(held ?? hovered);
    if (cell !== this.lastCell) this.lastCell = undefined;
    // A preview of the tile just clicked would show that click undone, and hide what it did.
    if (cell === undefined || cell === this.lastCell) return undefined;
    const canAct = play.pieceOn(cell) || (play.inHand && play.board.bareCells.has(cell));
    return canAct ? play.clickOn(cell) : undefined;
  }

  private click(point: Point, byFinger: boolean): void {
    const { events, play, stage } = this;
    // Clicks are compared by their tiles, since two taps on small tiles can be very close together.
    const middle = stage.viewport.toPage({
      x: Math.floor(point.x) + 0.5,
      y: Math.floor(point.y) + 0.5,
    });
    const isByKey = stage.pointer.cursor !== undefined;
    if (!isByKey && this.doubleClick.isSecond(middle, performance.now(), byFinger)) return;
    if (events.isRacing()) return events.skip();
    const cell = (this.lastCell = this.cellAt(point));
    if (cell !== undefined) events.moved(play.propose(play.clickOn(cell)));
  }

  private grab(point: Point): Brush | undefined {
    const from = this.play.pieceOn(this.cellAt(point));
    if (!from || this.events.isRacing()) return undefined;
    return this.carry({ kind: from.kind, from, at: point });
  }

  private carry(drag: Drag): Brush {
    const { events, play } = this;
    const dragging = new AbortController();
    const end = (): void => {
      dragging.abort();
      this.drag = undefined;
      this.lastCell = this.cellAt(drag.at);
    };
    this.drag = drag;
    onKey({ key: 'Escape', signal: dragging.signal }, end);
    return {
      stroke: (_, to) => (drag.at = to),
      cancel: end,
      lift: (): void => {
        const move = this.dropOf(drag);
        // A key may have undone the piece, or begun a launch, while it was in the air.
        const isStale = (drag.from && !play.holds(drag.from)) || events.isRacing();
        if (this.drag === drag && move && !isStale) events.moved(play.propose(move));
        end();
      },
    };
  }

  /** A piece that is dropped outside the station, or on the tray, goes back in the box. */
  private dropOf({ kind, from, at }: Drag): PieceMove | undefined {
    const { x, y } = this.stage.viewport.toPage(at);
    const cell = document.elementFromPoint(x, y)?.closest('#tray') ? undefined : this.cellAt(at);
    return cell === undefined ? from && { from } : { from, to: { kind, cell } };
  }

  /** Open space counts as no cell. */
  private cellAt(point: Point | undefined): number | undefined {
    const { station } = this.play;
    return point && station.terrainAt(point.x, point.y) !== 'space'
      ? station.cellAt(point.x, point.y)
      : undefined;
  }
}
