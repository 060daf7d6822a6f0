import type { Turn } from '../../sim/simulation.ts';
import type { Level } from '../../station/level.ts';
import { byId } from '../../ui/dom.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import type { Destination } from '../../ui/menus/destination.ts';
import { closeDialogs } from '../../ui/menus/dialog.ts';
import { withdrawWin } from '../../ui/menus/win-screen.ts';
import type { Stage } from '../../view/stage.ts';
import { addEditButton } from '../level/controls.ts';
import type { PlayHost } from '../level/play-host.ts';
import { Play } from '../level/play.ts';
import { probeLevel } from '../level/probe.ts';
import { setProbe, type Probe } from '../probe.ts';
import { Curtain } from '../shell/transition/curtain.ts';

/** Holds one scene at a time: a level, a Free roam station or the editor. */
export class Berth {
  readonly curtain = new Curtain();
  /** The level that is open or loading, unless it is a custom one. */
  destination?: Destination;
  /** The level in play. */
  level?: Level;
  host?: PlayHost;
  hasBeenUsed = false;
  private current?: Play;
  private stay = new AbortController();
  private approach = new AbortController();

  constructor(
    readonly stage: Stage,
    readonly hud: Hud,
  ) {}

  /** The moves made in the level, or those it was to take up from if it failed to open. */
  get turns(): readonly Turn[] {
    return this.current?.sim.turns ?? this.host?.resume ?? [];
  }

  /** Settles once a station can be drawn. Room names are baked into the ground, so that takes the font. */
  readonly prepare = async (): Promise<void> => {
    // Without its font, a station is still worth seeing.
    await Promise.all([this.stage.ready, document.fonts.load('600 16px Oxanium').catch(() => {})]);
  };

  readonly nextChoice = (): AbortSignal => this.approach.signal;

  /** For loading the next scene while this one is still up. The signal aborts if another is chosen. */
  expect(): AbortSignal {
    closeDialogs();
    this.approach.abort();
    this.approach = new AbortController();
    return this.approach.signal;
  }

  /** Ends whatever is open or loading, behind the curtain. The signal aborts on the next leaving. */
  leave(): AbortSignal {
    this.expect();
    return this.clearFor(undefined);
  }

  /** As `leave`, but what is expected goes on loading, and a menu opened meanwhile stays. */
  clearFor(destination: Destination | undefined): AbortSignal {
    this.curtain.close();
    this.stay.abort();
    this.stay = new AbortController();
    this.destination = destination;
    this.level = this.host = this.current = undefined;
    this.hasBeenUsed = true;
    withdrawWin();
    // A dialog hands the focus back to its button, where Space would open it again.
    if (byId('menu').contains(document.activeElement)) byId('stage').focus();
    this.hud.coach('');
    return this.stay.signal;
  }

  readonly play = (level: Level, host: PlayHost, edit: () => void): void => {
    this.level = level;
    this.host = host;
    const play = (this.current = new Play(this.stage, this.hud, level, host));
    addEditButton(edit, play.closing);
    this.stay.signal.addEventListener('abort', () => play.destroy());
    this.stage.resize();
    this.present(probeLevel(play));
  };

  readonly present = (probe: Probe): void => {
    setProbe(probe);
    this.curtain.open();
  };

  /** Shows open space, and why there is nothing in it. */
  showEmpty(title: string, advice: string): void {
    this.hud.showTitle(this.destination?.eyebrow ?? 'Lost Astronaut', title);
    this.hud.namePage(title);
    this.hud.coach(advice);
    this.curtain.open();
  }
}
