import type { CDPSession, Page } from '@playwright/test';
import { readPageState, type PageState } from './page-queries.ts';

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

export const DESKTOP: Screen = { width: 800, height: 450, ratio: 1, touch: false };

/** Sends input to a page, and records the actions taken and the errors seen. */
export class PageDriver {
  readonly faults: string[] = [];
  readonly actionLog: string[] = [];
  /** How often each control has been pressed, by name. */
  readonly pressed = new Map<string, number>();
  screen = DESKTOP;
  state!: PageState;
  private readonly actionCounts = new Map<string, number>();
  private readonly placeCounts = new Map<string, number>();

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
    await this.resize(DESKTOP);
    await page.goto(url);
    page.on('load', () => faults.push('The page was loaded again, which would hide a leak.'));
    await this.until('window.lostAstronaut');
    await this.refreshState();
  }

  async refreshState() {
    this.state = await this.page.evaluate(readPageState);
    if (this.state.crash) this.faults.push(`The error dialog is up: ${this.state.crash}`);
  }

  /** Waits for an expression to hold in the page. */
  async until(expression: string) {
    await this.page.waitForFunction(`Boolean(${expression})`);
  }

  logAction(action: string, detail: unknown) {
    const { place } = this.state;
    count(this.actionCounts, action);
    count(this.placeCounts, place);
    this.actionLog.push(`  ${place}: ${action} ${JSON.stringify(detail)}`);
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
  async clickOrTap(point: Point) {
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
      `Actions: ${listed(this.actionCounts)}`,
      `Made in: ${listed(this.placeCounts)}`,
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
