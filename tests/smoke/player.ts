import { writeFileSync } from 'node:fs';
import type { Tab } from './tab.ts';
import { until } from './until.ts';

declare const lostAstronaut: any;

/** Plays through the browser's real mouse, and reads only the page's words and the public probe. */
export class Player {
  constructor(
    readonly tab: Tab,
    private readonly url: string,
    private readonly screenshotFolder: string,
  ) {}

  /** Console errors, uncaught exceptions and requests to another host. */
  async errors() {
    const foreign = (await this.tab.requests()).filter(
      (asked) => /^(http|ws)/.test(asked) && !asked.startsWith(this.url),
    );
    return [...(await this.tab.errors()), ...foreign.map((asked) => `Requested ${asked}`)];
  }

  async open(query: string) {
    await this.tab.goto(this.url + query);
    await this.waitUntil('the game is up', () => 'lostAstronaut' in window);
    await this.frames(5);
  }

  /** Runs `script` in the page until its result is truthy. */
  waitUntil(awaited: string, script: (...args: any[]) => unknown, ...args: unknown[]) {
    return until(awaited, () => this.tab.evaluate(script, ...args));
  }

  frames(count: number) {
    return this.tab.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  snapshot() {
    return this.tab.evaluate(() => lostAstronaut.snapshot());
  }

  async hover(x: number, y: number) {
    const point = await this.tab.evaluate((x, y) => lostAstronaut.tileToScreen(x, y), x, y);
    await this.tab.moveMouse(point.x, point.y);
    await this.frames(2);
    return point;
  }

  async click(x: number, y: number) {
    const point = await this.hover(x, y);
    await this.tab.click(point.x, point.y);
    await this.frames(2);
  }

  /** Clicks the topmost button whose label or first words are `name`. */
  async press(name: string) {
    const find = () =>
      this.waitUntil(
        `there is a button "${name}"`,
        (name) => {
          const top = [...document.querySelectorAll(':modal')].at(-1) ?? document;
          const found = [...top.querySelectorAll('button')].findLast(
            (button) =>
              button.checkVisibility() &&
              (button.ariaLabel ?? button.innerText).trim().toLowerCase().startsWith(name),
          );
          found?.scrollIntoView({ block: 'nearest' });
          const box = found?.getBoundingClientRect();
          return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
        },
        name.toLowerCase(),
      );
    await find();
    await this.settle();
    const { x, y } = await find();
    await this.tab.click(x, y);
  }

  async rest() {
    await this.waitUntil('the astronaut rests', () => !lostAstronaut.snapshot().moving);
  }

  async expectText(selector: string, text: RegExp) {
    await this.waitUntil(
      `${selector} shows ${text}`,
      (selector, source) =>
        [...document.querySelectorAll(selector)].some(
          (element) =>
            element.checkVisibility() && new RegExp(source, 'i').test(element.textContent),
        ),
      selector,
      text.source,
    );
  }

  async saveScreenshot(name: string) {
    await this.frames(20);
    await this.settle();
    writeFileSync(`${this.screenshotFolder}/${name}.png`, await this.tab.screenshot());
  }

  private async settle() {
    await this.waitUntil('nothing is sliding or fading in', () =>
      document
        .getAnimations()
        .every(
          ({ playState, effect }) =>
            playState !== 'running' || effect?.getComputedTiming().endTime === Infinity,
        ),
    );
  }
}
