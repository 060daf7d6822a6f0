import type { ElementHandle, Page } from 'puppeteer-core';

declare const lostAstronaut: any;

/** Plays through Puppeteer's real mouse, and reads only the page's words and the public probe. */
export class Player {
  /** Console errors, uncaught exceptions and requests to another host. */
  readonly faults: string[] = [];

  constructor(
    readonly page: Page,
    private readonly url: string,
    private readonly album: string,
  ) {
    page.setDefaultTimeout(60_000);
    page.on('console', (message) => message.type() === 'error' && this.faults.push(message.text()));
    page.on('pageerror', (error) => this.faults.push(String(error)));
    page.on('request', (request) => {
      const asked = request.url();
      if (/^(http|ws)/.test(asked) && !asked.startsWith(url))
        this.faults.push(`Requested ${asked}`);
    });
  }

  async open(query: string) {
    await this.page.goto(this.url + query);
    await this.page.waitForFunction(() => 'lostAstronaut' in window);
    await this.frames(5);
  }

  frames(count: number) {
    return this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  snapshot() {
    return this.page.evaluate(() => lostAstronaut.snapshot());
  }

  async hover(x: number, y: number) {
    const point = await this.page.evaluate((x, y) => lostAstronaut.tileToScreen(x, y), x, y);
    await this.page.mouse.move(point.x, point.y);
    await this.frames(2);
  }

  async click(x: number, y: number) {
    await this.hover(x, y);
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  /** Clicks the topmost button whose label or first words are `name`. */
  async press(name: string) {
    const found = await this.page.waitForFunction(
      (name) =>
        [
          ...([...document.querySelectorAll(':modal')].at(-1) ?? document).querySelectorAll(
            'button',
          ),
        ].findLast(
          (button) =>
            button.checkVisibility() &&
            (button.ariaLabel ?? button.innerText).toLowerCase().startsWith(name),
        ),
      {},
      name.toLowerCase(),
    );
    await this.settle();
    await (found as ElementHandle).click();
  }

  async rest() {
    await this.page.waitForFunction(() => !lostAstronaut.snapshot().moving);
  }

  async expectText(selector: string, text: RegExp) {
    await this.page
      .waitForFunction(
        (selector, source) =>
          [...document.querySelectorAll(selector)].some(
            (element) =>
              element.checkVisibility() && new RegExp(source, 'i').test(element.textContent),
          ),
        {},
        selector,
        text.source,
      )
      .catch((cause) => Promise.reject(new Error(`${selector} never showed ${text}`, { cause })));
  }

  async photograph(name: string) {
    await this.frames(20);
    await this.settle();
    await this.page.screenshot({ path: `${this.album}/${name}.png` });
  }

  /** Until nothing is sliding or fading in. */
  private async settle() {
    await this.page.waitForFunction(() =>
      document
        .getAnimations()
        .every(
          ({ playState, effect }) =>
            playState !== 'running' || effect?.getComputedTiming().endTime === Infinity,
        ),
    );
  }
}
