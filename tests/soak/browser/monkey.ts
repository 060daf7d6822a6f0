import type { CDPSession, Page } from '@playwright/test';
import { lookAround, type Sight } from './sight.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Screen {
  width: number;
  height: number;
  ratio: number;
  touch: boolean;
}

export const DESK: Screen = { width: 800, height: 450, ratio: 1, touch: false };

/** The hands and eyes on a page, and the record of what they have done and seen. */
export class Monkey {
  readonly faults: string[] = [];
  readonly diary: string[] = [];
  /** How often each control has been pressed, by name. */
  readonly pressed = new Map<string, number>();
  screen = DESK;
  sight!: Sight;
  private readonly deeds = new Map<string, number>();
  private readonly places = new Map<string, number>();

  constructor(
    readonly page: Page,
    readonly devtools: CDPSession,
  ) {}

  async open(url: string) {
    const { page, faults } = this;
    page.setDefaultTimeout(60_000);
    page.on(
      'console',
      (message) => message.type() === 'error' && faults.push(`Console error: ${message.text()}`),
    );
    page.on('pageerror', (error) => faults.push(`Uncaught ${error.stack ?? error.message}`));
    page.on('request', (request) => {
      const asked = request.url();
      if (/^(http|ws)/.test(asked) && !asked.startsWith(url)) faults.push(`Requested ${asked}`);
    });
    await this.devtools.send('Page.enable');
    await this.devtools.send('Page.setInterceptFileChooserDialog', { enabled: true });
    // The browser's own menu keeps hold of the text that it was last opened on, and so of its scene.
    await page.addInitScript(() =>
      addEventListener('contextmenu', (event) => event.preventDefault()),
    );
    await this.resize(DESK);
    await page.goto(url);
    page.on('load', () => faults.push('The page was loaded again, which would hide a leak.'));
    await this.until('window.lostAstronaut');
    await this.look();
  }

  async look() {
    this.sight = await this.page.evaluate(lookAround);
    if (this.sight.crash) this.faults.push(`The error dialog is up: ${this.sight.crash}`);
  }

  /** Waits for an expression to hold in the page. */
  async until(expression: string) {
    await this.page.waitForFunction(`Boolean(${expression})`);
  }

  note(deed: string, detail: unknown) {
    const { place } = this.sight;
    count(this.deeds, deed);
    count(this.places, place);
    this.diary.push(`  ${place}: ${deed} ${JSON.stringify(detail)}`);
  }

  async resize({ width, height, ratio, touch }: Screen) {
    this.screen = { width, height, ratio, touch };
    const metrics = { width, height, deviceScaleFactor: ratio, mobile: false };
    await this.devtools.send('Emulation.setDeviceMetricsOverride', metrics);
    // A pinch on a panel zooms the whole page, and every click would miss from then on.
    await this.devtools.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
    await this.devtools.send('Emulation.setTouchEmulationEnabled', {
      enabled: touch,
      maxTouchPoints: 5,
    });
  }

  /** A click, or a tap on a touch screen. */
  async poke(point: Point) {
    if (this.screen.touch) await this.touch([[point]]);
    else await this.page.mouse.click(point.x, point.y);
  }

  /** Puts fingers down at the first set of points, and moves them through the rest. */
  async touch(steps: Point[][], end: 'touchEnd' | 'touchCancel' = 'touchEnd') {
    for (const [step, points] of steps.entries()) {
      const touchPoints = points.map((point, id) => ({ ...point, id }));
      const type = step === 0 ? 'touchStart' : 'touchMove';
      await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await this.devtools.send('Input.dispatchTouchEvent', { type: end, touchPoints: [] });
  }

  coverage(): string[] {
    return [
      `Actions: ${listed(this.deeds)}`,
      `Made in: ${listed(this.places)}`,
      `Different controls pressed: ${this.pressed.size}`,
    ];
  }
}

export function count(tally: Map<string, number>, name: string) {
  tally.set(name, (tally.get(name) ?? 0) + 1);
}

function listed(tally: Map<string, number>) {
  return [...tally]
    .sort((a, b) => b[1] - a[1])
    .map((entry) => entry.join(' '))
    .join(', ');
}
