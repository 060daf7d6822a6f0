import type { Game } from './game.ts';

/** Runs in the page, on its faked timers. A hidden page has timers and clocks, but no frames. */
function takeOverFrames() {
  let waiting = new Map<number, FrameRequestCallback>();
  let lastId = 0;
  let isHidden = false;
  const display = {
    hertz: 30,
    /** The game's snapshot after each frame. */
    snapshots: [] as unknown[],
    hide(hidden: boolean) {
      isHidden = hidden;
      dispatchEvent(new Event(hidden ? 'blur' : 'focus'));
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    },
  };
  const refresh = () => {
    const now = performance.now();
    const frame = Math.floor((now * display.hertz) / 1000 + 1e-6) + 1;
    setTimeout(refresh, Math.ceil((frame * 1000) / display.hertz - now));
    if (isHidden) return;
    const due = waiting;
    waiting = new Map();
    for (const callback of due.values()) callback(now);
    if ('lostAstronaut' in window) display.snapshots.push(lostAstronaut.snapshot());
  };
  Object.assign(window, {
    display,
    requestAnimationFrame: (callback: FrameRequestCallback) => (
      waiting.set(++lastId, callback),
      lastId
    ),
    cancelAnimationFrame: (id: number) => waiting.delete(id),
  });
  Object.defineProperties(document, {
    hidden: { get: () => isHidden },
    visibilityState: { get: () => (isHidden ? 'hidden' : 'visible') },
  });
  refresh();
}

/** A screen of any refresh rate, on which time passes only when the test says, whatever the load. */
export class Display {
  private constructor(private readonly game: Game) {}

  static async attach(game: Game) {
    await game.page.clock.install({ time: 0 });
    await game.page.clock.pauseAt(3_600_000);
    await game.page.addInitScript(takeOverFrames);
    return new Display(game);
  }

  async open(query: string, hertz = 30) {
    const { page, url } = this.game;
    await page.goto(url + query);
    await this.runUntil(() => page.evaluate(() => 'lostAstronaut' in window));
    await this.run(1000);
    await page.evaluate(`display.hertz = ${hertz}`);
    await this.run(100);
  }

  /** Lets so many ms pass, and gives a snapshot of each frame in them. */
  async run(ms: number): Promise<any[]> {
    await this.game.page.clock.runFor(ms);
    return this.game.page.evaluate('display.snapshots.splice(0)');
  }

  async runUntil(isDone: () => Promise<boolean>, step = 100) {
    const snapshots = [];
    while (!(await isDone())) snapshots.push(...(await this.run(step)));
    return snapshots;
  }

  runToRest() {
    return this.runUntil(async () => !(await this.game.snapshot()).moving);
  }

  /** A second at a time, so that a worker can answer the pings of each. */
  async hideFor(seconds: number) {
    await this.game.page.evaluate('display.hide(true)');
    for (let left = seconds; left > 0; left--) await this.run(1000);
    await this.game.page.evaluate('display.hide(false)');
  }
}
