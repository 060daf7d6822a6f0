import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { expectLevel, serveCorridors, SMALL } from './support/corridor-level.ts';
import { test, type Game } from './support/game.ts';

const read = (path: string | URL) => JSON.parse(readFileSync(path, 'utf8'));
const FIXTURE = read(new URL('../fixtures/error-v1.json', import.meta.url));

test.use({ ...SMALL, causesErrors: true });
test.beforeEach(({ page }) => serveCorridors(page));

/** Makes the next few calls of `drawImage` throw, which they do inside a frame. */
function breakDrawing(times: number) {
  const pen = CanvasRenderingContext2D.prototype;
  const drawImage = Reflect.get(pen, 'drawImage');
  pen.drawImage = function (...args: unknown[]) {
    if (times-- > 0) throw new TypeError('<b>No ink');
    Reflect.apply(drawImage, this, args);
  };
}

async function reportFrom({ page }: Game) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download report' }).click();
  return read(await (await download).path());
}

const buttonsOf = (page: Page) => page.getByRole('dialog').getByRole('button');

test('a throw in a frame gives a report, and play carries on @slow', async ({ game, page }) => {
  await game.open('?level=moth');
  await game.click(3, 2);
  await game.expectRestingOn(3, 2);
  await page.evaluate(breakDrawing, 1);
  // Nothing is drawn until something changes.
  await page.mouse.wheel(0, -100);
  await expect(page.getByRole('dialog')).toContainText(/progress is saved.*<b>No ink/);

  const report = await reportFrom(game);
  expect(report).toEqual({
    ...FIXTURE,
    game: read('package.json').version,
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    address: page.url(),
    browser: { ...FIXTURE.browser, userAgent: expect.stringContaining('Chrome') },
    error: { ...FIXTURE.error, stack: expect.stringContaining('drawImage') },
    snapshot: await game.snapshot(),
  });
  expect(report.snapshot).toMatchObject(FIXTURE.snapshot);

  await game.press('Carry on');
  await game.click(5, 2);
  await game.expectRestingOn(5, 2);
});

test('a throw in every frame gives one dialog, which stays @slow', async ({ game, page }) => {
  await game.open('?level=moth');
  await page.evaluate(breakDrawing, Infinity);
  // Nothing is drawn until something changes.
  await game.hover(3, 2);
  await game.press('Carry on');
  await expect(page.getByRole('dialog')).toContainText('The game has stopped');
  await page.keyboard.press('Escape');
  await expect(buttonsOf(page)).toHaveText(['Reload', 'Download report', 'Go to Thaw']);
  await game.press('Go to Thaw');
  await expectLevel(page, 'thaw');
});

test('a saved run that breaks its level on every load can be dropped @slow', async ({
  game,
  page,
}) => {
  await game.open('?level=moth');
  await game.click(3, 2);
  await game.rest();
  await page.addInitScript(() => {
    if (!localStorage.getItem('lost-astronaut/run/moth')) return;
    const replaceChildren = Reflect.get(Element.prototype, 'replaceChildren');
    Element.prototype.replaceChildren = function (...children) {
      if (this.id === 'actions') throw new Error('No buttons');
      replaceChildren.apply(this, children);
    };
  });
  await page.reload();
  await expect(buttonsOf(page)).toHaveText(['Reload', 'Download report', 'Start this level over']);
  expect(await reportFrom(game)).toMatchObject({ snapshot: null, moves: FIXTURE.moves });
  await game.press('Start this level over');
  await expectLevel(page, 'moth');
  await game.expectRestingOn(1, 2);
});

test('noise is ignored, but not a worker’s throw, a rejection or a lost canvas @slow', async ({
  game,
  page,
  context,
}) => {
  await game.open('?level=moth');
  await page.evaluate(() => {
    const message = 'ResizeObserver loop completed with undelivered notifications.';
    dispatchEvent(new ErrorEvent('error', { message }));
    dispatchEvent(new ErrorEvent('error', { message: 'x', filename: 'moz-extension://a/b.js' }));
    reportError(AbortSignal.abort().reason);
  });
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await context.route('**/solve-and-generate-worker*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("No solver")' }),
  );
  await game.press('Hint');
  await expect(page.getByRole('dialog')).toContainText('No solver');
  expect((await reportFrom(game)).error.stack).toContain('solve-and-generate-worker');

  await game.open();
  await page.addScriptTag({ content: 'Promise.reject("No promise")' });
  await expect(page.getByRole('dialog')).toContainText('No promise');

  await game.open();
  await page.locator('#stage').dispatchEvent('contextlost');
  await expect(buttonsOf(page)).toHaveText(['Reload', 'Download report']);
});

test('an error before the game is up shows on the loading screen @slow', async ({ game, page }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => {
      throw new Error('No canvas');
    };
  });
  await page.goto(game.url);
  await expect(page.getByRole('alert').first()).toContainText(/could not start\s*No canvas/);
  expect(await reportFrom(game)).toMatchObject({ error: { message: 'No canvas' }, moves: [] });
});
