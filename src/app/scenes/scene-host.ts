import type { Turn } from '../../sim/puzzle/simulation.ts';
import type { Edit } from '../../station/map-edit.ts';
import type { Level } from '../../station/level-format.ts';
import { byId } from '../../ui/dom.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import type { BackupOffer } from '../../ui/menus/backup-offer.ts';
import type { ListedLevel } from '../../ui/menus/level-list.ts';
import { closeDialogs, whenDialogsClose } from '../../ui/menus/dialog.ts';
import { closeWinScreen } from '../../ui/menus/win-screen.ts';
import { withTimeout } from '../../ui/timeout.ts';
import type { Stage } from '../../view/shared/stage.ts';
import type { BoardSession } from '../lockdown/board-session.ts';
import { probeBoard } from '../lockdown/probe.ts';
import { BoardScene } from '../lockdown/board-scene.ts';
import type { PuzzleHost } from '../puzzle/puzzle-host.ts';
import { PuzzleScene } from '../puzzle/puzzle-scene.ts';
import { probeLevel } from '../puzzle/probe.ts';
import { setProbe, type Probe } from '../probe.ts';
import { SceneFade } from '../shell/transition/scene-fade.ts';

const FONT_TIMEOUT_SECONDS = 5;

/** A level whose tiles would be smaller than the first size opens zoomed in to the second. */
const MIN_TILE_PIXELS = 6;
const ZOOMED_TILE_PIXELS = 18;

/** Holds one scene at a time: a level, a Lockdown board, a Free roam station or the editor. */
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
  private scene?: PuzzleScene | BoardScene;
  private sceneAbort = new AbortController();
  private loadAbort = new AbortController();

  constructor(
    readonly stage: Stage,
    readonly hud: Hud,
    private readonly backupOffer: BackupOffer,
  ) {}

  get turns(): readonly Turn[] {
    return this.host?.runs.turns ?? [];
  }

  get board(): BoardScene | undefined {
    return this.scene instanceof BoardScene ? this.scene : undefined;
  }

  /** What leaving the scene would lose, in the player's words. */
  get unsavedWork(): string | undefined {
    if (this.board?.play.isEdited) return 'your Nav console changes, and the pieces moved since';
    return this.isRoaming ? 'this Free roam session' : this.host?.runs.unsavedWork;
  }

  /**
   * Resolves once a station can be drawn. That needs the font, because room names are baked into
   * the ground.
   */
  readonly prepare = async (): Promise<void> => {
    // Without its font, a station is still worth seeing.
    const font = withTimeout(
      document.fonts.load('600 16px Oxanium'),
      FONT_TIMEOUT_SECONDS,
      'The font',
    );
    await Promise.all([this.stage.ready, font.catch(() => {})]);
  };

  /** A signal that aborts when the player chooses another scene. */
  readonly nextChoice = (): AbortSignal => this.loadAbort.signal;

  /** Starts a load while the current scene stays open. The signal aborts if another scene is chosen. */
  startLoad(): AbortSignal {
    this.loadAbort.abort();
    this.loadAbort = new AbortController();
    return this.loadAbort.signal;
  }

  /**
   * Closes the open scene and cancels any load. The signal aborts when the next scene is closed in
   * turn.
   */
  leave(): AbortSignal {
    closeDialogs();
    this.startLoad();
    return this.clearFor(undefined);
  }

  /** Like `leave`, but a load in progress continues, and open dialogs stay open. */
  clearFor(destination: ListedLevel | undefined): AbortSignal {
    this.sceneFade.close();
    this.scene?.destroy();
    this.sceneAbort.abort();
    this.sceneAbort = new AbortController();
    this.destination = destination;
    this.level = this.host = this.scene = undefined;
    this.hasBeenUsed = true;
    this.isRoaming = false;
    closeWinScreen();
    // A dialog hands the focus back to its button, where Space would open it again.
    if (byId('menu').contains(document.activeElement)) byId('stage').focus();
    this.hud.showTip('');
    return this.sceneAbort.signal;
  }

  /** Opens a level for play. `edit` is called to open it in the editor. */
  readonly play = (level: Level, host: PuzzleHost, edit: (edits: Edit) => void): void => {
    const { stage, hud } = this;
    this.level = level;
    this.host = host;
    const nextChoice = this.loadAbort.signal;
    const play = new PuzzleScene(stage, hud, host, {
      edit,
      launched: () => void this.showResult(play, host, nextChoice),
      reopen: (advice) => {
        this.sceneFade.close();
        play.destroy();
        closeWinScreen();
        this.play(level, host, edit);
        if (advice) hud.showHint(advice);
      },
    });
    this.scene = play;
    stage.resize();
    // If a very large level were fitted to the screen, the astronaut would be too small to see, and
    // every hover would search the whole map.
    if (stage.viewport.tileSize < MIN_TILE_PIXELS)
      stage.viewport.lookAt(play.flightTween.pose, ZOOMED_TILE_PIXELS);
    this.present(probeLevel(play));
  };

  /** Opens a Lockdown board for play. `edit` is called to open it in the editor. */
  readonly playBoard = (session: BoardSession, edit: (edits: Edit) => void): void => {
    const resultShown = (dialog: HTMLDialogElement): void => this.backupOffer.addTo(dialog);
    const scene = new BoardScene(this.stage, this.hud, session, { edit, resultShown });
    this.level = session.level;
    this.scene = scene;
    this.stage.resize();
    this.present(probeBoard(scene));
  };

  /** Reveals a scene that is ready, and makes its probe the current one. */
  readonly present = (probe: Probe): void => {
    setProbe(probe);
    this.sceneFade.open();
  };

  /** Shows the empty backdrop, with a message that says why no scene is open. */
  readonly showEmpty = (title: string, advice: string): void => {
    this.hud.showTitle(this.destination?.eyebrow ?? 'Lost Astronaut', title);
    this.hud.namePage(title);
    this.hud.showTip(advice);
    this.sceneFade.open();
  };

  /** Shows the win screen, after waiting for any menu that was opened while the pod launched. */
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
