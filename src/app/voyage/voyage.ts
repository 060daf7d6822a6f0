import type { Level } from '../../station/level.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { addressOf, type Destination } from '../../ui/menus/destination.ts';
import { showLevelSelect } from '../../ui/menus/level-select.ts';
import { showFailedLoad, showUnknownLevel } from '../../ui/menus/trouble.ts';
import type { Saves } from '../../ui/saves/saves.ts';
import type { Stage } from '../../view/stage.ts';
import { linkInAddress, wishInAddress } from './address.ts';
import { Berth } from './berth.ts';
import { CharterDesk } from './charter-desk.ts';
import { workshopDoor, type WorkshopDoor } from '../editing/workshop-door.ts';
import { loadLevel } from './load-level.ts';
import { liftLoadingScreen } from '../shell/loading/screen.ts';
import { showChapterCard } from '../shell/transition/chapter-card.ts';
import { Visit } from './visit.ts';

/** A level that loads within this many ms follows the last with no word of waiting between. */
const PATIENCE = 200;

/** The way from scene to scene, kept in step with the page's address. */
export class Voyage {
  readonly berth: Berth;
  readonly inWorkshop: WorkshopDoor;
  private readonly desk: CharterDesk;

  constructor(
    stage: Stage,
    private readonly hud: Hud,
    private readonly saves: Saves,
  ) {
    const berth = (this.berth = new Berth(stage, hud));
    this.desk = new CharterDesk(berth);
    const clearFor = (title: string): AbortSignal => {
      hud.namePage(title);
      return berth.leave();
    };
    const { prepare, nextChoice, play, present } = berth;
    this.inWorkshop = workshopDoor({
      stage,
      hud,
      saves,
      prepare,
      nextChoice,
      clearFor,
      play,
      present,
    });
  }

  /** Opens the level or station that the address names, or else the level where the player was. */
  async followAddress(): Promise<void> {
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

  readonly travel = (to: Destination): void => {
    if (addressOf(to) !== location.href) history.pushState(null, '', addressOf(to));
    void this.open(to);
  };

  readonly chooseLevel = (): void => {
    showLevelSelect(this.saves.results(), this.berth.destination, this.travel, {
      roam: this.chooseCharter,
      editor: () => void this.inWorkshop((workshop) => workshop.choose(this.berth.level)),
    });
  };

  readonly chooseCharter = (): void => this.desk.choose();

  private async followQuery(): Promise<void> {
    const wish = wishInAddress(this.saves);
    switch (wish.kind) {
      case 'level':
        history.replaceState(null, '', addressOf(wish.destination) + location.hash);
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

  private async open(destination: Destination): Promise<void> {
    const { berth, hud } = this;
    const dropped = berth.expect();
    hud.namePage(destination.name);
    const patience = setTimeout(() => {
      if (dropped.aborted) return;
      berth.clearFor(destination);
      hud.showTitle(destination.eyebrow, destination.name);
      hud.coach(destination.signal ? 'Tuning in to the signal…' : 'Docking…');
    }, PATIENCE);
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

  private begin(destination: Destination, level: Level): AbortSignal {
    const left = this.berth.clearFor(destination);
    const reopen = (): void => void this.begin(destination, level);
    const visit = new Visit(destination, level, this.saves, { travel: this.travel, reopen });
    const edit = (): void => void this.inWorkshop((workshop) => workshop.editLevel(level));
    this.berth.play(level, visit, edit);
    this.saves.place = destination.id;
    return left;
  }
}
