import type { Level } from '../station/level.ts';
import type { Hud } from '../ui/hud.ts';
import {
  addressOf,
  destinationOf,
  firstUnwon,
  STOPS,
  type Destination,
} from '../ui/menus/destination.ts';
import { closeDialogs } from '../ui/menus/dialog.ts';
import { showLevelSelect } from '../ui/menus/level-select.ts';
import { showFailedLoad, showUnknownLevel } from '../ui/menus/trouble.ts';
import { withdrawWin } from '../ui/menus/win-screen.ts';
import { showCharterMenu } from '../ui/roam/charter-menu.ts';
import {
  addressOfCharter,
  charterIn,
  DEFAULT_CHARTER,
  eyebrowOf,
  type Charter,
} from '../ui/roam/charter.ts';
import type { Saves } from '../ui/saves/saves.ts';
import type { Stage } from '../view/stage.ts';
import { addEditButton } from './controls.ts';
import { workshopDoor, type WorkshopDoor } from './editing/workshop-door.ts';
import { loadLevel } from './load-level.ts';
import type { PlayHost } from './play-host.ts';
import { Play } from './play.ts';
import { probeLevel, setProbe } from './probe.ts';
import { explore } from './roam/expedition.ts';
import { Visit } from './visit.ts';

/** The way from level to level, kept in step with the page's address. */
export class Voyage {
  readonly inWorkshop: WorkshopDoor;
  private destination?: Destination;
  /** The level in play. */
  private level?: Level;
  private hasBegun = false;
  private charter = DEFAULT_CHARTER;
  /** Aborted on leaving, which ends whatever is loading or being played. */
  private stay = new AbortController();

  constructor(
    private readonly stage: Stage,
    private readonly hud: Hud,
    private readonly saves: Saves,
  ) {
    const clearFor = (title: string): AbortSignal => {
      this.destination = undefined;
      document.title = `${title} · Lost Astronaut`;
      const left = this.leave();
      hud.coach('');
      return left;
    };
    this.inWorkshop = workshopDoor({ stage, hud, saves, clearFor, play: this.play }, () =>
      Promise.all([stage.ready, loadFont()]),
    );
  }

  /** Opens the level or station that the address names, or else the level where the player was. */
  async followAddress(): Promise<void> {
    const link = new URLSearchParams(location.hash.slice(1)).get('level');
    if (link === null) return this.followQuery();
    const fallBack = async (): Promise<void> => (this.hasBegun ? undefined : this.followQuery());
    return this.inWorkshop((workshop) => workshop.openLink(link, fallBack));
  }

  private async followQuery(): Promise<void> {
    const query = new URLSearchParams(location.search);
    const draft = query.get('draft');
    if (draft !== null) return this.inWorkshop((workshop) => workshop.openDraft(draft));
    if (query.has('roam')) {
      const { charter, problem } = charterIn(query);
      return problem ? this.offerCharter(problem, charter) : this.openStation(charter);
    }
    const typed = query.get('level')?.trim();
    const { saves } = this;
    const onward = destinationOf(saves.place ?? '') ?? firstUnwon(saves.results()) ?? STOPS[0];
    const destination = typed ? destinationOf(typed) : onward;
    if (destination) {
      history.replaceState(null, '', addressOf(destination) + location.hash);
      return this.open(destination);
    }
    this.leave();
    this.destination = undefined;
    this.showEmpty('No such level', 'Choose a level to go on.');
    showUnknownLevel(typed ?? '', onward, this.travel, this.chooseLevel);
  }

  readonly travel = (to: Destination): void => {
    if (to.id !== this.destination?.id) history.pushState(null, '', addressOf(to));
    void this.open(to);
  };

  readonly chooseLevel = (): void => {
    showLevelSelect(
      this.saves.results(),
      this.destination,
      this.travel,
      () => void this.inWorkshop((workshop) => workshop.choose(this.level)),
    );
  };

  readonly chooseCharter = (): void => showCharterMenu(this.charter, this.roam);

  private readonly roam = (charter: Charter): void => {
    const address = addressOfCharter(charter);
    if (address !== location.href) history.pushState(null, '', address);
    void this.openStation(charter);
  };

  private async openStation(charter: Charter): Promise<void> {
    const left = this.leave();
    this.destination = undefined;
    this.charter = charter;
    this.hud.showTitle(eyebrowOf(charter), 'Docking…');
    this.hud.coach('');
    // Without its font, a station is still worth seeing.
    await loadFont().catch(() => {});
    if (!left.aborted) await explore(this.stage, this.hud, charter, left, this.offerCharter);
  }

  private readonly offerCharter = (trouble: string, instead: Charter): void => {
    this.leave();
    this.destination = undefined;
    this.charter = instead;
    this.showEmpty('The station did not open', 'Choose Free roam or a level to go on.');
    showCharterMenu(instead, this.roam, trouble);
  };

  private async open(destination: Destination): Promise<void> {
    const left = this.leave();
    this.destination = destination;
    document.title = `${destination.name} · Lost Astronaut`;
    this.showEmpty(destination.name, destination.signal ? 'Tuning in to the signal…' : '');
    try {
      const [level] = await Promise.all([
        loadLevel(destination, left),
        this.stage.ready,
        loadFont(),
      ]);
      if (left.aborted) return;
      this.begin(destination, level);
    } catch (error) {
      if (left.aborted) return;
      this.showEmpty('The station did not load', 'Choose a level to go on.');
      showFailedLoad(destination, error, this.travel, this.chooseLevel);
    }
  }

  private begin(destination: Destination, level: Level): void {
    const reopen = (): void => {
      this.leave();
      this.begin(destination, level);
    };
    const visit = new Visit(destination, level, this.saves, { travel: this.travel, reopen });
    this.play(level, visit, () => void this.inWorkshop((workshop) => workshop.editLevel(level)));
    this.saves.place = destination.id;
  }

  private readonly play = (level: Level, host: PlayHost, edit: () => void): void => {
    this.level = level;
    this.hud.coach('');
    const play = new Play(this.stage, this.hud, level, host);
    addEditButton(edit, play.closing);
    this.stay.signal.addEventListener('abort', () => play.destroy());
    this.stage.resize();
    setProbe(probeLevel(play));
  };

  private leave(): AbortSignal {
    this.stay.abort();
    this.stay = new AbortController();
    this.level = undefined;
    this.hasBegun = true;
    closeDialogs();
    withdrawWin();
    return this.stay.signal;
  }

  private showEmpty(title: string, advice: string): void {
    this.hud.showTitle(this.destination?.eyebrow ?? 'Lost Astronaut', title);
    this.hud.coach(advice);
  }
}

/** Room names are baked into the ground, so the font must be here first. */
function loadFont(): Promise<unknown> {
  return document.fonts.load('600 16px Oxanium');
}
