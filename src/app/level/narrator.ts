import { isOver, type State } from '../../sim/state.ts';
import { announce, announceOnceSettled, sentences } from '../../ui/access/announcer.ts';
import { describeCell, outcomeOf } from './narration.ts';
import { warningFor } from './phrases.ts';
import type { Play } from './play.ts';

/** Tells a screen reader what the picture shows: each preview, and how each move turns out. */
export class Narrator {
  private told: State;

  constructor(private readonly play: Play) {
    const { rules, state, station } = play.sim;
    this.told = state;
    announce(`${station.level.name}. ${outcomeOf(rules, state, state)}`);
  }

  /** On every frame. */
  tell(): void {
    const { glide, sim } = this.play;
    announceOnceSettled(glide.moving ? '' : this.preview());
    if (glide.moving || sim.state === this.told) return;
    const outcome = this.catchUp();
    // A win has its dialog, and a loss its alert.
    if (!isOver(sim.state)) announce(outcome);
  }

  undone(): void {
    announce(`Undone. ${this.catchUp()}`);
  }

  /** What has changed since it last spoke. */
  private catchUp(): string {
    const { legs, planner, rules, state } = this.play.sim;
    const outcome = outcomeOf(rules, this.told, state);
    const leg = legs.at(-1);
    this.told = state;
    return `${outcome} ${sentences(leg && warningFor(planner, leg))}`.trim();
  }

  private preview(): string {
    const { aim, previews, sim } = this.play;
    const { plan, words } = previews.current ?? {};
    const move = aim.underCursor ?? plan?.move;
    // The last outcome has said where the astronaut is.
    if (move === undefined || (move === sim.state.cell && (move !== plan?.move || !words?.text)))
      return '';
    const sight = move !== 'wait' && describeCell(sim.rules, sim.state, move);
    // Over a wall, the route on show is a hint's or the Nav console's.
    if (move !== plan?.move) return sentences(sight);
    return sentences(sight, words?.text, words?.note, words?.warning);
  }
}
