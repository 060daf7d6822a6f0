import type { Turn } from '../../sim/puzzle/simulation.ts';
import type { Edit } from '../../station/map-edit.ts';
import type { Level } from '../../station/level-format.ts';
import { byId } from '../../ui/dom.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import type { BackupOffer } from '../../ui/menus/backup-offer.ts';
import type { ListedLevel } from '../../ui/menus/level-list.ts';
import { closeDialogs, whenDialogsClose } from '../../ui/menus/dialog.ts';
import { withdrawWin } from '../../ui/menus/win-screen.ts';
import { withTimeout } from '../../ui/timeout.ts';
import type { Stage } from '../../view/shared/stage.ts';
import type { PuzzleHost } from '../puzzle/puzzle-host.ts';
import { PuzzleScene } from '../puzzle/puzzle-scene.ts';
import { probeLevel } from '../puzzle/probe.ts';
import { setProbe, type Probe } from '../probe.ts';
import { SceneFade } from '../shell/transition/scene-fade.ts';

const FONT_TIMEOUT_SECONDS = 5;

/** In page pixels a tile. */
const SMALLEST_TILE = 6;
const CLOSE_UP = 18;

/** Holds one scene at a time: a level, a Free roam station or the editor. */
export class SceneHost {
  readonly sceneFade = new SceneFade();
  /** The level that is open or loading, unless it is a custom one. */
  destination?: ListedLevel;
  /** The level in play. */
  level?: Level;
  host?: PuzzleHost;
  hasBeenUsed = false;
  /** Set while a Free roam station is open. */
  isRoaming = false;
  private current?: PuzzleScene;
  private stay = new AbortController();
  private approach = new AbortController();

  constructor(
    readonly stage: Stage,
    readonly hud: Hud,
    private readonly backupOffer: BackupOffer,
  ) {}

  get turns(): readonly Turn[] {
    return this.host?.runs.turns ?? [];
  }

  /** What leaving the scene would lose, in the player's words. */
  get unsavedWork(): string | undefined {
    return this.isRoaming ? 'this Free roam session' : this.host?.runs.unsavedWork;
  }

  /** Settles once a station can be drawn. Room names are baked into the ground, so that takes the font. */
  readonly prepare = async (): Promise<void> => {
    // Without its font, a station is still worth seeing.
    const font = withTimeout(
      document.fonts.load('600 16px Oxanium'),
      FONT_TIMEOUT_SECONDS,
      'The font',
    );
    await Promise.all([this.stage.ready, font.catch(() => {})]);
  };

  readonly nextChoice = (): AbortSignal => this.approach.signal;

  /** For loading the next scene while this one is still up. The signal aborts if another is chosen. */
  expect(): AbortSignal {
    this.approach.abort();
    this.approach = new AbortController();
    return this.approach.signal;
  }

  /** Ends whatever is open or loading, behind the curtain. The signal aborts on the next leaving. */
  leave(): AbortSignal {
    closeDialogs();
    this.expect();
    return this.clearFor(undefined);
  }

  /** As `leave`, but what is expected goes on loading, and a menu opened meanwhile stays. */
  clearFor(destination: ListedLevel | undefined): AbortSignal {
    this.sceneFade.close();
    this.current?.destroy();
    this.stay.abort();
    this.stay = new AbortController();
    this.destination = destination;
    this.level = this.host = this.current = undefined;
    this.hasBeenUsed = true;
    this.isRoaming = false;
    withdrawWin();
    // A dialog hands the focus back to its button, where Space would open it again.
    if (byId('menu').contains(document.activeElement)) byId('stage').focus();
    this.hud.coach('');
    return this.stay.signal;
  }

  readonly play = (level: Level, host: PuzzleHost, edit: (edits: Edit) => void): void => {
    const { stage, hud } = this;
    this.level = level;
    this.host = host;
    const nextChoice = this.approach.signal;
    const play = new PuzzleScene(stage, hud, host, {
      edit,
      launched: () => void this.showResult(play, host, nextChoice),
      reopen: (advice) => {
        this.sceneFade.close();
        play.destroy();
        withdrawWin();
        this.play(level, host, edit);
        if (advice) hud.advise(advice);
      },
    });
    this.current = play;
    stage.resize();
    // A whole city on one screen has no astronaut to be seen, and every hover would search all of it.
    if (stage.viewport.tileSize < SMALLEST_TILE) stage.viewport.lookAt(play.glide.pose, CLOSE_UP);
    this.present(probeLevel(play));
  };

  readonly present = (probe: Probe): void => {
    setProbe(probe);
    this.sceneFade.open();
  };

  /** Shows open space, and why there is nothing in it. */
  readonly showEmpty = (title: string, advice: string): void => {
    this.hud.showTitle(this.destination?.eyebrow ?? 'Lost Astronaut', title);
    this.hud.namePage(title);
    this.hud.coach(advice);
    this.sceneFade.open();
  };

  /** A menu that was opened during the launch is left alone, and the result follows it. */
  private async showResult(
    play: PuzzleScene,
    host: PuzzleHost,
    nextChoice: AbortSignal,
  ): Promise<void> {
    await whenDialogsClose();
    if (play.closing.aborted || nextChoice.aborted) return;
    this.backupOffer.addTo(host.showResult(() => play.restart()));
  }
}
