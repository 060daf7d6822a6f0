import { Draft } from '../../overlay/editor/draft/draft.ts';
import { Editor } from '../../overlay/editor/editor.ts';
import { Kit } from '../../overlay/editor/kit.ts';
import { linkTo } from '../../overlay/editor/panel/share.ts';
import { Blueprint } from '../../station/blueprint.ts';
import type { Level } from '../../station/level.ts';
import type { Drafts, Ticket } from '../../ui/saves/drafts.ts';
import { inBackground } from '../background.ts';
import type { Harbour } from './harbour.ts';
import { probeEditor } from './probe.ts';
import { Trial } from './trial.ts';

const REFUSED = 'Storage is blocked or full, so this draft is not being kept. Save it as a file.';
const KEPT_ASIDE = 'A damaged or newer draft was kept aside. Download it in New or open.';

/** In page pixels a tile. */
const SMALLEST_TILE = 6;
const CLOSE_UP = 18;

/** A level on the bench. It has a ticket once it is in storage, which is from its first change. */
export interface Piece {
  readonly draft: Draft;
  readonly kit: Kit;
  ticket?: Ticket;
}

/** Takes a custom level between the editor and play, and keeps each change to it. */
export class Bench {
  /** What is being edited or played. */
  piece: Piece | undefined;

  constructor(
    private readonly harbour: Harbour,
    private readonly drafts: Drafts,
    private readonly showDrafts: () => void,
  ) {
    addEventListener('pagehide', () => this.piece?.draft.settle());
  }

  edit(piece: Piece): void {
    const { stage, hud } = this.harbour;
    const closing = this.harbour.clearFor('Level editor');
    this.hold(piece, closing);
    this.address(piece);
    const editor = new Editor(
      {
        stage,
        hud,
        closing,
        review: (level, signal) => inBackground('review', level, signal),
        play: (level) => void this.playAndLink(piece, level),
        showDrafts: this.showDrafts,
      },
      piece.draft,
      piece.kit,
    );
    this.harbour.present(probeEditor(stage, editor.station));
    if (this.drafts.shelf.keptAside().length > 0) hud.warn(KEPT_ASIDE);
  }

  play(piece: Piece, level: Level): AbortSignal {
    const { harbour } = this;
    const closing = harbour.clearFor(level.name);
    const edit = (): void => this.edit(piece);
    this.hold(piece, closing);
    const restart = (): void => void this.play(piece, level);
    harbour.play(level, new Trial(level, () => harbour.saves.settings, restart, edit), edit);
    // A whole city on one screen has no astronaut to be seen, and every hover would search all of it.
    const { viewport } = harbour.stage;
    if (viewport.tileSize < SMALLEST_TILE) {
      const plan = new Blueprint(level);
      viewport.lookAt(plan.centreOf(plan.start), CLOSE_UP);
    }
    return closing;
  }

  /** In play the address holds the level, so a reload or a copy of it opens the same one. */
  async playAndLink(piece: Piece, level: Level): Promise<void> {
    const closing = this.play(piece, level);
    // A level too large for a link is played all the same, at its draft's address.
    const link = await linkTo(level).catch(() => undefined);
    if (link && !closing.aborted) history.replaceState(null, '', link);
  }

  pieceOf(level: Level, ticket?: Ticket): Piece {
    const piece: Piece = { draft: new Draft(level), kit: new Kit(), ticket };
    piece.draft.onSettle = (): void => {
      piece.ticket = this.drafts.keep(piece.draft.level, piece.ticket);
      if (this.piece === piece) this.address(piece);
      if (this.drafts.shelf.hasRefused) this.harbour.hud.coach(REFUSED);
    };
    return piece;
  }

  private hold(piece: Piece, closing: AbortSignal): void {
    this.piece = piece;
    closing.addEventListener('abort', () => {
      this.piece = undefined;
      piece.draft.settle();
    });
  }

  private address({ ticket }: Piece): void {
    const query = `?draft=${ticket?.key ?? 'new'}`;
    if (location.search !== query) history.replaceState(null, '', query);
  }
}
