import type { Simulation } from '../../sim/simulation.ts';
import type { Move } from '../../sim/state.ts';
import type { Hud } from '../../ui/hud/hud.ts';
import { inBackground } from '../background.ts';
import { adviceOf } from './phrases.ts';

/** Asks the solver what to do next. Its answer holds until anything changes. */
export class Hints {
  /** The move that it advises. */
  move: Move | undefined;
  onPlace?: (cell: number) => void;
  private asking: AbortController | undefined;

  constructor(
    private readonly sim: Simulation,
    private readonly hud: Hud,
  ) {}

  async ask(tell: 'anything' | 'only a dead end'): Promise<void> {
    this.drop();
    const { hud, sim } = this;
    const { signal } = (this.asking = new AbortController());
    const states = [sim.opening, ...sim.legs.map(({ to }) => to)];
    if (tell === 'anything') hud.advise('Working out a hint…');
    try {
      const hint = await inBackground(
        'hint',
        { level: sim.station.level, edits: sim.edits, states },
        signal,
      );
      if (tell !== 'anything' && hint.advice === 'move') return;
      hud.advise(adviceOf(sim.rules, sim.state, hint));
      if (hint.advice !== 'move') return;
      this.move = hint.move;
      if (hint.move !== 'wait') this.onPlace?.(hint.move);
    } catch {
      if (signal.aborted || tell !== 'anything') return;
      this.drop();
      hud.warn('The hint could not be worked out. Try again.');
    }
  }

  drop(): void {
    this.asking?.abort();
    this.asking = this.move = undefined;
    this.hud.advise('');
  }
}
