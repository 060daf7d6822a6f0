/** For this long after an input or a movement, a frame is run on every refresh of the screen. */
const AWAKE_MS = 3000;
/** After that, the wait between frames: while idle motion goes on, and while it is still or behind a menu. */
const IDLE_WAIT_MS = 95;
const STILL_WAIT_MS = 250;
/** A longer gap between frames, as in a hidden tab, was a pause, and counts as one frame. */
const PAUSE_MS = 500;
const ONE_FRAME_MS = 1000 / 60;

/** Anything that the player does to the page, which must be answered on the next refresh. */
const INPUT_EVENTS = [
  'pointerdown',
  'pointermove',
  'pointerup',
  'pointerout',
  'wheel',
  'keydown',
  'click',
  'input',
  'focusin',
];

/** Runs frames: at the screen's rate while something is happening, and less often at rest. */
export class FrameLoop {
  private lastTime = 0;
  private awakeUntil = 0;
  /** The timer that is waiting for the next frame at rest. */
  private timer = 0;
  private request = 0;
  private isResting = false;

  /** `step` is given the time and the ms since the last frame, and says if the picture changed. */
  constructor(private readonly step: (time: number, elapsed: number) => boolean) {
    for (const type of INPUT_EVENTS)
      addEventListener(type, () => this.wake(), { capture: true, passive: true });
  }

  /** Starts the loop, or starts it again after a step has thrown. */
  start(): void {
    this.wake();
    this.requestFrame();
  }

  /** Runs at the screen's rate from its next refresh, and for a few seconds. */
  wake(): void {
    const now = performance.now();
    this.awakeUntil = now + AWAKE_MS;
    if (!this.isResting) return;
    this.isResting = false;
    // Whatever begins now must not be advanced by the time that was spent waiting.
    this.lastTime = Math.max(this.lastTime, now - ONE_FRAME_MS);
    this.requestFrame();
  }

  private requestFrame(): void {
    clearTimeout(this.timer);
    cancelAnimationFrame(this.request);
    this.request = requestAnimationFrame((time) => this.frame(time));
  }

  private frame(time: number): void {
    const gap = Math.max(0, time - this.lastTime);
    this.lastTime = time;
    this.isResting = false;
    const hasChanged = this.step(time, gap > PAUSE_MS ? ONE_FRAME_MS : gap);
    if (time < this.awakeUntil) return this.requestFrame();
    this.isResting = true;
    const wait =
      hasChanged && !document.querySelector('dialog:modal') ? IDLE_WAIT_MS : STILL_WAIT_MS;
    this.timer = window.setTimeout(() => this.requestFrame(), wait);
  }
}
