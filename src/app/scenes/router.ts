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
  readonly berth: SceneHost;
  readonly inWorkshop: WithCustomLevels;
  private readonly desk: RoamLauncher;

  constructor(
    stage: Stage,
    private readonly hud: Hud,
    private readonly saves: Saves,
    backupOffer: BackupOffer,
  ) {
    const berth = (this.berth = new SceneHost(stage, hud, backupOffer));
    this.desk = new RoamLauncher(berth);
    const clearFor = (title: string): AbortSignal => {
      hud.namePage(title);
      return berth.leave();
    };
    const { prepare, nextChoice, play, present, showEmpty } = berth;
    this.inWorkshop = lazyCustomLevels({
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
      this.berth.hasBeenUsed ? undefined : this.followQuery();
    if (link === null) await this.followQuery();
    else
      await this.inWorkshop((workshop, isOvertaken) =>
        workshop.openLink(link, isOvertaken, fallBack),
      );
    if (!this.berth.hasBeenUsed)
      this.berth.showEmpty('The level editor did not load', 'Reload the page, or choose a level.');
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
    const { destination, host, unsavedWork } = this.berth;
    const isReplaced = destination !== undefined && runs.includes(destination.id);
    if (isReplaced) host?.runs.stopSaving();
    const next = place ?? (isReplaced ? destination : undefined);
    if (!next || !destination || unsavedWork) return false;
    setAddress(addressOf(next), 'push');
    void this.open(next);
    return true;
  };

  readonly chooseLevel = (): void => {
    showLevelSelect(this.saves.results(), this.berth.destination, this.travel, {
      roam: this.chooseCharter,
      editor: () => void this.inWorkshop((workshop) => workshop.choose(this.berth.level)),
    });
  };

  readonly chooseCharter = (): void => this.desk.choose();

  private async followQuery(): Promise<void> {
    const wish = requestInAddress(this.saves);
    closeDialogs();
    acceptAddress();
    switch (wish.kind) {
      case 'level':
        setAddress(addressOf(wish.destination) + location.hash, 'replace');
        return this.open(wish.destination);
      case 'draft':
        return this.inWorkshop((workshop) => workshop.openDraft(wish.key));
      case 'roam':
        if (wish.problem) return this.desk.offer(wish.problem, wish.charter);
        return this.desk.open(wish.charter);
      case 'unknown level':
        this.berth.leave();
        this.berth.showEmpty('No such level', 'Choose a level to go on.');
        return showUnknownLevel(wish.typed, wish.onward, this.travel, this.chooseLevel);
    }
  }

  private async open(destination: ListedLevel): Promise<void> {
    const { berth, hud } = this;
    const dropped = berth.expect();
    hud.namePage(destination.name);
    const patience = setTimeout(() => {
      if (dropped.aborted) return;
      berth.clearFor(destination);
      hud.showTitle(destination.eyebrow, destination.name);
      hud.coach(destination.signal ? 'Tuning in to the signal…' : 'Docking…');
    }, LOADING_NOTICE_DELAY_MS);
    const [loaded] = await Promise.all([
      loadLevel(destination, dropped).catch((error: unknown) => ({ error })),
      berth.prepare(),
    ]);
    clearTimeout(patience);
    if (dropped.aborted) return;
    if ('error' in loaded) {
      berth.clearFor(destination);
      berth.showEmpty('The station did not load', 'Choose a level to go on.');
      return showFailedLoad(destination, loaded.error, this.travel, this.chooseLevel);
    }
    const left = this.begin(destination, loaded);
    if (berth.turns.length === 0) showChapterCard(destination.id, left);
  }

  private begin(destination: ListedLevel, level: Level): AbortSignal {
    const left = this.berth.clearFor(destination);
    const visit = new LevelSession(destination, level, this.saves, this.travel);
    const edit = (edits: Edit): void =>
      void this.inWorkshop((workshop) => workshop.editLevel(level, edits));
    this.berth.play(level, visit, edit);
    this.saves.place = destination.id;
    return left;
  }
}
