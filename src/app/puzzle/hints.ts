import type { Simulation } from '../../sim/puzzle/simulation.ts';
import type { Hint } from '../../sim/puzzle/solver/hint.ts';
import type { Move } from '../../sim/puzzle/state.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { runInWorker } from '../worker-job.ts';
import { hintText } from './messages.ts';

/** What the player presses to follow a hint: a tile, or a button. */
export type HintedControl = Move | 'undo';

/** Asks the solver what to do next. Its answer holds until anything changes. */
export class Hints {
  shown: Hint | undefined;
  /** Whether the level's own hint, which tells its idea, has been shown in this run. */
  private hasToldIdea = false;
  private request: AbortController | undefined;
  /** Whether the player asked for the latest hint. */
  private wasAsked = false;

  /**
   * `pointAt` gets undefined when a hint is cleared. A warning that nobody asked for must not take the
   * focus: it comes at any moment, and would turn the player's next Space from a wait into an undo.
   */
  constructor(
    private readonly sim: Simulation,
    private readonly hud: Hud,
    private readonly pointAt: (control: HintedControl | undefined, takesFocus: boolean) => void,
  ) {}

  /** The move that it advises. */
  get move(): Move | undefined {
    return this.shown?.advice === 'move' ? this.shown.move : undefined;
  }

  async ask(showFor: 'anything' | 'only a dead end'): Promise<void> {
    // Asking again before the answer has come skips to the next move, as asking again afterwards does.
    if (this.request && !this.shown && this.wasAsked) this.hasToldIdea = true;
    this.drop();
    this.wasAsked = showFor === 'anything';
    const { hud, sim } = this;
    const idea = showFor === 'anything' && !this.hasToldIdea && sim.station.level.hint;
    // Once moves have been made, it may be too late to use the idea, and only the solver can tell.
    if (idea && sim.legs.length === 0) return this.tellIdea(idea);
    const { signal } = (this.request = new AbortController());
    const states = [sim.opening, ...sim.legs.map(({ to }) => to)];
    if (showFor === 'anything') hud.showHint('Working out a hint…');
    try {
      const hint = await runInWorker(
        'hint',
        { level: sim.station.level, edits: sim.edits, states },
        signal,
      );
      if (idea && hint.advice !== 'undo') this.tellIdea(idea);
      else if (showFor === 'anything' || hint.advice !== 'move') this.show(hint);
    } catch {
      if (signal.aborted || showFor !== 'anything') return;
      this.drop();
      hud.warn('The hint could not be worked out. Try again.');
    }
  }

  /** Counts down a hint to undo several moves. `before` is the hint that the undo cleared. */
  afterUndo(before: Hint | undefined, wasLost: boolean): void {
    if (before?.advice === 'undo') {
      if (before.moves > 1) this.show({ ...before, moves: before.moves - 1 });
      else this.hud.showHint('There is a win from here. Hint shows its next move.');
    }
    // The mistake is often earlier than the losing move, so warn if there is still no win.
    else if (wasLost) void this.ask('only a dead end');
  }

  drop(): void {
    this.request?.abort();
    if (this.shown) this.pointAt(undefined, false);
    this.request = this.shown = undefined;
    this.hud.showHint('');
  }

  private tellIdea(idea: string): void {
    this.hasToldIdea = true;
    this.hud.showHint(`Hint: ${idea} Ask again for the next move.`);
  }

  private show(hint: Hint): void {
    const { rules, state } = this.sim;
    const device = matchMedia('(hover: hover)').matches ? 'mouse' : 'touch';
    this.shown = hint;
    this.hud.showHint(hintText(rules, state, hint, device));
    if (hint.advice !== 'none')
      this.pointAt(hint.advice === 'undo' ? 'undo' : hint.move, this.wasAsked);
  }
}
