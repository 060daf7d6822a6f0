import type { Plan } from '../../sim/puzzle/route-planner.ts';
import type { Simulation } from '../../sim/puzzle/simulation.ts';
import { isLost, isOver } from '../../sim/puzzle/state.ts';
import type { Edit } from '../../station/map-edit.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { PACES } from '../../ui/settings.ts';
import { FlightTween } from '../../view/puzzle/flight-tween.ts';
import { Flight } from '../../view/shared/motion/flight.ts';
import type { Stage } from '../../view/shared/stage.ts';
import { consoleButton } from '../console-button.ts';
import { repaintGround } from '../scenes/station-ground.ts';
import { LevelSound } from '../sound/level-sound.ts';
import { sound } from '../sound/sound.ts';
import { PointedCell } from './pointed-cell.ts';
import { ActionButtons } from './action-buttons.ts';
import { PuzzleInput } from './puzzle-input.ts';
import { Hints } from './hints.ts';
import { LevelConsoleHost } from './level-console-host.ts';
import { PuzzleNarrator } from './puzzle-narrator.ts';
import { lossText } from './messages.ts';
import { PuzzleView } from './puzzle-view.ts';
import type { PuzzleHost } from './puzzle-host.ts';
import { MovePreviews } from './move-preview.ts';

/** What a level in play asks of whoever put it on the stage. */
interface PuzzleSceneEvents {
  /** Another run has become the current one, so the level must be opened again. */
  reopen(advice?: string): void;
  /** Opens the level in the editor, with what the Nav console has changed. */
  edit(edits: Edit): void;
  /** The pod's launch has finished playing. */
  launched(): void;
}

/** One run of a level on the stage: makes its parts, and passes events between them. */
export class PuzzleScene {
  readonly sim: Simulation;
  readonly flightTween: FlightTween;
  readonly previews: MovePreviews;
  private readonly closeController = new AbortController();
  readonly closing = this.closeController.signal;
  private readonly pointed: PointedCell;
  private readonly input: PuzzleInput;
  private readonly view: PuzzleView;
  private readonly hints: Hints;
  private readonly narrator: PuzzleNarrator;
  private readonly levelSound: LevelSound;
  private readonly buttons: ActionButtons;
  private readonly consoleHost: LevelConsoleHost;
  /** Which ending is on show. A loss can be undone, and a win cannot. */
  private ending: 'won' | 'lost' | undefined;

  constructor(
    readonly stage: Stage,
    private readonly hud: Hud,
    private readonly host: PuzzleHost,
    private readonly events: PuzzleSceneEvents,
  ) {
    const { closing } = this;
    const sim = (this.sim = host.runs.open());
    const flightTween = (this.flightTween = new FlightTween(stage.actorLayer, atRest(sim)));
    this.pointed = new PointedCell(stage, sim.station);
    this.previews = new MovePreviews(sim, flightTween);
    this.view = new PuzzleView(stage, hud, sim, flightTween, host, closing);
    this.hints = new Hints(sim, hud, (control, takesFocus) =>
      this.buttons.pointAt(control, takesFocus),
    );
    this.input = new PuzzleInput(sim, flightTween, this.pointed, hud, {
      pace: () => PACES[host.settings().pace],
      moved: () => this.changed(),
      clicked: (point, isAccepted) => this.view.ripple(point, isAccepted),
    });
    this.consoleHost = new LevelConsoleHost(stage, closing, hud, sim, flightTween, this.previews, {
      edited: (undo, plan) => this.edited(undo, plan),
      jumped: () => this.jumped(),
    });
    this.buttons = new ActionButtons(stage, hud, sim, flightTween, closing, {
      undo: () => this.undo(),
      restart: () => this.restart(),
      waitOrSkip: () => this.input.waitOrSkip(),
      hint: () => this.hint(),
      edit: () => events.edit(sim.edits),
      consoleButton: consoleButton(this.consoleHost, hud),
    });
    this.narrator = new PuzzleNarrator(sim, flightTween);
    this.levelSound = new LevelSound(sim, flightTween, closing);
    if (sim.legs.length > 0)
      hud.showHint('You are back where you left off. Restart begins afresh.');
    stage.pointer.onClick = (point, byFinger): void => this.input.click(point, byFinger);
    stage.onFrame((seconds) => this.frame(seconds));
  }

  destroy(): void {
    this.closeController.abort();
    this.hints.drop();
    this.stage.clear();
    this.hud.clear();
  }

  restart(): void {
    const { runs } = this.host;
    sound.play('restart');
    runs.restart();
    this.events.reopen(runs.canUndoRestart ? 'Restarted. Undo brings your run back.' : undefined);
  }

  private undo(): void {
    const { sim } = this;
    const { runs } = this.host;
    if (runs.canUndoRestart) {
      runs.undoRestart();
      return this.events.reopen('The restart is undone.');
    }
    if (this.ending === 'won' || sim.legs.length === 0) return;
    const wasLost = isLost(sim.state);
    if (!sim.undo()) return this.hud.warn('An edit has put a wall where someone stood.');
    const hint = this.hints.shown;
    this.levelSound.undone();
    this.narrator.undone();
    this.jumped();
    this.hints.afterUndo(hint, wasLost);
  }

  private hint(): void {
    this.flightTween.skip();
    if (this.sim.state.launched) return;
    sound.play('hint');
    void this.hints.ask('anything');
  }

  private edited(undo: Edit, plan: Plan | undefined): void {
    repaintGround(this.stage, this.sim.station, undo);
    if (plan) this.input.fly(plan);
    this.changed();
    if (plan && !plan.arrives) this.input.refuse(plan);
  }

  /** Puts the astronaut in place without a flight, as after an undo or a lab link. */
  private jumped(): void {
    this.flightTween.play(atRest(this.sim), 1);
    this.view.bringAstronautIntoView();
    this.changed();
  }

  /** After a move, an undo or an edit. */
  private changed(): void {
    this.pointed.reset();
    this.previews.forget();
    this.hints.drop();
    this.view.changed();
    if (this.ending === 'won') return;
    this.ending = undefined;
    this.hud.showLoss(undefined);
    this.host.runs.save();
  }

  private frame(seconds: number): void {
    const { pointed, buttons, flightTween, hints, previews, sim } = this;
    const { target } = this.consoleHost;
    const underWay =
      flightTween.moving && sim.legs.at(-1)?.move !== 'wait' ? sim.legs.at(-1)?.move : undefined;
    const wait = buttons.isOnWait && !flightTween.moving ? 'wait' : undefined;
    const move = wait ?? pointed.cell ?? underWay ?? hints.move ?? target;
    // Once the astronaut is sure to arrive, a preview of the same goal would show its fixture used twice.
    const isSureToArrive = move === underWay && flightTween.committedTick >= sim.state.tick;
    previews.update(isSureToArrive ? undefined : move, target !== undefined);
    if (previews.isSearching) this.stage.keepAwake();
    this.input.frame();
    this.view.show(seconds, previews.current, pointed, hints.move, this.host.settings().showReach);
    if (!flightTween.moving && isOver(sim.state) && !this.ending) this.end();
    this.narrator.tell(previews.current, pointed.underCursor);
    this.levelSound.frame(seconds);
    buttons.refresh(sim.legs.length > 0 || this.host.runs.canUndoRestart);
  }

  private end(): void {
    const { host, sim } = this;
    if (isLost(sim.state)) {
      this.ending = 'lost';
      return this.hud.showLoss({
        ...lossText(sim.station, sim.state),
        undo: () => this.undo(),
        restart: () => this.restart(),
      });
    }
    this.ending = 'won';
    host.runs.finish();
    host.won({ used: sim.state.used, edited: sim.isEdited });
    void this.view.launch().then(() => this.closing.aborted || this.events.launched());
  }
}

/** The astronaut where the last move ended. */
function atRest({ legs, state, station }: Simulation): Flight {
  const tick = isLost(state) ? legs.at(-1)!.route.at(-1)!.tick : state.tick;
  return Flight.atRest(station.centreOf(state.cell), tick);
}
