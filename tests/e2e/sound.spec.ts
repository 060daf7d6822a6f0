import { expect, type Page } from '@playwright/test';
import { serveCorridors, SMALL } from './support/corridor-level.ts';
import { Game, test } from './support/game.ts';

declare const taps: { context: AudioContext; analyser: AnalyserNode }[];

/** Puts an analyser beside the speakers of every audio context that the page opens. */
function tapAudio() {
  const opened: typeof taps = [];
  const { connect } = AudioNode.prototype as any;
  Object.assign(window, {
    taps: opened,
    AudioContext: class extends AudioContext {
      constructor(options?: AudioContextOptions) {
        super(options);
        opened.push({ context: this, analyser: new AnalyserNode(this, { fftSize: 16384 }) });
      }
    },
  });
  AudioNode.prototype.connect = function (this: AudioNode, ...to: unknown[]) {
    const tap = opened.find(({ context }) => context.destination === to[0]);
    if (tap) connect.call(this, tap.analyser);
    return connect.apply(this, to);
  };
}

const states = (page: Page) => page.evaluate(() => taps.map(({ context }) => context.state));

/** The highest sample of the last 0.7 seconds. */
const peak = (page: Page) =>
  page.evaluate(() => {
    const samples = new Float32Array(16384);
    taps[0].analyser.getFloatTimeDomainData(samples);
    return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  });

const poll = <Value>(read: () => Promise<Value>) => expect.poll(read, { intervals: [50] });
const expectSound = (page: Page) => poll(() => peak(page)).toBeGreaterThan(0.005);
const expectSilence = (page: Page) => poll(() => peak(page)).toBeLessThan(1e-5);

test.use(SMALL);
test.beforeEach(async ({ page }) => {
  await serveCorridors(page);
  await page.context().addInitScript(tapAudio);
});

test('sound starts on the first input, and stops in a hidden tab', async ({ game, page }) => {
  await game.open();
  await game.hover(3, 2);
  expect(await states(page)).toEqual([]);
  await game.click(3, 2);
  await expectSound(page);

  // A headless page is never really hidden.
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await setHidden(true);
  await poll(() => states(page)).toEqual(['suspended']);
  await setHidden(false);
  await poll(() => states(page)).toEqual(['running']);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a tap starts sound @slow', async ({ game, page }) => {
    await game.open();
    const { x, y } = await game.pointAt(3, 2);
    await page.touchscreen.tap(x, y);
    await expectSound(page);
  });
});

test('mute lasts, and reaches another tab @slow', async ({ game, page, context }) => {
  const mute = page.getByRole('button', { name: 'Mute' });
  await game.open();
  await game.click(3, 2);
  await expectSound(page);
  await page.keyboard.press('m');
  await expect(mute).toHaveAttribute('aria-pressed', 'true');
  await poll(() => states(page)).toEqual(['suspended']);

  await game.open();
  await game.click(4, 2);
  await game.expectRestingOn(4, 2);
  expect(await states(page)).toEqual([]);

  const other = new Game(await context.newPage(), game.url);
  await other.open();
  await other.press('Mute');
  await other.page.close();
  await expect(mute).toHaveAttribute('aria-pressed', 'false');
  await poll(() => states(page)).toEqual(['running']);
  await expectSound(page);
});

test('music and effects have their own volumes, which last @slow', async ({ game, page }) => {
  const slider = (name: string) => page.getByRole('slider', { name });
  await game.open();
  await game.press('Settings');
  await slider('Music').fill('0');
  await game.press('Close');
  await expectSilence(page);
  // A cue is short, and may be over before a busy machine listens.
  await expect(async () => {
    await page.keyboard.press('Space');
    await page.waitForTimeout(200);
    expect(await peak(page)).toBeGreaterThan(0.005);
  }).toPass({ timeout: 10_000 });

  await game.open();
  await game.press('Settings');
  await expect(slider('Music')).toHaveValue('0');
  await slider('Effects').fill('0');
  await poll(() => states(page)).toEqual(['suspended']);
  // So quiet that any cue would stand out above it.
  await slider('Music').fill('5');
  await game.press('Close');
  await poll(() => peak(page)).toBeLessThan(0.001);
  await game.click(5, 2);
  await game.rest();
  expect(await peak(page)).toBeLessThan(0.001);
  await game.press('Settings');
  await slider('Music').fill('100');
  await expectSound(page);
});
