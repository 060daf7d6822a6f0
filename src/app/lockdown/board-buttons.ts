import type { BoardPlay } from '../../sim/lockdown/board-play.ts';
import { PIECE_KINDS, type PieceKind } from '../../sim/lockdown/layout.ts';
import { portrait } from '../../ui/art-canvas.ts';
import { byId, element, setText, setState } from '../../ui/dom.ts';
import { actionButton } from '../../ui/hud/action-button.ts';
import '../../ui/lockdown/tray.css';
import { PIECE_ART } from '../../view/art/sprites/pieces.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { PIECE_NAMES } from './messages.ts';

const PIECE_KEYS: Readonly<Record<PieceKind, string>> = { crate: 'C', plate: 'P' };
const PIECE_PICTURE_PIXELS = 120;

interface BoardActions {
  readonly choose: (kind: PieceKind) => void;
  readonly dragOut: (kind: PieceKind, event: PointerEvent) => void;
  readonly launchOrSkip: () => void;
  readonly undo: () => void;
  readonly clear: () => void;
  readonly backToBest: () => void;
  readonly hint: () => void;
  readonly boards: () => void;
  readonly edit: () => void;
  readonly consoleButton: HTMLButtonElement;
}

/** The tray of pieces beside a board, the row of buttons under it, and their keys. */
export class BoardButtons {
  private readonly pieces = new Map<PieceKind, HTMLButtonElement>();
  private readonly launch: HTMLButtonElement;
  private readonly undo: HTMLButtonElement;
  private readonly clear: HTMLButtonElement;
  private readonly best: HTMLButtonElement;
  private readonly fit: HTMLButtonElement;

  constructor(
    private readonly stage: Stage,
    private readonly play: BoardPlay,
    signal: AbortSignal,
    actions: BoardActions,
  ) {
    for (const kind of PIECE_KINDS.filter((each) => play.board.supply[each] > 0)) {
      const picture = portrait(kind, PIECE_ART[kind], PIECE_PICTURE_PIXELS);
      const shortcut = { key: PIECE_KEYS[kind], signal };
      const button = actionButton(PIECE_NAMES[kind], picture, () => actions.choose(kind), shortcut);
      onDragOut(button, (event) => actions.dragOut(kind, event));
      this.pieces.set(kind, button);
    }
    this.launch = actionButton('Launch', 'play', actions.launchOrSkip, {
      key: 'Space',
      code: 'Space',
      signal,
    });
    const tray = element(
      'div',
      { id: 'tray', role: 'group', ariaLabel: 'Pieces and launch' },
      ...this.pieces.values(),
      this.launch,
      actionButton('Boards', 'levels', actions.boards, { key: 'L', signal }),
    );
    byId('frame').append(tray);
    signal.addEventListener('abort', () => tray.remove());

    this.undo = actionButton('Undo', 'undo', actions.undo, { key: 'Z', signal });
    this.clear = actionButton('Clear', 'restart', actions.clear, { key: 'R', signal });
    this.best = actionButton('My best', 'best', actions.backToBest, { key: 'B', signal });
    this.fit = actionButton('Fit', 'fit', () => stage.viewport.fit(), { key: 'F', signal });
    byId('actions').replaceChildren(
      this.undo,
      this.clear,
      this.best,
      actionButton('Hint', 'hint', actions.hint, { key: 'H', signal }),
      actions.consoleButton,
      actionButton('Edit', 'edit', actions.edit, { key: 'E', signal }),
      this.fit,
    );
  }

  refresh(isRacing: boolean, canGoBackToBest: boolean): void {
    const { play } = this;
    for (const [kind, button] of this.pieces) {
      setText(button.firstChild!, `${PIECE_NAMES[kind]}s: ${play.left(kind)}`);
      setState(button, 'ariaPressed', play.inHand === kind);
      setState(button, 'ariaDisabled', play.left(kind) === 0);
    }
    setText(this.launch.firstChild!, isRacing ? 'Skip' : 'Launch');
    this.launch.classList.toggle('primary', play.race.isWon && !isRacing);
    setState(this.undo, 'ariaDisabled', !play.canUndo && !isRacing);
    setState(this.clear, 'ariaDisabled', play.layout.length === 0);
    setState(this.best, 'ariaDisabled', !canGoBackToBest);
    this.fit.classList.toggle('idle', this.stage.viewport.fitted);
  }
}

/** Calls back when a press that began on a button leaves it, still held. */
function onDragOut(button: HTMLElement, dragOut: (event: PointerEvent) => void): void {
  button.style.touchAction = 'none';
  button.onpointerdown = (event): void => {
    if (event.button === 0) button.setPointerCapture(event.pointerId);
  };
  button.onpointermove = (event): void => {
    const isOver = button.contains(document.elementFromPoint(event.clientX, event.clientY));
    if (button.hasPointerCapture(event.pointerId) && !isOver) dragOut(event);
  };
}
