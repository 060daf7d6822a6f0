import { newBoard, newLevel } from '../../tools/editor/draft/new-level.ts';
import { NO_EDIT } from '../../station/map-edit.ts';
import { parseUnchecked, printLevel, type Level } from '../../station/level-format.ts';
import { levelOfMap, type MapLevel } from '../../station/map-level.ts';
import { closeDialogs } from '../../ui/menus/dialog.ts';
import { showUnknownDraft } from '../../ui/menus/load-errors.ts';
import type { Drafts } from '../../ui/saves/drafts.ts';
import { unpack } from '../../ui/share-link.ts';
import { acceptAddress, restoreAddress, setAddress, stateInHistory } from '../scenes/address.ts';
import { EditorSession, type OpenDraft } from './editor-session.ts';
import { showDrafts, showOpenError } from './drafts-dialog.ts';
import type { EditorServices } from './editor-services.ts';
import { askForWalls, showMapNotes } from './map-dialogs.ts';
import { mainFileOf, readLevel, readLevelFiles } from './read-level-file.ts';

/** Opens custom levels: new ones, copies, drafts, files and links. */
export class CustomLevels {
  private readonly drafts: Drafts;
  private readonly session: EditorSession;
  /** The files of the map whose walls are being picked, if it lacks a tileset. */
  private awaitingTileset: readonly File[] = [];

  constructor(private readonly services: EditorServices) {
    this.drafts = services.saves.drafts;
    this.session = new EditorSession(services, this.drafts, () => this.choose(undefined));
  }

  /** `open` is the level that is open, if one is. */
  choose(open: Level | undefined): void {
    const openDraft = this.session.current;
    openDraft?.draft.settle();
    const level = openDraft?.draft.level ?? open;
    showDrafts(this.drafts, openDraft?.revision?.key, {
      fresh: () => this.session.edit(this.session.createOpenDraft(newLevel()), 'push'),
      freshBoard: () => this.session.edit(this.session.createOpenDraft(newBoard()), 'push'),
      copy: level && ((): void => this.session.edit(this.session.createOpenDraft(level), 'push')),
      files: (files) => void this.openFiles(files),
      draft: (kept) => this.session.edit(this.session.createOpenDraft(kept.level, kept), 'push'),
    });
  }

  readonly editLevel = (level: Level, edits = NO_EDIT): void => {
    this.session.edit(this.copyOf(level), 'push', edits);
  };

  /** The draft that an address names. `new` is a new level, or the unchanged copy that was open. */
  openDraft(key: string): void {
    const kept = this.drafts.all().find((each) => each.key === key);
    if (kept) return this.session.edit(this.session.createOpenDraft(kept.level, kept), 'replace');
    if (key === 'new') {
      const copy = stateInHistory();
      const openDraft = copy
        ? this.copyOf(parseUnchecked(copy))
        : this.session.createOpenDraft(newLevel());
      return this.session.edit(openDraft, 'replace');
    }
    this.services.clearFor('No such draft');
    this.services.showEmpty('No such draft', 'Choose a level to go on.');
    showUnknownDraft(() => this.choose(undefined));
  }

  /** `fallBack` makes sure that something is open behind the message. */
  async openLink(
    packed: string,
    isSuperseded: () => boolean,
    fallBack: () => Promise<void>,
  ): Promise<void> {
    try {
      const level = readLevel(await unpack(packed));
      if (isSuperseded()) return;
      acceptAddress();
      this.session.play(this.matchStoredDraft(level), level, 'resume');
    } catch (error) {
      if (isSuperseded()) return;
      restoreAddress('nothing');
      await fallBack();
      showOpenError('The shared level', error, this.editLevel);
    }
  }

  /** Opens a level or a map. Any other files are that map's tilesets. */
  async openFiles(files: readonly File[], isSuperseded = (): boolean => false): Promise<void> {
    try {
      const opened = await readLevelFiles(files, this.awaitingTileset);
      if (isSuperseded()) return;
      if (opened.kind === 'ready') return await this.playMap(opened);
      if (opened.kind === 'map') {
        const { map, title } = opened;
        // This map may take the place of one whose walls were being picked.
        closeDialogs();
        this.awaitingTileset = map.lacksTileset ? opened.files : [];
        const walls = map.question ? await askForWalls(map, title) : new Set<never>();
        if (this.awaitingTileset === opened.files) this.awaitingTileset = [];
        if (walls) await this.playMap(levelOfMap(map, map.groundWith(walls), title));
        return;
      }
      const openDraft = this.matchStoredDraft(opened.level);
      if (!openDraft.revision) openDraft.draft.onStore();
      this.session.edit(openDraft, 'push');
    } catch (error) {
      showOpenError(mainFileOf(files).name, error, this.editLevel);
    }
  }

  private async playMap({ level, notes }: MapLevel): Promise<void> {
    setAddress(location.pathname, 'push');
    const linking = this.session.playAndLink(this.matchStoredDraft(level), level);
    if (notes.length > 0) showMapNotes(level.name, notes);
    await linking;
  }

  /**
   * Opens a copy with the solution hidden, so that pressing E by accident in the campaign does not
   * reveal it.
   */
  private copyOf(level: Level): OpenDraft {
    const openDraft = this.matchStoredDraft(level);
    openDraft.toolState.showSolution = false;
    return openDraft;
  }

  /**
   * Links the level to an identical stored draft, if there is one, so that no duplicate is stored.
   */
  private matchStoredDraft(level: Level): OpenDraft {
    const openDraft = this.session.createOpenDraft(level);
    const text = printLevel(openDraft.draft.level);
    openDraft.revision = this.drafts.all().find((kept) => printLevel(kept.level) === text);
    return openDraft;
  }
}
