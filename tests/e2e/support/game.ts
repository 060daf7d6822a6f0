import { test as base, expect, type BrowserContext, type Page } from '@playwright/test';
import { serveBuild } from './server.ts';

declare global {
  const lostAstronaut: any;
}

/** Plays through the real mouse, and reads only the public probe. */
export class Game {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  async open(query = '') {
    await this.page.goto(this.url + query);
    await this.page.waitForFunction(() => 'lostAstronaut' in window);
    await this.frames(2);
  }

  async frames(count: number) {
    await this.page.evaluate(async (left) => {
      while (left-- > 0) await new Promise(requestAnimationFrame);
    }, count);
  }

  pointAt(x: number, y: number, deck?: number): Promise<{ x: number; y: number }> {
    return this.page.evaluate((tile) => lostAstronaut.tileToScreen(...tile), [x, y, deck]);
  }

  costAt(x: number, y: number): Promise<number> {
    return this.page.evaluate(([x, y]) => lostAstronaut.costAt(x, y), [x, y]);
  }

  snapshot() {
    return this.page.evaluate(() => lostAstronaut.snapshot());
  }

  async hover(x: number, y: number, deck?: number) {
    const point = await this.pointAt(x, y, deck);
    await this.page.mouse.move(point.x, point.y);
    await this.frames(2);
  }

  async click(x: number, y: number, deck?: number) {
    const point = await this.pointAt(x, y, deck);
    await this.page.mouse.click(point.x, point.y);
  }

  async drag(from: [number, number], to: [number, number]) {
    const end = await this.pointAt(...to);
    await this.hover(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
    await this.page.mouse.up();
  }

  press(name: string) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  async rest() {
    await this.page.waitForFunction(() => !lostAstronaut.snapshot().moving);
  }

  async expectRestingOn(x: number, y: number) {
    await this.rest();
    const { astronaut } = await this.snapshot();
    expect(astronaut).toMatchObject({ x: expect.closeTo(x + 0.5), y: expect.closeTo(y + 0.5) });
  }
}

/** A list that gains each request to another host and, unless they are expected, each error. */
export function watchForFaults(context: BrowserContext, url: string, causesErrors = false) {
  const errors: string[] = [];
  if (!causesErrors) {
    context.on(
      'console',
      (message) =>
        message.type() === 'error' && errors.push(`${message.text()} at ${message.location().url}`),
    );
    context.on('weberror', (event) => errors.push(String(event.error().stack)));
  }
  context.on('request', (request) => {
    const target = request.url();
    if (/^(http|ws)/.test(target) && !target.startsWith(url)) errors.push(`Requested ${target}`);
  });
  return errors;
}

/**
 * Every test fails on a request to another host, in any tab. Unless it sets `causesErrors`, it also fails
 * on a console error or an uncaught exception.
 */
export const test = base.extend<{ game: Game; causesErrors: boolean }>({
  causesErrors: [false, { option: true }],
  game: async ({ page, context, causesErrors }, use) => {
    const server = await serveBuild();
    const errors = watchForFaults(context, server.url, causesErrors);
    await use(new Game(page, server.url));
    expect(errors).toEqual([]);
    await page.close();
    server.close();
  },
});
