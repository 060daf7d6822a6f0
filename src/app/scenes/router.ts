import type { Edit } from '../../station/map-edit.ts';
import type { Level } from '../../station/level-format.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { addressOfBoard } from '../../ui/lockdown/board-list.ts';
import type { BackupOffer } from '../../ui/menus/backup-offer.ts';
import { addressOf, type ListedLevel } from '../../ui/menus/level-list.ts';
import { closeDialogs } from '../../ui/menus/dialog.ts';
import { showLevelSelect } from '../../ui/menus/level-select.ts';
import { showUnknownBoard, showUnknownLevel } from '../../ui/menus/load-errors.ts';
import type { Saves } from '../../ui/saves/saves.ts';
import type { Stage } from '../../view/shared/stage.ts';
import {
  acceptAddress,
  isSameScene,
  linkInAddress,
  restoreAddress,
  setAddress,
  requestInAddress,
} from './address.ts';
import { loadLevel } from './load-level.ts';
import { BoardLauncher } from '../lockdown/board-launcher.ts';
import { SceneHost } from './scene-host.ts';
import { RoamLauncher } from '../roam/roam-launcher.ts';
import { lazyCustomLevels, type WithCustomLevels } from '../editor/load-custom-levels.ts';
import { fetchLevel } from '../../ui/menus/fetch-level.ts';
import { runInWorker } from '../worker-job.ts';
import { liftLoadingScreen } from '../shell/loading/screen.ts';
import { showOpeningCards } from '../shell/transition/opening-cards.ts';
import { LevelSession } from '../puzzle/level-session.ts';

/** Opens levels, boards, Free roam and the editor, and keeps the page's address in step with the open scene. */
export class Router {
  readonly sceneHost: SceneHost;
  readonly withCustomLevels: WithCustomLevels;
  readonly boards: BoardLauncher;
  private readonly roamLauncher: RoamLauncher;

  constructor(
    stage: Stage,
    hud: Hud,
    private readonly saves: Saves,
    backupOffer: BackupOffer,
  ) {
    const sceneHost = (this.sceneHost = new SceneHost(stage, hud, backupOffer));
    this.roamLauncher = new RoamLauncher(sceneHost);
    this.boards = new BoardLauncher(sceneHost, saves, {
      chooseLevel: this.chooseLevel,
      edit: (level, edits) => this.edit(level, edits),
    });
    const clearFor = (title: string): AbortSignal => {
      hud.namePage(title);
      return sceneHost.leave();
    };
    const { prepare, nextChoice, play, present, showEmpty } = sceneHost;
    this.withCustomLevels = lazyCustomLevels({
      stage,
      hud,
      saves,
      prepare,
      nextChoice,
      clearFor,
      play,
      playBoard: this.boards.playCustom,
      present,
      showEmpty,
    });
  }

  /** Opens the level or station that the address names, or else the level where the player was. */
  async followAddress(): Promise<void> {
    if (isSameScene()) return restoreAddress('the lab link');
    const link = linkInAddress();
    const fallBack = async (): Promise<void> =>
      this.sceneHost.hasBeenUsed ? undefined : this.openFromQuery();
    if (link === null) await this.openFromQuery();
    else
      await this.withCustomLevels((customLevels, isSuperseded) =>
        customLevels.openLink(link, isSuperseded, fallBack),
      );
    if (!this.sceneHost.hasBeenUsed)
      this.sceneHost.showEmpty(
        'The level editor did not load',
        'Reload the page, or choose a level.',
      );
    // Even if nothing opened, there is a message to be seen.
    liftLoadingScreen();
  }

  readonly travel = (to: ListedLevel): void => {
    closeDialogs();
    setAddress(addressOf(to), 'push');
    void this.open(to);
  };

  /**
   * Updates the screen after a save is imported. It opens the level that the save was left at, or
   * reopens the current level if the import replaced its run. It never leaves the editor or unsaved
   * work. Returns whether it opened a level.
   */
  readonly showImported = (place: ListedLevel | undefined, runs: readonly string[]): boolean => {
    const { destination, host, unsavedWork } = this.sceneHost;
    this.sceneHost.board?.rereadProgress();
    const isReplaced = destination !== undefined && runs.includes(destination.id);
    if (isReplaced) host?.runs.stopSaving();
    const next = place ?? (isReplaced ? destination : undefined);
    if (!next || !destination || unsavedWork) return false;
    setAddress(addressOf(next), 'push');
    void this.open(next);
    return true;
  };

  readonly chooseLevel = (): void => {
    showLevelSelect(this.saves.results(), this.sceneHost.destination, this.travel, {
      lockdown: this.boards.choose,
      roam: this.chooseRoam,
      editor: () =>
        void this.withCustomLevels((customLevels) => customLevels.choose(this.sceneHost.level)),
    });
  };

  readonly chooseRoam = (): void => this.roamLauncher.choose();

  private async openFromQuery(): Promise<void> {
    const request = requestInAddress(this.saves);
    closeDialogs();
    acceptAddress();
    switch (request.kind) {
      case 'level':
        setAddress(addressOf(request.destination) + location.hash, 'replace');
        return this.open(request.destination);
      case 'board':
        setAddress(addressOfBoard(request.board) + location.hash, 'replace');
        return this.boards.load(request.board);
      case 'unknown board':
        this.sceneHost.leave();
        this.sceneHost.showEmpty('No such board', 'Choose a level to go on.');
        return showUnknownBoard(request.typed, this.boards);
      case 'draft':
        return this.withCustomLevels((customLevels) => customLevels.openDraft(request.key));
      case 'roam':
        if (request.problem) return this.roamLauncher.offer(request.problem, request.roamOptions);
        return this.roamLauncher.open(request.roamOptions);
      case 'unknown level':
        this.sceneHost.leave();
        this.sceneHost.showEmpty('No such level', 'Choose a level to go on.');
        return showUnknownLevel(request.typed, request.onward, this.travel, this.chooseLevel);
    }
  }

  private async open(destination: ListedLevel): Promise<void> {
    const { sceneHost, saves } = this;
    const { id, signal } = destination;
    const level = await loadLevel(sceneHost, {
      heading: destination,
      destination,
      waitingText: signal ? 'Tuning in to the signal…' : 'Docking…',
      load: (abort) => (signal ? runInWorker('signal', signal, abort) : fetchLevel(id, abort)),
      tryAgain: () => this.travel(destination),
      chooseLevel: this.chooseLevel,
    });
    if (!level) return;
    const sceneSignal = sceneHost.clearFor(destination);
    const session = new LevelSession(destination, level, saves, this.travel);
    sceneHost.play(level, session, (edits) => this.edit(level, edits));
    saves.place = id;
    if (sceneHost.turns.length === 0)
      showOpeningCards(level, sceneHost.stage.viewport, sceneSignal);
  }

  private edit(level: Level, edits: Edit): void {
    void this.withCustomLevels((customLevels) => customLevels.editLevel(level, edits));
  }
}
