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
import { loadLevel } from './load-level.ts';
import { liftLoadingScreen } from '../shell/loading/screen.ts';
import { showChapterCard } from '../shell/transition/chapter-card.ts';
import { LevelSession } from '../puzzle/level-session.ts';

/** A level that loads within this many ms follows the last with no word of waiting between. */
const LOADING_NOTICE_DELAY_MS = 200;

/** The way from scene to scene, kept in step with the page's address. */
export class Router {
  readonly sceneHost: SceneHost;
  readonly withCustomLevels: WithCustomLevels;
  private readonly desk: RoamLauncher;

  constructor(
    stage: Stage,
    private readonly hud: Hud,
    private readonly saves: Saves,
    backupOffer: BackupOffer,
  ) {
    const sceneHost = (this.sceneHost = new SceneHost(stage, hud, backupOffer));
    this.desk = new RoamLauncher(sceneHost);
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
      this.sceneHost.hasBeenUsed ? undefined : this.followQuery();
    if (link === null) await this.followQuery();
    else
      await this.withCustomLevels((customLevels, isOvertaken) =>
        customLevels.openLink(link, isOvertaken, fallBack),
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
   * Brings the screen into line with a save that has been imported: opens its place, or opens the level
   * again if its run was replaced. The editor, and any unsaved work, stay on the screen.
   * Says whether the place was opened.
   */
  readonly followImport = (place: ListedLevel | undefined, runs: readonly string[]): boolean => {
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

  readonly chooseRoam = (): void => this.desk.choose();

  private async followQuery(): Promise<void> {
    const wish = requestInAddress(this.saves);
    closeDialogs();
    acceptAddress();
    switch (wish.kind) {
      case 'level':
        setAddress(addressOf(wish.destination) + location.hash, 'replace');
        return this.open(wish.destination);
      case 'draft':
        return this.withCustomLevels((customLevels) => customLevels.openDraft(wish.key));
      case 'roam':
        if (wish.problem) return this.desk.offer(wish.problem, wish.roamOptions);
        return this.desk.open(wish.roamOptions);
      case 'unknown level':
        this.sceneHost.leave();
        this.sceneHost.showEmpty('No such level', 'Choose a level to go on.');
        return showUnknownLevel(wish.typed, wish.onward, this.travel, this.chooseLevel);
    }
  }

  private async open(destination: ListedLevel): Promise<void> {
    const { sceneHost, hud } = this;
    const dropped = sceneHost.expect();
    hud.namePage(destination.name);
    const patience = setTimeout(() => {
      if (dropped.aborted) return;
      sceneHost.clearFor(destination);
      hud.showTitle(destination.eyebrow, destination.name);
      hud.coach(destination.signal ? 'Tuning in to the signal…' : 'Docking…');
    }, LOADING_NOTICE_DELAY_MS);
    const [loaded] = await Promise.all([
      loadLevel(destination, dropped).catch((error: unknown) => ({ error })),
      sceneHost.prepare(),
    ]);
    clearTimeout(patience);
    if (dropped.aborted) return;
    if ('error' in loaded) {
      sceneHost.clearFor(destination);
      sceneHost.showEmpty('The station did not load', 'Choose a level to go on.');
      return showFailedLoad(destination, loaded.error, this.travel, this.chooseLevel);
    }
    const left = this.begin(destination, loaded);
    if (sceneHost.turns.length === 0) showChapterCard(destination.id, left);
  }

  private begin(destination: ListedLevel, level: Level): AbortSignal {
    const left = this.sceneHost.clearFor(destination);
    const visit = new LevelSession(destination, level, this.saves, this.travel);
    const edit = (edits: Edit): void =>
      void this.withCustomLevels((customLevels) => customLevels.editLevel(level, edits));
    this.sceneHost.play(level, visit, edit);
    this.saves.place = destination.id;
    return left;
  }
}
