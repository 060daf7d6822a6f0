import { expect } from '@playwright/test';
import { DESIGNED_BOARDS } from '../../src/station/lockdown-boards.ts';
import { bestPieces, shippedBoard, shippedDaily } from '../support/boards.ts';
import { test, type Game } from './support/game.ts';
import { openEntry } from './support/screen-walkthroughs.ts';

const resultOf = ({ page }: Game) => page.getByRole('dialog').filter({ hasText: 'Pod away' });

const layoutOf = async (game: Game) => (await game.snapshot()).layout;

async function layOut(game: Game, pieces: ReturnType<typeof bestPieces>) {
  for (const { piece, x, y } of pieces) {
    await game.page.keyboard.press(piece[0]);
    await game.click(x, y);
  }
}

/** Call before the page opens. */
function withInstantPace({ page }: Game) {
  const save = { format: 'lost-astronaut-save', version: 1, settings: { pace: 'instant' } };
  return page.addInitScript(
    (text) => localStorage.setItem('lost-astronaut/settings', text),
    JSON.stringify(save),
  );
}

test('a board is won by clicks, and the launch ends as the preview said', async ({
  game,
  page,
}) => {
  await game.open('?lockdown=toll');
  await expect(page.getByText('leak 6, safe 8', { exact: true })).toBeVisible();
  await game.hover(2, 1);
  expect(await game.snapshot()).toMatchObject({ previewedLead: 5, layout: [] });
  await game.click(2, 1);
  await expect(page.getByText('Gold 5.0')).toHaveCount(0);
  await game.press('Launch');
  // The race's clock stops for a frame on the tick that decides it.
  const finish = await page.waitForFunction(() => {
    const now = lostAstronaut.snapshot();
    return now.status === 'won' && now;
  });
  expect(await finish.jsonValue()).toMatchObject({
    crew: [{ status: 'aboard' }],
    // Five tiles short of the pod along its route, as the lead of 5 says.
    janitor: { x: expect.closeTo(9.5), y: expect.closeTo(1.5) },
  });
  await expect(resultOf(game)).toContainText('No layout does better');
  await game.press('Stay here');
  await expect(page.getByText('Your best 5.0 · Gold 5.0')).toBeVisible();
});

test('a launch that loses says why, and leaves the pieces where they were', async ({ game }) => {
  await game.open('?lockdown=toll');
  await game.click(8, 1);
  await game.press('Launch');
  await game.page.waitForFunction(() => lostAstronaut.snapshot().janitor.x > 8);
  await game.page.keyboard.press('Space');
  await expect(game.page.locator('#notice')).toContainText('through the leak');
  expect(await layoutOf(game)).toEqual([{ piece: 'plate', x: 8, y: 1 }]);
});

test('a board is won by keys alone', async ({ game, page }) => {
  await game.open('?lockdown=toll');
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  expect(await layoutOf(game)).toHaveLength(0);
  for (const key of ['ArrowDown', 'Enter', 'Space']) await page.keyboard.press(key);
  await expect(resultOf(game)).toContainText('No layout does better', { timeout: 30_000 });
});

test('pieces are dragged, taken back, undone and cleared, and outlast a reload', async ({
  game,
}) => {
  await withInstantPace(game);
  await game.open('?lockdown=fair-shares');
  const plates = (...ys: number[]) => ys.map((y) => ({ piece: 'plate', x: 4, y }));
  await game.click(4, 3);
  await game.click(6, 3);
  await game.drag([6, 3], [4, 4]);
  expect(await layoutOf(game)).toEqual(plates(3, 4));
  await game.press('Launch');
  await game.press('Stay here');
  await game.click(4, 4);
  await game.open('?lockdown=fair-shares');
  expect(await layoutOf(game)).toEqual(plates(3));
  await game.press('Clear');
  expect(await layoutOf(game)).toEqual([]);
  await game.press('Undo');
  expect(await layoutOf(game)).toEqual(plates(3));
  await game.press('My best');
  expect(await layoutOf(game)).toEqual(plates(3, 4));
});

test('Escape in a drag puts the piece back, and leaves the console open @slow', async ({
  game,
  page,
}) => {
  await game.open('?lockdown=fair-shares');
  await game.press('Nav console');
  await expect(page.locator('#console')).toBeVisible();
  const tile = await game.pointAt(4, 3);
  await page.getByRole('button', { name: 'Plates' }).hover();
  await page.mouse.down();
  await page.mouse.move(tile.x, tile.y, { steps: 5 });
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await layoutOf(game)).toEqual([]);
  await expect(page.locator('#console')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.locator('#console')).toBeHidden();
});

test('the verdict is whole at every width between a phone and a laptop @slow', async ({
  game,
  page,
}) => {
  await game.open('?lockdown=toll');
  const status = page.locator('#lead .status');
  await expect(status).toHaveText('Okafor would die');
  for (const width of [700, 725, 765, 830, 840]) {
    await page.setViewportSize({ width, height: 720 });
    expect(await status.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
  }
});

test('a piece is dragged from its button, and no slip of the hand takes one back @slow', async ({
  game,
  page,
}) => {
  await game.open('?lockdown=fair-shares');
  const plates = (...ys: number[]) => ys.map((y) => ({ piece: 'plate', x: 4, y }));
  const [upper, lower] = [await game.pointAt(4, 3), await game.pointAt(4, 4)];
  await page.getByRole('button', { name: 'Plates' }).hover();
  await page.mouse.down();
  await page.mouse.move(upper.x, upper.y, { steps: 5 });
  await page.mouse.up();
  expect(await layoutOf(game)).toEqual(plates(3));

  await page.mouse.down();
  await page.mouse.move(lower.x, lower.y, { steps: 3 });
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await layoutOf(game)).toEqual(plates(3));

  await page.mouse.dblclick(lower.x, lower.y);
  expect(await layoutOf(game)).toEqual(plates(3, 4));

  await page.keyboard.press('Space');
  await page.keyboard.press('z');
  await expect(page.locator('#hud')).toContainText('it still counts');
  expect(await layoutOf(game)).toEqual(plates(3, 4));
});

test('a crate that cuts someone off is refused @slow', async ({ game }) => {
  await game.open('?lockdown=wet-floor');
  await game.click(7, 3);
  await expect(game.page.locator('#notice')).toContainText('leave the Janitor no way');
  expect(await layoutOf(game)).toEqual([]);
});

test('a hint gives a piece, and the copied result says so @slow', async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await withInstantPace(game);
  await game.open('?lockdown=toll');
  await game.press('Hint');
  await expect(page.locator('#advice')).toContainText(/plate/i);
  await page.keyboard.press('Enter');
  await game.press('Launch');
  await expect(resultOf(game)).toContainText('A hint was used');
  await game.press('Copy result');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Lost Astronaut · Lockdown · 1 of 12 · Gold · lead 5.0, with a hint · ${game.url}?lockdown=toll`,
  );
});

test('neither a hint nor a loss outlasts its place @slow', async ({ game, page }) => {
  await withInstantPace(game);
  await game.open('?lockdown=toll');
  await game.press('Hint');
  await expect(page.locator('#label')).toBeVisible();
  await page.getByRole('button', { name: 'Launch' }).dispatchEvent('click');
  await expect(page.locator('#notice')).toContainText('through the leak');
  await expect(page.locator('#label')).toBeHidden();
  await page.keyboard.press('e');
  await expect(page.locator('#editor')).toBeVisible();
  expect(await page.locator('#notice').textContent()).toBe('');
});

test('every designed board is won at its best lead by clicks @slow', async ({ game }) => {
  test.setTimeout(180_000);
  await withInstantPace(game);
  await game.open('?lockdown=1');
  for (const { id } of DESIGNED_BOARDS) {
    await expect.poll(async () => (await game.snapshot()).level).toBe(id);
    await game.frames(3);
    const level = shippedBoard(id);
    await layOut(game, bestPieces(level));
    expect((await game.snapshot()).lead).toBe(level.par);
    await game.press('Launch');
    await game.press(id === 'grand-tour' ? 'Today’s board' : 'Next board');
  }
  await expect(game.page).toHaveURL(/lockdown=daily-/);
});

test('another board is made, and its address opens it for anyone @slow', async ({ game, page }) => {
  await game.open('?lockdown=toll');
  await game.press('Boards');
  await page.getByRole('button', { name: /^Another board/ }).click();
  await expect(page).toHaveURL(/#level=/);
  await expect.poll(async () => (await game.snapshot()).level).toMatch(/^board-/);
  const { level, lead } = await game.snapshot();
  await page.reload();
  await page.waitForFunction(() => 'lostAstronaut' in window);
  expect(await game.snapshot()).toMatchObject({ level, lead, layout: [] });
});

test('the console reprices a board, and the editor opens and plays it @slow', async ({
  game,
  page,
}) => {
  await game.open('?lockdown=wet-floor');
  const { lead } = await game.snapshot();
  await game.press('Nav console');
  await page.getByRole('button', { name: /Wreckage/ }).click();
  await game.click(7, 3);
  expect((await game.snapshot()).lead).toBeCloseTo(lead + 4);
  await page.keyboard.press('e');
  await expect(page.getByRole('complementary')).toContainText('Best lead 7.6');
  await page.keyboard.press('e');
  await expect.poll(async () => (await game.snapshot()).lead).toBeCloseTo(lead + 4);
});

test('the editor draws the pieces of a best layout @slow', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open('?lockdown=toll');
  await page.keyboard.press('e');
  await expect(page.getByRole('complementary')).toContainText('Best lead');
  const [{ x, y }] = bestPieces(shippedBoard('toll'));
  // A patch off the tile's middle lines, which the routes never cross.
  const patch = async () => {
    const clip = { ...(await game.pointAt(x + 0.3, y + 0.12)), width: 2, height: 2 };
    return (await page.screenshot({ clip })).toString('base64');
  };
  await expect.poll(async () => (await patch()) === (await patch())).toBe(true);
  const bare = await patch();
  await game.press('Layout');
  await expect.poll(patch).not.toBe(bare);
});

test.describe('east of Greenwich', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('the daily button opens the local day’s board, and a win starts a streak @slow', async ({
    game,
    page,
  }) => {
    await page.clock.setFixedTime('2026-11-30T12:00:00Z');
    await withInstantPace(game);
    await game.open('?level=thaw');
    await openEntry(game, 'Daily Lockdown');
    await expect.poll(async () => (await game.snapshot()).level).toBe('daily-2026-12-01');
    await game.frames(3);
    await layOut(game, bestPieces(shippedDaily(1)));
    await game.press('Launch');
    await expect(resultOf(game)).toContainText('Your streak is 1 day');
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a board is won by taps', async ({ game, page }) => {
    await game.open('?lockdown=toll');
    const { x, y } = await game.pointAt(2, 1);
    await page.touchscreen.tap(x, y);
    await page.getByRole('button', { name: 'Launch' }).tap();
    await expect(resultOf(game)).toContainText('No layout does better', { timeout: 30_000 });
  });

  test('every designed board and a week of dailies show at 28 px a tile @slow', async ({
    game,
  }) => {
    test.setTimeout(180_000);
    const week = Array.from({ length: 7 }, (_, day) => shippedDaily(day));
    for (const { id } of [...DESIGNED_BOARDS, ...week]) {
      await game.open(`?lockdown=${id}`);
      const [one, next] = [await game.pointAt(1, 1), await game.pointAt(2, 1)];
      expect(Math.hypot(one.x - next.x, one.y - next.y), id).toBeGreaterThanOrEqual(28);
    }
  });
});
