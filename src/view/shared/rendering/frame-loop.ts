/** For this long after an input or a movement, a frame is run on every refresh of the screen. */
const AWAKE_MS = 3000;
/** After that, the wait between frames: while idle motion goes on, in view or behind a menu, and while all is still. */
const WAIT_MS = { idle: 95, behindMenu: 250, still: 1000 };
/** A frame that is later than this, as in a hidden tab, follows a pause, which counts as one frame. */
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
  /** How long the loop chose to wait for the next frame; 0 while it is awake. */
  private wait = 0;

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
    if (this.wait === 0) return;
    this.wait = 0;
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
    const wasPaused = gap > this.wait + PAUSE_MS;
    this.wait = 0;
    const hasChanged = this.step(time, wasPaused ? ONE_FRAME_MS : gap);
    if (time < this.awakeUntil) return this.requestFrame();
    if (!hasChanged) this.wait = WAIT_MS.still;
    else this.wait = document.querySelector('dialog:modal') ? WAIT_MS.behindMenu : WAIT_MS.idle;
    this.timer = window.setTimeout(() => this.requestFrame(), this.wait);
  }
}
