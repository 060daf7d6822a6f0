import { Draft } from '../../tools/editor/draft/draft.ts';
import { Editor } from '../../tools/editor/editor.ts';
import { ToolState } from '../../tools/editor/tool-state.ts';
import { linkTo } from '../../tools/editor/panel/share.ts';
import { isEmpty, NO_EDIT, type Edit } from '../../station/map-edit.ts';
import { levelWithEdits } from '../../station/level-with-edits.ts';
import { printLevel, type Level } from '../../station/level-format.ts';
import type { Drafts, DraftRevision } from '../../ui/saves/drafts.ts';
import { runInWorker } from '../worker-job.ts';
import { setAddress } from '../scenes/address.ts';
import type { EditorServices } from './editor-services.ts';
import { probeEditor } from './probe.ts';
import { Playtest } from './playtest.ts';

const REFUSED = 'Storage is blocked or full, so this draft is not being kept. Save it as a file.';
const KEPT_ASIDE = 'A damaged or newer draft was kept aside. Download it in New or open.';

/** A level on the bench. It has a ticket once it is in storage, which is from its first change. */
export interface OpenDraft {
  readonly draft: Draft;
  readonly kit: ToolState;
  ticket?: DraftRevision;
}

/** Takes a custom level between the editor and play, and keeps each change to it. */
export class EditorSession {
  /** What is being edited or played. */
  piece: OpenDraft | undefined;

  constructor(
    private readonly services: EditorServices,
    private readonly drafts: Drafts,
    private readonly showDrafts: () => void,
  ) {
    addEventListener('pagehide', () => this.piece?.draft.settle());
  }

  /** `edits` is the Nav console's paint, which becomes a change to the draft that Undo takes back. */
  edit(piece: OpenDraft, how: 'push' | 'replace', edits = NO_EDIT): void {
    const { stage, hud } = this.services;
    const closing = this.services.clearFor('Level editor');
    const painted = isEmpty(edits) ? undefined : levelWithEdits(piece.draft.level, edits);
    if (painted) piece.draft.commit(() => painted.level);
    this.hold(piece, closing);
    this.address(piece, how);
    const editor = new Editor(
      {
        stage,
        hud,
        closing,
        review: (level, signal) => runInWorker('review', level, signal),
        play: (level) => void this.playAndLink(piece, level),
        showDrafts: this.showDrafts,
      },
      piece.draft,
      piece.kit,
    );
    this.services.present(probeEditor(stage, editor.station));
    if (painted?.leftOut.length) hud.warn(painted.leftOut.join(' '));
    else if (this.drafts.store.keptAside().length > 0) hud.warn(KEPT_ASIDE);
  }

  play(piece: OpenDraft, level: Level): AbortSignal {
    const { services } = this;
    const closing = services.clearFor(level.name);
    const edit = (edits: Edit): void => this.edit(piece, 'replace', edits);
    this.hold(piece, closing);
    services.play(level, new Playtest(level, () => services.saves.settings, edit), edit);
    return closing;
  }

  /** In play the address holds the level, so a reload or a copy of it opens the same one. */
  async playAndLink(piece: OpenDraft, level: Level): Promise<void> {
    const closing = this.play(piece, level);
    // A level too large for a link is played all the same, at its draft's address.
    const link = await linkTo(level).catch(() => undefined);
    if (link && !closing.aborted) setAddress(link, 'replace');
  }

  pieceOf(level: Level, ticket?: DraftRevision): OpenDraft {
    const piece: OpenDraft = { draft: new Draft(level), kit: new ToolState(), ticket };
    piece.draft.onSettle = (): void => {
      piece.ticket = this.drafts.keep(piece.draft.level, piece.ticket);
      if (this.piece === piece) this.address(piece, 'replace');
      if (this.drafts.store.hasRefused) this.services.hud.coach(REFUSED);
    };
    return piece;
  }

  private hold(piece: OpenDraft, closing: AbortSignal): void {
    this.piece = piece;
    closing.addEventListener('abort', () => {
      this.piece = undefined;
      piece.draft.settle();
    });
  }

  /** An unchanged level is not yet a draft, so the history entry holds it for a reload. */
  private address({ ticket, draft }: OpenDraft, how: 'push' | 'replace'): void {
    if (ticket) setAddress(`?draft=${ticket.key}`, how);
    else setAddress('?draft=new', how, printLevel(draft.level));
  }
}
