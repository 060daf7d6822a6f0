import { expect, type Page } from '@playwright/test';
import { expectLevel, serveCorridors, SMALL, win } from './support/corridor-level.ts';
import { drop } from './support/drop-file.ts';
import { test, type Game } from './support/game.ts';

const SOCKET = {
  decks: [
    {
      map: ['########', '#......#', '#@.F..P#', '#......#', '########'],
      rooms: [{ name: 'Lab', kind: 'lab', x: 3, y: 1, width: 1, height: 3 }],
    },
  ],
};

test.use({ ...SMALL, viewport: { width: 900, height: 560 } });
test.beforeEach(({ page }) => serveCorridors(page));

async function paintWall(game: Game, x: number, y: number) {
  await game.press('Nav console');
  await game.page.locator('#console').getByText('Wall', { exact: true }).click();
  await game.frames(3);
  await game.click(x, y);
  await expect.poll(() => game.costAt(x, y)).toBe(Infinity);
}

const reload = (game: Game) => game.page.reload().then(() => whenUp(game));
const whenUp = (game: Game) => game.page.waitForFunction(() => 'lostAstronaut' in window);
const paste = (page: Page, hash: string) => page.evaluate((to) => (location.hash = to), hash);

test('Undo brings back a restarted run, after a reload too @slow', async ({ game, page }) => {
  await game.open('?level=moth');
  await game.click(4, 1);
  await page.keyboard.press('r');
  await page.keyboard.press('r');
  await game.expectRestingOn(1, 2);
  await expect(page.locator('#advice')).toContainText('Undo brings your run back');
  await reload(game);
  await game.press('Undo');
  await game.expectRestingOn(4, 1);

  await paintWall(game, 5, 3);
  await game.press('Restart');
  expect(await game.costAt(5, 3)).toBe(1);
  await game.press('Undo');
  expect(await game.costAt(5, 3)).toBe(Infinity);
  await game.press('Nav console');
  await game.press('Reset');
  expect(await game.costAt(5, 3)).toBe(1);
});

test('a late second click leaves a socket alone, and a later one acts @slow', async ({
  game,
  page,
}) => {
  await serveCorridors(page, SOCKET);
  await game.open('?level=moth');
  await game.press('Settings');
  await page.getByRole('radio', { name: 'Instant' }).check();
  await game.press('Close');
  const { x, y } = await game.pointAt(3, 2);
  await page.mouse.dblclick(x, y);
  expect((await game.snapshot()).carrying).toBe(true);
  await page.waitForTimeout(800);
  await page.mouse.dblclick(x, y);
  expect((await game.snapshot()).carrying).toBe(false);
});

test('a dropped save is imported, and the screen follows it @slow', async ({ game, page }) => {
  await game.open('?level=moth');
  await game.click(4, 1);
  const entry = await page.evaluate(() => localStorage.getItem('lost-astronaut/run/moth'));
  const save = JSON.parse(entry!);
  await game.press('Undo');
  await drop(page, 'mine.json', entry!);
  await expect(page.getByRole('dialog')).toContainText('1 unfinished run');
  await expect.poll(async () => (await game.snapshot()).used).toBeGreaterThan(0);
  await game.expectRestingOn(4, 1);

  await drop(page, 'mine.json', JSON.stringify({ ...save, place: 'upstairs' }));
  await expect(page.getByRole('dialog')).toContainText('You are now at Upstairs');
  await game.press('Close');
  await expectLevel(page, 'upstairs');
});

test('a cut-off link changes nothing, and leaves the address @slow', async ({ game, page }) => {
  await game.open('?level=moth');
  await paintWall(game, 5, 3);
  await paste(page, 'lab=1.eJyrVsrNL8nI');
  await expect(page.locator('#console')).toContainText('cut off');
  expect(await game.costAt(5, 3)).toBe(Infinity);
  await expect(page).toHaveURL(/\?level=moth$/);

  await drop(page, 'cave.map', 'type octile\nheight 2\nwidth 5\nmap\n.....\n.T...\n');
  await expect(page).toHaveURL(/#level=1\./);
  const address = page.url();
  await paste(page, new URL(address).hash.slice(0, -9));
  await expect(page.getByRole('dialog')).toContainText('cut off');
  expect(page.url()).toBe(address);
  await reload(game);
  await expect(page.locator('#title')).toHaveText('cave');

  await page.goto('about:blank');
  await game.open('?level=moth#level=1.eJyr');
  await expect(page.getByRole('dialog')).toContainText('cut off');
  await expect(page).toHaveURL(/\?level=moth$/);
});

test('a custom level’s moves outlast a reload and a visit to the editor @slow', async ({
  game,
  page,
}) => {
  const column = async () => Math.floor((await game.snapshot()).astronaut.x);
  await game.open('?level=moth');
  await drop(page, 'cave.map', 'type octile\nheight 2\nwidth 9\nmap\n.........\n.T.......\n');
  await expect(page).toHaveURL(/#level=1\./);
  const start = await column();
  expect(start).not.toBe(8);
  await game.click(8, 0);
  await game.rest();
  await reload(game);
  expect(await column()).toBe(8);

  await page.keyboard.press('e');
  await expect(page).toHaveURL(/draft=/);
  await page.keyboard.press('e');
  await expect(page).toHaveURL(/#level=1\./);
  expect(await column()).toBe(start);
  await game.press('Undo');
  await expect.poll(column).toBe(8);
});

test('the editor takes the paint, and its copy outlasts a reload @slow', async ({ game, page }) => {
  await game.open('?level=moth');
  await page.keyboard.press('e');
  await expect(page).toHaveURL(/\?draft=new$/);
  await reload(game);
  await expect(page.locator('#title')).toHaveText('Moth');
  await page.goBack();
  await expectLevel(page, 'moth');

  await paintWall(game, 5, 3);
  await game.press('Edit');
  await expect(page.locator('#editor')).toBeVisible();
  await reload(game);
  expect(await game.costAt(5, 3)).toBe(Infinity);

  await page.goto(`${game.url}?draft=nowhere`);
  await expect(page.getByRole('dialog')).toContainText('No such draft');
  await game.press('See your drafts');
  await expect(page.getByRole('dialog')).toContainText('Moth');
});

test('a win waits for an open menu, and offers a backup once @slow', async ({ game, page }) => {
  await page.addInitScript(() => {
    const asked = ((window as any).asked = [] as string[]);
    navigator.storage.persist = async () => !asked.push('persist');
  });
  const asked = () => page.evaluate(() => (window as any).asked);
  await game.open('?level=moth');
  expect(await asked()).toEqual([]);
  await game.click(6, 2);
  await page.keyboard.press('?');
  await expect.poll(asked).toEqual(['persist']);
  await page.waitForTimeout(3000);
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expect(page.getByRole('dialog')).not.toContainText('Pod away');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toContainText('may clear your progress');
  await game.press('Try again');
  await expect(await win(game)).not.toContainText('may clear');
});

test('a level that never arrives ends in a message @slow', async ({ game, page }) => {
  await game.open('?level=moth');
  await page.route('**/levels/thaw.json', () => {});
  await page.evaluate(() => {
    history.pushState(null, '', '?level=thaw');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await expect(page.getByRole('dialog')).toContainText('within 10 seconds', { timeout: 20_000 });
  await page.unroute('**/levels/thaw.json');
  await game.press('Try again');
  await expectLevel(page, 'thaw');
});
