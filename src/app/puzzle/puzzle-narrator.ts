import type { Simulation } from '../../sim/puzzle/simulation.ts';
import { isOver, type State } from '../../sim/puzzle/state.ts';
import { announce, announceOnceSettled, sentences } from '../../ui/access/screen-reader.ts';
import type { FlightTween } from '../../view/puzzle/flight-tween.ts';
import { describeCell, outcomeOf } from './narration-text.ts';
import { warningFor } from './messages.ts';
import type { MovePreview } from './move-preview.ts';

/** Tells a screen reader what the picture shows: each preview, and how each move turns out. */
export class PuzzleNarrator {
  private told: State;

  constructor(
    private readonly sim: Simulation,
    private readonly flightTween: FlightTween,
  ) {
    const { rules, state, station } = sim;
    this.told = state;
    announce(`${station.level.name}. ${outcomeOf(rules, state, state)}`);
  }

  /** On every frame. */
  tell(preview: MovePreview | undefined, underCursor: number | undefined): void {
    const { flightTween, sim } = this;
    announceOnceSettled(flightTween.moving ? '' : this.describe(preview, underCursor));
    if (flightTween.moving || sim.state === this.told) return;
    const outcome = this.catchUp();
    // A win has its dialog, and a loss its alert.
    if (!isOver(sim.state)) announce(outcome);
  }

  undone(): void {
    announce(`Undone. ${this.catchUp()}`);
  }

  /** What has changed since it last spoke. */
  private catchUp(): string {
    const { legs, planner, rules, state } = this.sim;
    const outcome = outcomeOf(rules, this.told, state);
    const leg = legs.at(-1);
    this.told = state;
    return `${outcome} ${sentences(leg && warningFor(planner, leg))}`.trim();
  }

  private describe(preview: MovePreview | undefined, underCursor: number | undefined): string {
    const { sim } = this;
    const { plan, words, spokenText } = preview ?? {};
    const move = underCursor ?? plan?.move;
    // The last outcome has said where the astronaut is.
    if (move === undefined || (move === sim.state.cell && (move !== plan?.move || !words?.text)))
      return '';
    const sight = move !== 'wait' && describeCell(sim.rules, sim.state, move);
    // Over a wall, the route on show is a hint's or the Nav console's.
    if (move !== plan?.move) return sentences(sight);
    return sentences(sight, spokenText, words?.note, words?.warning);
  }
}
