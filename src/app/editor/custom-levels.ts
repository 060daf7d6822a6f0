import { newLevel } from '../../tools/editor/draft/new-level.ts';
import { NO_EDIT } from '../../station/map-edit.ts';
import { parseUnchecked, printLevel, type Level } from '../../station/level-format.ts';
import { showUnknownDraft } from '../../ui/menus/load-errors.ts';
import type { Drafts } from '../../ui/saves/drafts.ts';
import { unpack } from '../../ui/share-link.ts';
import { acceptAddress, restoreAddress, setAddress, stateInHistory } from '../scenes/address.ts';
import { EditorSession, type OpenDraft } from './editor-session.ts';
import { showDrafts, showRefusal } from './drafts-dialog.ts';
import type { EditorServices } from './editor-services.ts';
import { isMapFile, readLevel, readLevelFile } from './read-level-file.ts';

/** Opens custom levels: new ones, copies, drafts, files and links. */
export class CustomLevels {
  private readonly drafts: Drafts;
  private readonly bench: EditorSession;

  constructor(private readonly services: EditorServices) {
    this.drafts = services.saves.drafts;
    this.bench = new EditorSession(services, this.drafts, () => this.choose(undefined));
  }

  /** `open` is the level that is open, if one is. */
  choose(open: Level | undefined): void {
    const { piece } = this.bench;
    piece?.draft.settle();
    const level = piece?.draft.level ?? open;
    showDrafts(this.drafts, piece?.ticket?.key, {
      fresh: () => this.bench.edit(this.bench.pieceOf(newLevel()), 'push'),
      copy: level && ((): void => this.bench.edit(this.bench.pieceOf(level), 'push')),
      file: (file) => void this.openFile(file),
      draft: (kept) => this.bench.edit(this.bench.pieceOf(kept.level, kept), 'push'),
    });
  }

  readonly editLevel = (level: Level, edits = NO_EDIT): void => {
    this.bench.edit(this.copyOf(level), 'push', edits);
  };

  /** The draft that an address names. `new` is a new level, or the unchanged copy that was open. */
  openDraft(key: string): void {
    const kept = this.drafts.all().find((each) => each.key === key);
    if (kept) return this.bench.edit(this.bench.pieceOf(kept.level, kept), 'replace');
    if (key === 'new') {
      const copy = stateInHistory();
      const piece = copy ? this.copyOf(parseUnchecked(copy)) : this.bench.pieceOf(newLevel());
      return this.bench.edit(piece, 'replace');
    }
    this.services.clearFor('No such draft');
    this.services.showEmpty('No such draft', 'Choose a level to go on.');
    showUnknownDraft(() => this.choose(undefined));
  }

  /** `fallBack` makes sure that something is open behind the message. */
  async openLink(
    packed: string,
    isOvertaken: () => boolean,
    fallBack: () => Promise<void>,
  ): Promise<void> {
    try {
      const level = readLevel(await unpack(packed));
      if (isOvertaken()) return;
      acceptAddress();
      this.bench.play(this.recognise(level), level);
    } catch (error) {
      if (isOvertaken()) return;
      restoreAddress('nothing');
      await fallBack();
      showRefusal('The shared level', error, this.editLevel);
    }
  }

  async openFile(file: File, isOvertaken = (): boolean => false): Promise<void> {
    try {
      const level = await readLevelFile(file);
      if (isOvertaken()) return;
      const piece = this.recognise(level);
      if (isMapFile(file)) {
        setAddress(location.pathname, 'push');
        return await this.bench.playAndLink(piece, level);
      }
      if (!piece.ticket) piece.draft.onSettle();
      this.bench.edit(piece, 'push');
    } catch (error) {
      showRefusal(file.name, error, this.editLevel);
    }
  }

  /** A stray press of E in the campaign must not give the solution away. */
  private copyOf(level: Level): OpenDraft {
    const piece = this.recognise(level);
    piece.kit.showSolution = false;
    return piece;
  }

  /** A level that is a draft already is not made into a second one. */
  private recognise(level: Level): OpenDraft {
    const piece = this.bench.pieceOf(level);
    const text = printLevel(piece.draft.level);
    piece.ticket = this.drafts.all().find((kept) => printLevel(kept.level) === text);
    return piece;
  }
}
