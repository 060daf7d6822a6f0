import type { Edit } from '../../station/map-edit.ts';
import type { Level } from '../../station/level-format.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import type { BackupOffer } from '../../ui/menus/backup-offer.ts';
import { addressOf, type ListedLevel } from '../../ui/menus/level-list.ts';
import { closeDialogs } from '../../ui/menus/dialog.ts';
import { showLevelSelect } from '../../ui/menus/level-select.ts';
import { showFailedLoad, showUnknownLevel } from '../../ui/menus/load-errors.ts';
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
import { SceneHost } from './scene-host.ts';
import { RoamLauncher } from '../roam/roam-launcher.ts';
import { lazyCustomLevels, type WithCustomLevels } from '../editor/load-custom-levels.ts';
import { fetchLevel } from '../../ui/menus/fetch-level.ts';
import { runInWorker } from '../worker-job.ts';
import { liftLoadingScreen } from '../shell/loading/screen.ts';
import { showChapterCard } from '../shell/transition/chapter-card.ts';
import { LevelSession } from '../puzzle/level-session.ts';

/** A loading message is shown only if a level takes longer than this, so that it does not flash by. */
const LOADING_NOTICE_DELAY_MS = 200;

/** Opens levels, Free roam and the editor, and keeps the page's address in step with the open scene. */
export class Router {
  readonly sceneHost: SceneHost;
  readonly withCustomLevels: WithCustomLevels;
  private readonly roamLauncher: RoamLauncher;

  constructor(
    stage: Stage,
    private readonly hud: Hud,
    private readonly saves: Saves,
    backupOffer: BackupOffer,
  ) {
    const sceneHost = (this.sceneHost = new SceneHost(stage, hud, backupOffer));
    this.roamLauncher = new RoamLauncher(sceneHost);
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
    const { sceneHost, hud } = this;
    const loadSignal = sceneHost.startLoad();
    hud.namePage(destination.name);
    const noticeTimer = setTimeout(() => {
      if (loadSignal.aborted) return;
      sceneHost.clearFor(destination);
      hud.showTitle(destination.eyebrow, destination.name);
      hud.showTip(destination.signal ? 'Tuning in to the signal…' : 'Docking…');
    }, LOADING_NOTICE_DELAY_MS);
    const [loaded] = await Promise.all([
      loadLevel(destination, loadSignal).catch((error: unknown) => ({ error })),
      sceneHost.prepare(),
    ]);
    clearTimeout(noticeTimer);
    if (loadSignal.aborted) return;
    if ('error' in loaded) {
      sceneHost.clearFor(destination);
      sceneHost.showEmpty('The station did not load', 'Choose a level to go on.');
      return showFailedLoad(destination, loaded.error, this.travel, this.chooseLevel);
    }
    const sceneSignal = this.startLevel(destination, loaded);
    if (sceneHost.turns.length === 0) showChapterCard(destination.id, sceneSignal);
  }

  private startLevel(destination: ListedLevel, level: Level): AbortSignal {
    const sceneSignal = this.sceneHost.clearFor(destination);
    const session = new LevelSession(destination, level, this.saves, this.travel);
    const edit = (edits: Edit): void =>
      void this.withCustomLevels((customLevels) => customLevels.editLevel(level, edits));
    this.sceneHost.play(level, session, edit);
    this.saves.place = destination.id;
    return sceneSignal;
  }
}

/** Generates a signal's level in a worker, or downloads a level that comes with the game. */
async function loadLevel({ id, signal }: ListedLevel, abort: AbortSignal): Promise<Level> {
  return signal ? runInWorker('signal', signal, abort) : fetchLevel(id, abort);
}
