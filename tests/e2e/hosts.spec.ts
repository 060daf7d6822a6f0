import { expect, type Page } from '@playwright/test';
import { test, type Game } from './support/game.ts';
import { LEVEL, MODES, STATION } from './support/modes.ts';

/** Opens the game in an iframe on a page that can scroll every way. */
async function embed({ page, url }: Game, query: string) {
  const body = `<body style="margin: 0; width: 3000px; height: 3000px">
    <iframe src="${url}${query}" style="margin: 120px; border: 0" width="1100" height="600"></iframe>`;
  await page.route(`${url}portal`, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${url}portal`);
  const frame = page.mainFrame().childFrames()[0];
  await frame.waitForFunction(() => 'lostAstronaut' in window);
  await expect(frame.locator('#loading')).toHaveCount(0);
  await page.evaluate(() => {
    scrollTo(100, 100);
  });
  return frame;
}

async function expectHostStill(game: Game) {
  await game.frames(10);
  expect(await game.page.evaluate(() => [scrollX, scrollY])).toEqual([100, 100]);
}

for (const [mode, query] of MODES) {
  test(`in an iframe, ${mode} keeps the keys and the wheel from the host page @slow`, async ({
    game,
    page,
  }) => {
    const frame = await embed(game, query);
    await frame.getByRole('button', { name: 'Mute' }).click();
    await page.keyboard.press('ArrowDown');
    await expect(frame.locator('#cursor')).toBeVisible();
    // The second is the repeat of a held key.
    await page.keyboard.down('Space');
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await page.keyboard.press('PageDown');
    await page.mouse.wheel(40, 200);
    await expectHostStill(game);

    await frame.getByRole('button', { name: 'Help' }).click();
    const help = frame.getByRole('dialog');
    await help.hover();
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('ArrowRight');
    await page.mouse.wheel(0, 2000);
    await expect.poll(() => help.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
    await page.keyboard.press('End');
    await expectHostStill(game);
    await help.getByRole('button', { name: 'Close' }).focus();
    await page.keyboard.press('Space');
    await expect(help).toHaveCount(0);
  });
}

/** As Chrome's translator does, swaps each text for elements that hold other words, now and on a change. */
function translatePage() {
  const observer = new MutationObserver(() => translate());
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) {
      const { data, parentElement } = text;
      if (!data.trim() || data.startsWith('«') || !parentElement!.translate) continue;
      if (parentElement!.matches('script')) continue;
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${data}»` }));
    }
  };
  translate();
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}

/** The elements whose words are written in the next 30 frames. */
function rewritten(page: Page, selector: string) {
  return page.evaluate(async (selector) => {
    const found = new Set<string>();
    const observer = new MutationObserver((changes) => {
      for (const { target } of changes)
        found.add((target instanceof Element ? target : target.parentElement)!.outerHTML);
    });
    // A translator rewrites these attributes too.
    const attributeFilter = ['title', 'aria-label', 'placeholder'];
    for (const root of document.querySelectorAll(selector))
      observer.observe(root, {
        subtree: true,
        childList: true,
        characterData: true,
        attributeFilter,
      });
    for (let frames = 0; frames < 30; frames++) await new Promise(requestAnimationFrame);
    observer.disconnect();
    return [...found];
  }, selector);
}

test('a translated level is not rewritten at rest or while hovering, and still plays @slow', async ({
  game,
  page,
}) => {
  await game.open('?level=moth');
  await expect(page.locator('#loading, .log-card')).toHaveCount(0);
  await page.evaluate(translatePage);
  expect(await rewritten(page, '#hud')).toEqual([]);

  await game.hover(27, 4);
  await expect(page.locator('#label .warning')).toContainText(/«.*radiation/);
  await expect(page.getByRole('log')).toContainText('radiation');
  expect(await rewritten(page, '#hud')).toEqual([]);

  await game.click(27, 4);
  await expect(page.locator('#actions .wait')).toHaveText('«Skip»Space');
  await game.rest();
  await expect(page.locator('#actions .wait')).toHaveText('«Wait»Space');
});

test('translated Free roam is not rewritten at rest @slow', async ({ game, page }) => {
  await game.open(STATION);
  await expect(page.locator('#loading')).toHaveCount(0);
  await page.evaluate(translatePage);
  await game.frames(30);
  expect(await rewritten(page, '#hud')).toEqual([]);
});

test('words that were cleared come back, and every refusal goes away @slow', async ({
  game,
  page,
}) => {
  await game.open('?level=moth');
  const log = await page.locator('#log').textContent();
  await game.press('Levels');
  await page.getByRole('button', { name: 'Moth' }).click();
  await game.frames(20);
  await expect(page.locator('#log')).toHaveText(log!);
  for (let refusals = 0; refusals < 2; refusals++) {
    await game.click(0, 0);
    await expect(page.locator('#notice')).not.toBeEmpty();
    await expect(page.locator('#notice')).toBeEmpty();
  }
});

/** Holds on to every canvas that is drawn on, so that the collector cannot free it. */
function watchCanvases() {
  const made = new Set<HTMLCanvasElement | OffscreenCanvas>();
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas] as any[]) {
    const { getContext } = prototype;
    prototype.getContext = function (...args: unknown[]) {
      made.add(this);
      return getContext.apply(this, args);
    };
  }
  const held = () => [...made].filter(({ width, height }) => width * height > 0).length;
  Object.assign(window, { heldCanvases: held });
}

test('canvases are zeroed once they are dropped @slow', async ({ game, page }) => {
  test.slow();
  await page.addInitScript(watchCanvases);
  // Idle poses are painted on first use, so with motion the count would depend on the timing.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open(LEVEL);
  const visit = async (level: string) => {
    await game.press('Levels');
    await expect(page.locator('.chapters .card .postcard canvas')).toHaveCount(32, {
      timeout: 60_000,
    });
    await page.getByRole('button', { name: level }).click();
    await expect(page.locator('#title')).toHaveText(level);
    await game.frames(20);
    await expect(page.locator('canvas.still')).toHaveCount(0);
    return page.evaluate<number>('heldCanvases()');
  };
  await visit('Moth');
  const held = await visit('Thaw');
  await visit('Moth');
  expect(await visit('Thaw')).toBe(held);
});

test('Carry on works without the canvas reset() of Safari 17.2 @slow', async ({ game, page }) => {
  await page.addInitScript('delete CanvasRenderingContext2D.prototype.reset');
  await game.open('?level=halcyon');
  await page.evaluate(() =>
    dispatchEvent(new ErrorEvent('error', { error: new Error('Planted') })),
  );
  await game.press('Carry on');
  await game.click(8, 11);
  await game.expectRestingOn(8, 11);
});
