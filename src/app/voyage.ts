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
import type { Saves } from '../ui/saves/saves.ts';
import type { Stage } from '../view/stage.ts';
import { loadLevel } from './load-level.ts';
import { Play } from './play.ts';
import { installProbe } from './probe.ts';
import { Visit } from './visit.ts';

/** The way from level to level, kept in step with the page's address. */
export class Voyage {
  private destination?: Destination;
  private play?: Play;
  /** Aborted on leaving, which ends whatever is loading or being played. */
  private stay = new AbortController();

  constructor(
    private readonly stage: Stage,
    private readonly hud: Hud,
    private readonly saves: Saves,
  ) {}

  /** Opens the level that the address names, or else the one where the player was. */
  async followAddress(): Promise<void> {
    const typed = new URLSearchParams(location.search).get('level')?.trim();
    const { saves } = this;
    const onward = destinationOf(saves.place ?? '') ?? firstUnwon(saves.results()) ?? STOPS[0];
    const destination = typed ? destinationOf(typed) : onward;
    if (destination) {
      history.replaceState(null, '', addressOf(destination));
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
    showLevelSelect(this.saves.results(), this.destination, this.travel);
  };

  private async open(destination: Destination): Promise<void> {
    const left = this.leave();
    this.destination = destination;
    document.title = `${destination.name} · Lost Astronaut`;
    this.showEmpty(destination.name, destination.signal ? 'Tuning in to the signal…' : '');
    try {
      // Room names are baked into the ground, so the font must be here first.
      const font = document.fonts.load('600 16px Oxanium');
      const [level] = await Promise.all([loadLevel(destination, left), this.stage.ready, font]);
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
    this.hud.coach('');
    const play = new Play(this.stage, this.hud, level, visit);
    this.stay.signal.addEventListener('abort', () => play.destroy());
    this.stage.resize();
    const isFirst = !this.play;
    this.play = play;
    if (isFirst) installProbe(() => this.play ?? play);
    this.saves.place = destination.id;
  }

  private leave(): AbortSignal {
    this.stay.abort();
    this.stay = new AbortController();
    closeDialogs();
    withdrawWin();
    return this.stay.signal;
  }

  private showEmpty(title: string, advice: string): void {
    this.hud.showTitle(this.destination?.eyebrow ?? 'Lost Astronaut', title);
    this.hud.coach(advice);
  }
}
