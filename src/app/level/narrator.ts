import { isOver, type State } from '../../sim/state.ts';
import { announce, announceOnceSettled, sentences } from '../../ui/access/announcer.ts';
import { describeCell, outcomeOf } from './narration.ts';
import type { Play } from './play.ts';

/** Tells a screen reader what the picture shows: each preview, and how each move turns out. */
export class Narrator {
  private told: State;
  private movesTold: number;

  constructor(private readonly play: Play) {
    this.told = play.sim.state;
    this.movesTold = play.sim.legs.length;
  }

  /** On every frame. */
  tell(): void {
    const { glide, sim } = this.play;
    const { told } = this;
    const { rules, state } = sim;
    announceOnceSettled(glide.moving ? '' : this.preview());
    if (glide.moving || state === told) return;
    const isUndo = sim.legs.length < this.movesTold;
    this.told = state;
    this.movesTold = sim.legs.length;
    // A win has its dialog, and a loss its alert.
    if (isOver(state)) return;
    announce(`${isUndo ? 'Undone. ' : ''}${outcomeOf(rules, told, state)}`);
  }

  private preview(): string {
    const { aim, previews, sim, stage, station } = this.play;
    const { cursor } = stage.pointer;
    const { plan, words } = previews.current ?? {};
    const cell = plan?.move ?? (cursor && station.cellAt(cursor.x, cursor.y));
    // The cursor rests where it last clicked, and the outcome has said where that is.
    if (cell === undefined || (!plan && cell === aim.spent)) return '';
    const sight = cell !== 'wait' && describeCell(sim.rules, sim.state, cell);
    return sentences(sight, words?.text, words?.note, words?.warning);
  }
}
