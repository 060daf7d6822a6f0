import type { Simulation } from '../../sim/puzzle/simulation.ts';
import { formOf } from '../../station/fixture.ts';
import { TileCursor, type CursorMap } from '../../ui/access/tile-cursor.ts';
import { byId, setState, setText } from '../../ui/dom.ts';
import { actionButton } from '../../ui/hud/action-button.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import type { FlightTween } from '../../view/puzzle/flight-tween.ts';
import type { Stage } from '../../view/shared/stage.ts';
import type { HintedControl } from './hints.ts';

const KEYBOARD_HELP =
  'Arrows move the cursor, Q jumps to the next thing and Enter goes. Press ? for help.';

/** The help is shown once per page load, not once per level. */
let hasShownKeyboardHelp = false;

interface PuzzleActions {
  readonly undo: () => void;
  readonly restart: () => void;
  readonly waitOrSkip: () => void;
  readonly hint: () => void;
  readonly edit: () => void;
  readonly consoleButton: HTMLButtonElement;
}

/** The row of buttons under a level, and their keys. */
export class ActionButtons {
  private readonly undo: HTMLButtonElement;
  private readonly wait: HTMLButtonElement;
  private readonly fit: HTMLButtonElement;
  private readonly cursor: TileCursor;
  private hinted: HintedControl | undefined;
  private focusedByHint: HTMLButtonElement | undefined;

  constructor(
    private readonly stage: Stage,
    hud: Hud,
    private readonly sim: Simulation,
    private readonly flightTween: FlightTween,
    signal: AbortSignal,
    actions: PuzzleActions,
  ) {
    this.undo = actionButton('Undo', 'undo', actions.undo, { key: 'Z', signal });
    this.wait = actionButton('Wait', 'wait', actions.waitOrSkip, {
      key: 'Space',
      code: 'Space',
      signal,
    });
    this.fit = actionButton('Fit', 'fit', () => stage.viewport.fit(), { key: 'F', signal });
    const hasPod = sim.station.pod !== undefined;
    byId('actions').replaceChildren(
      this.undo,
      actionButton('Restart', 'restart', actions.restart, { key: 'R', signal }),
      this.wait,
      ...(hasPod ? [actionButton('Hint', 'hint', actions.hint, { key: 'H', signal })] : []),
      actions.consoleButton,
      actionButton('Edit', 'edit', actions.edit, { key: 'E', signal }),
      this.fit,
    );
    this.cursor = new TileCursor(stage, cursorMapOf(sim, flightTween), signal);
    this.cursor.onKey = (): void => {
      if (!hasShownKeyboardHelp && this.hinted === undefined) hud.showHint(KEYBOARD_HELP);
      hasShownKeyboardHelp = true;
    };
  }

  /** Whether the mouse is over the Wait button, which previews a wait. */
  get isOnWait(): boolean {
    const isMouse = !this.stage.pointer.cursor && matchMedia('(hover: hover)').matches;
    return isMouse && this.wait.matches(':hover');
  }

  /** Marks the tile or button that a hint advises. If it takes the focus, Enter follows the hint. */
  pointAt(control: HintedControl | undefined, takesFocus: boolean): void {
    this.hinted = control;
    // Focus that the player put on a button stays there.
    if (this.focusedByHint === document.activeElement) byId('stage').focus();
    this.focusedByHint = undefined;
    for (const name of ['undo', 'wait'] as const) {
      const button = this[name];
      if (!button.classList.toggle('primary', control === name) || !takesFocus) continue;
      this.stage.pointer.cursor = undefined;
      this.focusedByHint = button;
      button.focus();
    }
    if (typeof control === 'number') this.cursor.moveTo(this.sim.station.centreOf(control));
  }

  refresh(canUndo: boolean): void {
    setState(this.undo, 'ariaDisabled', !canUndo);
    setText(this.wait.firstChild!, this.flightTween.moving ? 'Skip' : 'Wait');
    this.fit.classList.toggle('idle', this.stage.viewport.fitted);
  }
}

function cursorMapOf(sim: Simulation, flightTween: FlightTween): CursorMap {
  const { station } = sim;
  return {
    home: () => flightTween.pose,
    holds: ({ x, y }) => station.cellAt(x, y) !== undefined,
    sights: () =>
      station.fixtures
        .filter((fixture) => formOf(fixture, sim.state.stock))
        .map(({ cell }) => station.centreOf(cell)),
  };
}
