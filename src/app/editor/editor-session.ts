import { Draft } from '../../tools/editor/draft/draft.ts';
import { Editor } from '../../tools/editor/editor.ts';
import { ToolState } from '../../tools/editor/tool-state.ts';
import { isEmpty, NO_EDIT, type Edit } from '../../station/map-edit.ts';
import { levelWithEdits } from '../../station/level-with-edits.ts';
import { printLevel, type Level } from '../../station/level-format.ts';
import type { Drafts, DraftRevision } from '../../ui/saves/drafts.ts';
import { linkToLevel } from '../../ui/share-link.ts';
import { runInWorker } from '../worker-job.ts';
import { setAddress } from '../scenes/address.ts';
import type { EditorServices } from './editor-services.ts';
import { probeEditor } from './probe.ts';
import { Playtest, type Opening } from './playtest.ts';

const STORAGE_REFUSED_MESSAGE =
  'Storage is blocked or full, so this draft is not being kept. Save it as a file.';
const KEPT_ASIDE_MESSAGE = 'A damaged or newer draft was kept aside. Download it in New or open.';

/**
 * A level that is being edited. It has a `revision` once it is stored, which happens at its first
 * change.
 */
export interface OpenDraft {
  readonly draft: Draft;
  readonly toolState: ToolState;
  revision?: DraftRevision;
}

/** Switches a custom level between editing and play, and stores each change to it. */
export class EditorSession {
  /** What is being edited or played. */
  current: OpenDraft | undefined;

  constructor(
    private readonly services: EditorServices,
    private readonly drafts: Drafts,
    private readonly showDrafts: () => void,
  ) {
    addEventListener('pagehide', () => this.current?.draft.settle());
  }

  /** `edits` is the Nav console's paint, which becomes a change to the draft that Undo takes back. */
  edit(openDraft: OpenDraft, how: 'push' | 'replace', edits = NO_EDIT): void {
    const { stage, hud } = this.services;
    const closing = this.services.clearFor('Level editor');
    const painted = isEmpty(edits) ? undefined : levelWithEdits(openDraft.draft.level, edits);
    if (painted) openDraft.draft.commit(() => painted.level);
    this.setCurrent(openDraft, closing);
    this.address(openDraft, how);
    const editor = new Editor(
      {
        stage,
        hud,
        closing,
        review: (level, signal) => runInWorker('review', level, signal),
        play: (level) => void this.playAndLink(openDraft, level),
        showDrafts: this.showDrafts,
      },
      openDraft.draft,
      openDraft.toolState,
    );
    this.services.present(probeEditor(stage, editor.station));
    if (painted?.leftOut.length) hud.warn(painted.leftOut.join(' '));
    else if (this.drafts.store.keptAside().length > 0) hud.warn(KEPT_ASIDE_MESSAGE);
  }

  play(openDraft: OpenDraft, level: Level, opening: Opening): AbortSignal {
    const { services } = this;
    const closing = services.clearFor(level.name);
    const edit = (edits: Edit): void => this.edit(openDraft, 'replace', edits);
    this.setCurrent(openDraft, closing);
    if (level.pieces) services.playBoard(level, edit);
    else services.play(level, new Playtest(level, services.saves, opening, edit), edit);
    return closing;
  }

  /** In play the address holds the level, so a reload or a copy of it opens the same one. */
  async playAndLink(openDraft: OpenDraft, level: Level): Promise<void> {
    const closing = this.play(openDraft, level, 'start over');
    // A level too large for a link is played all the same, at its draft's address.
    const link = await linkToLevel(level).catch(() => undefined);
    if (link && !closing.aborted) setAddress(link, 'replace');
  }

  createOpenDraft(level: Level, revision?: DraftRevision): OpenDraft {
    const openDraft: OpenDraft = { draft: new Draft(level), toolState: new ToolState(), revision };
    openDraft.draft.onStore = (): void => {
      openDraft.revision = this.drafts.keep(openDraft.draft.level, openDraft.revision);
      if (this.current === openDraft) this.address(openDraft, 'replace');
      if (this.drafts.store.hasRefused) this.services.hud.showTip(STORAGE_REFUSED_MESSAGE);
    };
    return openDraft;
  }

  private setCurrent(openDraft: OpenDraft, closing: AbortSignal): void {
    this.current = openDraft;
    closing.addEventListener('abort', () => {
      this.current = undefined;
      openDraft.draft.settle();
    });
  }

  /** An unchanged level is not yet a draft, so the history entry holds it for a reload. */
  private address({ revision, draft }: OpenDraft, how: 'push' | 'replace'): void {
    if (revision) setAddress(`?draft=${revision.key}`, how);
    else setAddress('?draft=new', how, printLevel(draft.level));
  }
}
