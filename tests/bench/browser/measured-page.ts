import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { chromium, type Browser, type CDPSession, type Page } from '@playwright/test';
import { sum } from '../../conformance/statistics.ts';
import { launchOptions } from '../../e2e/support/browser.ts';

export interface Frames {
  /** From each frame to the next, in ms. */
  gaps: number[];
  /** The main thread's CPU time a frame, in ms. It holds up better than `gaps` on a busy machine. */
  cpu: number;
}

export interface Screen {
  viewport?: { width: number; height: number };
  deviceScaleFactor?: number;
  reducedMotion?: 'reduce';
}

/** One page, by default at 1280×720, in a browser of its own so that its memory is its own. */
export class MeasuredPage {
  private constructor(
    readonly browser: Browser,
    readonly page: Page,
    private readonly devtools: CDPSession,
  ) {}

  static async with<Result>(
    run: (measured: MeasuredPage) => Promise<Result>,
    screen: Screen = {},
  ): Promise<Result> {
    const browser = await chromium.launch(launchOptions);
    try {
      const page = await browser.newPage({
        viewport: { width: 1280, height: 720 },
        hasTouch: true,
        ...screen,
      });
      page.setDefaultTimeout(180_000);
      page.on('pageerror', (error) => console.error(error));
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
      return await run(new MeasuredPage(browser, page, devtools));
    } finally {
      await browser.close();
    }
  }

  async watch(seconds: number): Promise<Frames> {
    const before = await this.cpuSeconds();
    const gaps = await this.page.evaluate(async (span) => {
      const times = [await new Promise(requestAnimationFrame)];
      while (times.at(-1)! - times[0] < span) times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, i) => time - times[i]);
    }, 1000 * seconds);
    return { gaps, cpu: (1000 * ((await this.cpuSeconds()) - before)) / gaps.length };
  }

  /** The share of one core that all the browser's processes use while the page is left alone. */
  async coreShare(seconds: number): Promise<number> {
    const system = await this.browser.newBrowserCDPSession();
    const used = async () =>
      sum(
        (await system.send('SystemInfo.getProcessInfo')).processInfo.map(({ cpuTime }) => cpuTime),
      );
    const before = await used();
    await setTimeout(1000 * seconds);
    return ((await used()) - before) / seconds;
  }

  /** The resident size of the page's process, which holds its workers too. */
  async megabytes(): Promise<number> {
    if (process.platform === 'win32') return NaN;
    const system = await this.browser.newBrowserCDPSession();
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
    const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
    return Math.max(...sizes.trim().split(/\s+/).map(Number)) / 1024;
  }

  private async cpuSeconds(): Promise<number> {
    const { metrics } = await this.devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ThreadTime')!.value;
  }
}
