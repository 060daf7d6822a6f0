import { expect } from '@playwright/test';
import { serveCorridors, win } from './corridor-level.ts';
import type { Game } from './game.ts';

/** Goes through some of the game's screens, and calls `check` on each. */
type ScreenWalkthrough = (game: Game, check: (screen: string) => Promise<void>) => Promise<void>;

/** Opens an entry of the menu bar, by way of the briefing if the screen has folded it there. */
export async function openEntry(game: Game, name: string) {
  if (!(await game.page.getByRole('button', { name, exact: true }).isVisible()))
    await game.press('Costs, log and more');
  await game.press(name);
}

const inPanel = ({ page }: Game, name: string) =>
  page.getByRole('complementary').getByRole('button', { name, exact: true }).first().click();

export const TOURS: Record<string, ScreenWalkthrough> = {
  async 'a level'(game, check) {
    const { page } = game;
    await game.open('?level=moth');
    await check('start');
    await game.hover(27, 4);
    await expect(page.locator('#label .warning')).toContainText('radiation');
    await check('warning');
    for (const [x, y] of [
      [27, 4],
      [3, 6],
    ]) {
      await game.click(x, y);
      await page.keyboard.press('Space');
    }
    await expect(page.getByRole('button', { name: 'Start over' })).toBeVisible();
    await page.keyboard.press('h');
    await expect(page.locator('#advice')).toContainText('Undo');
    await check('loss');
  },

  async 'the menus'(game, check) {
    const { page } = game;
    await serveCorridors(page, { ending: 'The pod drops away.', log: 'All quiet.' });
    await game.open('?level=moth');
    await win(game);
    await check('win');
    await game.press('Close');
    await check('way on');
    for (const name of ['Levels', 'Settings', 'Help', 'Free roam']) {
      await openEntry(game, name);
      await check(name);
      await game.press('Close');
    }
    await game.open('?level=32');
    await win(game);
    await check('finale');
    await game.press('See your scores');
    await check('final scores');
    await page.goto(`${game.url}?level=nowhere`);
    await expect(page.getByRole('dialog')).toBeVisible();
    await expect(page.locator('#loading')).toHaveCount(0);
    await check('no such level');
  },

  async Lockdown(game, check) {
    await game.open('?lockdown=toll');
    await check('building');
    await game.click(2, 1);
    await game.press('Launch');
    await expect(game.page.getByRole('dialog')).toContainText('Pod away', { timeout: 30_000 });
    await check('result');
    await game.press('Stay here');
    await game.press('Boards');
    await check('boards');
  },

  async 'Free roam'(game, check) {
    const { page } = game;
    await game.open('?roam=orion&size=96&crew=12');
    await expect(page.getByRole('button', { name: 'Answer' })).toBeVisible({ timeout: 60_000 });
    await check('a call');
    if (await page.locator('#minimap').isHidden()) {
      await game.press('Minimap');
      await check('minimap');
      await game.press('Costs, log and more');
      await check('briefing');
      await game.press('Close');
    }
    await game.press('Alarm');
    await game.press('Nav console');
    await inPanel(game, 'Log');
    await check('log of requests');
  },

  async 'the Nav console'(game, check) {
    await game.open('?level=halcyon');
    await game.press('Nav console');
    for (const tab of ['Paint', 'Search', 'Compare', 'Why', 'Fly', 'Log']) {
      await inPanel(game, tab);
      await game.frames(3);
      // Unfolded, so that every control is seen.
      const folded = game.page.locator('.tp-fldv:not(.tp-fldv-expanded) > button:visible');
      while ((await folded.count()) > 0) await folded.first().click();
      await check(tab);
    }
  },

  async 'the editor'(game, check) {
    await game.open('?level=crossfire');
    await game.press('Edit');
    for (const tab of ['Paint', 'Rooms', 'Debris', 'Decks', 'Level']) {
      await inPanel(game, tab);
      await game.frames(2);
      await check(tab);
    }
    await game.page.getByLabel('Name', { exact: true }).fill('Reef');
    for (const name of ['New or open', 'Share link']) {
      await game.press(name);
      await expect(game.page.getByRole('dialog')).toBeVisible({ timeout: 60_000 });
      await check(name);
      await game.press('Close');
    }
  },

  async 'loading, updates and errors'(game, check) {
    const { page } = game;
    await serveCorridors(page);
    const request = new Promise<() => Promise<void>>((hold) => {
      void page.route('**/phaser-*.js', (route) => hold(() => route.abort()), { times: 1 });
    });
    await page.goto(`${game.url}?level=moth`, { waitUntil: 'commit' });
    const fail = await request;
    await check('loading');
    await fail();
    await expect(page.getByRole('button', { name: 'Retry' })).toBeVisible();
    await check('failed to load');

    await page.addInitScript(() => {
      const registration = Object.assign(new EventTarget(), { active: {}, waiting: {} });
      Object.assign(navigator.serviceWorker, { register: async () => registration });
    });
    await game.open('?level=moth');
    await expect(page.getByText('A new version is ready')).toBeVisible();
    await check('update');
    await page.addScriptTag({ content: 'Promise.reject(new Error("No promise"))' });
    await expect(page.getByRole('dialog')).toContainText('No promise');
    await check('error');
  },
};
