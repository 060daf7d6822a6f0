import { newLevel } from '../../overlay/editor/draft/new-level.ts';
import { printLevel, type Level } from '../../station/level.ts';
import type { Drafts } from '../../ui/saves/drafts.ts';
import { unpack } from '../../ui/share-link.ts';
import { Bench, type Piece } from './bench.ts';
import { showDrafts, showRefusal } from './dialogs.ts';
import type { Harbour } from './harbour.ts';
import { isMapFile, readLevel, readLevelFile } from './read-level-file.ts';

/** Opens custom levels: new ones, copies, drafts, files and links. */
export class Workshop {
  private readonly drafts: Drafts;
  private readonly bench: Bench;

  constructor(harbour: Harbour) {
    this.drafts = harbour.saves.drafts;
    this.bench = new Bench(harbour, this.drafts, () => this.choose(undefined));
  }

  /** `open` is the level that is open, if one is. */
  choose(open: Level | undefined): void {
    const { piece } = this.bench;
    piece?.draft.settle();
    const level = piece?.draft.level ?? open;
    showDrafts(this.drafts, piece?.ticket?.key, {
      fresh: () => this.enter(this.bench.pieceOf(newLevel())),
      copy: level && ((): void => this.enter(this.bench.pieceOf(level))),
      file: (file) => void this.openFile(file),
      draft: (kept) => this.enter(this.bench.pieceOf(kept.level, kept)),
    });
  }

  /** A stray press of E in the campaign must not give the solution away. */
  readonly editLevel = (level: Level): void => {
    const piece = this.recognise(level);
    piece.kit.showSolution = false;
    this.enter(piece);
  };

  /** The draft that an address names; or else the latest, or a new level. */
  openDraft(key: string): void {
    const all = this.drafts.all();
    const kept = key === 'new' ? undefined : (all.find((each) => each.key === key) ?? all.at(0));
    this.bench.edit(this.bench.pieceOf(kept?.level ?? newLevel(), kept));
  }

  /** `fallBack` makes sure that something is open behind the message. */
  async openLink(
    packed: string,
    isOvertaken: () => boolean,
    fallBack: () => Promise<void>,
  ): Promise<void> {
    try {
      const level = readLevel(await unpack(packed));
      if (!isOvertaken()) this.bench.play(this.recognise(level), level);
    } catch (error) {
      await fallBack();
      showRefusal('The shared level', error, this.editLevel);
    }
  }

  async openFile(file: File, isOvertaken = (): boolean => false): Promise<void> {
    try {
      const level = await readLevelFile(file);
      if (isOvertaken()) return;
      history.pushState(null, '', location.pathname);
      const piece = this.recognise(level);
      if (isMapFile(file)) return await this.bench.playAndLink(piece, level);
      this.bench.edit(piece);
      if (!piece.ticket) piece.draft.onSettle();
    } catch (error) {
      showRefusal(file.name, error, this.editLevel);
    }
  }

  private enter(piece: Piece): void {
    history.pushState(null, '');
    this.bench.edit(piece);
  }

  /** A level that is a draft already is not made into a second one. */
  private recognise(level: Level): Piece {
    const piece = this.bench.pieceOf(level);
    const text = printLevel(piece.draft.level);
    piece.ticket = this.drafts.all().find((kept) => printLevel(kept.level) === text);
    return piece;
  }
}
