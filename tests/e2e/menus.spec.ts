import { expect, type Route } from '@playwright/test';
import { parseLevel } from '../../src/station/station.ts';
import { corridor, expectLevel, serveCorridors, SMALL, win } from './support/corridor-level.ts';
import { test } from './support/game.ts';
import { openEntry } from './support/screen-walkthroughs.ts';

test.use(SMALL);

test('from a first visit through a win to the next level, and back', async ({ game, page }) => {
  await serveCorridors(page, { par: 4.6, ending: '<b>Far</b> to go.' });
  await game.open();
  await expectLevel(page, 'thaw');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const born = await page.evaluate(() => performance.timeOrigin);

  const screen = await win(game);
  await expect(screen).toContainText('SilverAir used5.0Par4.6Best5.0');
  await expect(screen).toContainText('Gold needs 4.7 or less');
  await expect(screen).toContainText('<b>Far</b> to go.');
  await expect(screen.getByRole('button', { name: 'Next level' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.locator('#actions').getByRole('button', { name: 'Next level' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expectLevel(page, 'long-way-round');

  await game.press('Levels');
  const levels = page.getByRole('dialog', { name: 'Levels' });
  await expect(levels.getByRole('button', { name: /Thaw/ })).toContainText('Silver · 5.0 air');
  await expect(levels.locator('[aria-current=true]')).toContainText('The Long Way Round');
  await page.mouse.click(3, 400);
  await expect(levels).toHaveCount(0);
  await page.goBack();
  await expectLevel(page, 'thaw');
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(born);
});

test('the last level ends the story, and beating par is noticed', async ({ game, page }) => {
  await serveCorridors(page, { par: 5.5, ending: 'Home at last.' });
  await game.open('?level=%2032');
  const screen = await win(game);
  await expect(screen).toContainText('The end');
  await expect(screen.getByText('Home at last.')).toBeVisible();
  await expect(screen.getByText('You beat par')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(screen.getByRole('button', { name: 'Play level 1: Thaw' })).toBeFocused();
  await expect(screen).toContainText('1 gold');
  await expect(screen).toContainText('You beat par by 0.5');
  await game.press('Try again');
  await expectLevel(page, 'last-one-out');
  await game.expectRestingOn(1, 2);
});

test('an edited run earns no medal and is not recorded @slow', async ({ game, page }) => {
  await serveCorridors(page);
  await game.open();
  await game.press('Nav console');
  await game.press('Wall');
  await game.click(3, 1);
  await page.keyboard.press('Backquote');
  await game.frames(3);
  await expect(await win(game)).toContainText('earns no medal');
  await game.press('Close');
  await game.press('Levels');
  await expect(page.getByRole('dialog')).toContainText('0 of 32');
});

test('a wrong address, a broken level and a slow one all leave a way on @slow', async ({
  game,
  page,
}) => {
  await serveCorridors(page);
  await page.route('**/thaw.json', (route) => route.fulfill({ body: '{' }), { times: 1 });
  await page.goto(`${game.url}?level=<i>nowhere`);
  await expect(page.getByRole('dialog')).toContainText('no level called “<i>nowhere”');
  await game.press('Play Thaw');
  await expect(page.getByRole('dialog', { name: 'Thaw did not load' })).toBeVisible();
  await game.press('Try again');
  await expectLevel(page, 'thaw');

  let arrive = async () => {};
  await page.route('**/moth.json', (route) => {
    arrive = () => route.fulfill({ json: corridor('moth') });
  });
  for (const name of [/Moth/, /Upstairs/]) {
    await game.press('Levels');
    await page.getByRole('button', { name }).click();
  }
  await expectLevel(page, 'upstairs');
  await arrive();
  await game.frames(5);
  await expectLevel(page, 'upstairs');
});

test('a menu opened while a level loads stays open when it arrives @slow', async ({
  game,
  page,
}) => {
  await serveCorridors(page);
  await game.open();
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/moth.json', (route) =>
    released.then(() => route.fulfill({ json: corridor('moth') })),
  );
  await game.press('Levels');
  await page.getByRole('button', { name: /Moth/ }).click();
  await game.press('Settings');
  release();
  await expectLevel(page, 'moth');
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
});

test('a level chosen while the editor loads is not overtaken by it @slow', async ({
  game,
  page,
}) => {
  await serveCorridors(page);
  await game.open();
  const request = new Promise<Route>((hold) => void page.route('**/custom-levels-*.js', hold));
  await page.keyboard.press('e');
  const held = await request;
  await game.press('Levels');
  await page.getByRole('button', { name: /Moth/ }).click();
  await expectLevel(page, 'moth');
  await held.continue();
  await page.evaluate((url) => import(url).then(() => {}), held.request().url());
  await game.frames(10);
  expect(await game.snapshot()).toMatchObject({ level: 'moth', status: 'playing' });
});

test('signals open by date or by seed, and a result can be copied @slow', async ({
  game,
  page,
  context,
}) => {
  await serveCorridors(page);
  await context.route('**/solve-and-generate-worker*.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `onmessage = () => postMessage({ result: ${JSON.stringify(parseLevel(JSON.stringify(corridor('signal'))))} })`,
    }),
  );
  await game.open();
  await game.press('Levels');
  await page.getByRole('button', { name: /^Daily signal/ }).click();
  await expect(page).toHaveURL(/level=daily-\d{4}-\d\d-\d\d$/);
  await game.press('Levels');
  await page.getByRole('radio', { name: 'Hard' }).check();
  await page.getByLabel('Seed').fill('Orion 7');
  await game.press('Tune in');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('signal');
  await game.frames(2);
  const screen = await win(game);

  const line = `Lost Astronaut · Hard signal · orion7 · Gold · 5.0 air (par 5.0) · ${game.url}?level=hard-orion7`;
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.press('Copy result');
  await expect(screen).toContainText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(line);
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await game.press('Copy result');
  await expect(screen).toContainText('The clipboard refused');
  expect(await page.evaluate(() => String(getSelection()).trim())).toBe(line);
});

test('the ending names the crew of the levels that were won @slow', async ({ game, page }) => {
  await serveCorridors(page);
  await game.open('?level=moth');
  await win(game);
  await page.route('**/{moth,upstairs}.json', (route) =>
    route.fulfill({ path: `public/levels/${route.request().url().split('/').at(-1)}` }),
  );
  await game.open('?level=32');
  await expect((await win(game)).getByRole('list', { name: 'Going home' })).toHaveText('YouOkafor');
});

test('each level has its picture, and a missing file costs only its own @slow', async ({
  game,
  page,
}) => {
  await page.route('**/moth.json', (route) => route.fulfill({ body: '{' }));
  await game.open();
  await game.press('Levels');
  await expect(page.locator('.chapters .card canvas')).toHaveCount(31, { timeout: 30_000 });
  await expect(page.locator('.chapters h3 canvas')).toHaveCount(3);
});

test('the level select leads to Free roam @slow', async ({ game, page }) => {
  await game.open();
  await game.press('Levels');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Free roam/ })
    .click();
  await page.getByRole('button', { name: /^Outpost/ }).click();
  await expect.poll(() => game.snapshot(), { timeout: 40_000 }).toMatchObject({ size: 44 });
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('each ready-made station of Free roam opens on one press @slow', async ({ game, page }) => {
  test.slow();
  await game.open();
  for (const [name, size] of Object.entries({
    Outpost: 44,
    Station: 128,
    City: 256,
    Surprise: 128,
  })) {
    await openEntry(game, 'Free roam');
    await page.getByRole('button', { name: new RegExp(`^${name}`) }).click();
    await expect.poll(() => game.snapshot(), { timeout: 40_000 }).toMatchObject({ size });
  }
  await expect(page).not.toHaveURL(/orion/);
});

test('the second click of a double-click presses nothing that the first has brought @slow', async ({
  game,
  page,
}) => {
  await serveCorridors(page);
  await game.open();
  const { x, y } = (await (
    await win(game)
  )
    .getByRole('button', { name: 'Next level' })
    .boundingBox())!;
  // With the page's clock held, the clicks are a double-click however long the level takes to open.
  await page.evaluate(() =>
    Object.defineProperty(PointerEvent.prototype, 'timeStamp', { value: 1 }),
  );
  await page.mouse.click(x + 20, y + 20);
  await expectLevel(page, 'long-way-round');
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await game.frames(2);
  expect(await page.locator('#notice').textContent()).toBe('');
  expect((await game.snapshot()).used).toBe(0);
});

test('a double-click on a menu’s button leaves the menu open @slow', async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.open();
  await page.getByRole('button', { name: 'Settings' }).dblclick();
  await game.frames(2);
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
});
