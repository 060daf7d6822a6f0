import { TileCursor, type CursorMap } from '../../ui/access/tile-cursor.ts';
import { actionButton } from '../../ui/hud/action-button.ts';
import { byId, setText } from '../../ui/dom.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { consoleButton } from '../console-button.ts';
import { fixtureName } from './narration.ts';
import type { Play } from './play.ts';

const KEY_LESSON =
  'Arrows move the cursor, Q jumps to the next thing and Enter goes. Press ? for help.';

/** Once in a visit is enough. */
let hasTaughtKeys = false;

/** The row of buttons under a level, and their keys. */
export class Controls {
  private readonly undo: HTMLButtonElement;
  private readonly wait: HTMLButtonElement;
  private readonly fit: HTMLButtonElement;

  constructor(
    private readonly play: Play,
    hud: Hud,
  ) {
    const signal = play.closing;
    this.undo = actionButton('Undo', 'undo', () => play.helm.undo(), { key: 'Z', signal });
    this.wait = actionButton('Wait', 'wait', () => play.helm.waitOrSkip(), {
      key: 'Space',
      code: 'Space',
      signal,
    });
    this.fit = actionButton('Fit', 'fit', () => play.stage.viewport.fit(), { key: 'F', signal });
    const restart = actionButton('Restart', 'restart', () => play.restart(), { key: 'R', signal });
    const hasPod = play.station.fixtures.some(({ kind }) => kind === 'pod');
    byId('actions').replaceChildren(
      this.undo,
      restart,
      this.wait,
      ...(hasPod ? [actionButton('Hint', 'hint', () => play.hint(), { key: 'H', signal })] : []),
      consoleButton(play, hud),
      this.fit,
    );
    const cursor = new TileCursor(play.stage, cursorMapOf(play), signal);
    cursor.onKey = (): void => {
      if (!hasTaughtKeys && play.hints.move === undefined) hud.advise(KEY_LESSON);
      hasTaughtKeys = true;
    };
    // That brings the place into view, and Enter then takes the hint.
    play.hints.onPlace = (cell): void => cursor.moveTo(play.station.centreOf(cell));
  }

  /** A mouse on the Wait button previews a wait. */
  get isOnWait(): boolean {
    const isMouse = !this.play.stage.pointer.cursor && matchMedia('(hover: hover)').matches;
    return isMouse && this.wait.matches(':hover');
  }

  refresh(): void {
    const { glide, sim, stage } = this.play;
    this.undo.ariaDisabled = String(sim.legs.length === 0);
    setText(this.wait.firstChild!, glide.moving ? 'Skip' : 'Wait');
    this.fit.classList.toggle('idle', stage.viewport.fitted);
  }
}

function cursorMapOf({ glide, sim, station }: Play): CursorMap {
  return {
    home: () => glide.pose,
    holds: ({ x, y }) => station.cellAt(x, y) !== undefined,
    sights: () =>
      station.fixtures
        .filter((fixture) => fixtureName(fixture, sim.state))
        .map(({ cell }) => station.centreOf(cell)),
  };
}

/** Puts the way into the level editor beside the Nav console's button, until `signal` aborts. */
export function addEditButton(edit: () => void, signal: AbortSignal): void {
  byId('actions').lastChild?.before(actionButton('Edit', 'edit', edit, { key: 'E', signal }));
}
