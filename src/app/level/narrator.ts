import { isOver, type State } from '../../sim/state.ts';
import { announce, announceOnceSettled, sentences } from '../../ui/access/announcer.ts';
import { describeCell, outcomeOf } from './narration.ts';
import type { Play } from './play.ts';

/** Tells a screen reader what the picture shows: each preview, and how each move turns out. */
export class Narrator {
  private told: State;

  constructor(private readonly play: Play) {
    this.told = play.sim.state;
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
    const { rules, state } = this.play.sim;
    const outcome = outcomeOf(rules, this.told, state);
    this.told = state;
    return outcome;
  }

  private preview(): string {
    const { aim, previews, sim } = this.play;
    const { plan, words } = previews.current ?? {};
    const move = aim.underCursor ?? plan?.move;
    // The cursor rests where it last clicked, and the outcome has said where that is.
    if (move === undefined || (move !== plan?.move && move === aim.spent)) return '';
    const sight = move !== 'wait' && describeCell(sim.rules, sim.state, move);
    // Over a wall, the route on show is a hint's or the Nav console's.
    if (move !== plan?.move) return sentences(sight);
    return sentences(sight, words?.text, words?.note, words?.warning);
  }
}
