import { element, setText } from '../../../ui/dom.ts';
import type { LabSetup } from '../lab-setup.ts';
import { action, place, row, type PaneContainer } from './widgets.ts';

/** A search plays through in about this many seconds, but never slower than a step a second. */
const PLAYBACK_SECONDS = 12;

/** Play, pause, step and scrub. */
export class PlaybackControls {
  private readonly play = action('Play', () => this.toggle());
  // Tweakpane's slider has no role or name for a screen reader, and a fixed range.
  private readonly scrubber = element('input', { type: 'range', ariaLabel: 'Step of the search' });
  private total = 0;
  /** Where playback has got to, between steps. Undefined while paused. */
  private clock: number | undefined;

  constructor(
    container: PaneContainer,
    private readonly setup: LabSetup,
  ) {
    this.scrubber.oninput = (): void => this.seek(this.scrubber.valueAsNumber);
    const buttons = row(
      action('Rewind', () => this.seek(0)),
      action('Back', () => this.seek(this.step - 1)),
      this.play,
      action('Step', () => this.seek(this.step + 1)),
      action('End', () => this.seek(this.total)),
    );
    place(container, buttons, this.scrubber);
  }

  get step(): number {
    return Math.min(this.setup.step ?? Infinity, this.total);
  }

  update(total: number, seconds: number): void {
    this.total = total;
    if (this.clock !== undefined) {
      this.clock += seconds * Math.max(1, total / PLAYBACK_SECONDS);
      if (this.clock < total) this.setup.step = Math.floor(this.clock);
      else this.seek(total);
    }
    setText(this.play, this.clock === undefined ? 'Play' : 'Pause');
    if (this.scrubber.max !== String(total)) this.scrubber.max = String(total);
    if (this.scrubber.valueAsNumber !== this.step) this.scrubber.valueAsNumber = this.step;
  }

  private toggle(): void {
    if (this.clock !== undefined) this.clock = undefined;
    else this.clock = this.step < this.total ? this.step : 0;
  }

  /**
   * Pauses at a step. The last step is stored as undefined, so playback stays at the end when the
   * query changes.
   */
  private seek(step: number): void {
    this.clock = undefined;
    this.setup.step = step < this.total ? Math.max(0, step) : undefined;
  }
}
