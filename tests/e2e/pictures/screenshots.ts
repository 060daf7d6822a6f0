// Takes the pictures in docs/ from the production build.
import { chromium, type BrowserContextOptions } from '@playwright/test';
import { launchOptions } from '../support/browser.ts';
import { Game } from '../support/game.ts';
import { serveBuild } from '../support/server.ts';

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

const server = await serveBuild();
const browser = await chromium.launch(launchOptions);

async function saveScreenshot(
  name: string,
  screen: BrowserContextOptions,
  query: string,
  setUp: (game: Game) => Promise<void>,
) {
  const page = await browser.newPage({ ...screen, serviceWorkers: 'block' });
  const game = new Game(page, server.url);
  await game.open(query);
  await page.waitForFunction(
    () => !document.querySelector('#loading, .still, .chapter-card, .log-card'),
  );
  await setUp(game);
  await game.frames(40);
  await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 85 });
  await page.close();
}

await saveScreenshot('station', DESKTOP, '?level=spill', async (game) => {
  await game.click(5, 6);
  await game.rest();
  await game.hover(10, 4);
});
await saveScreenshot('eclipse', DESKTOP, '?level=night-shift', (game) => game.hover(30, 5, 1));
await saveScreenshot('phone', PHONE, '?level=long-way-round', async (game) => {
  const canister = await game.pointAt(15, 2);
  await game.page.touchscreen.tap(canister.x, canister.y);
});
await saveScreenshot('console', DESKTOP, '?level=halcyon', async (game) => {
  await game.hover(33, 13);
  await game.page.keyboard.press('Backquote');
});
await saveScreenshot('lockdown', DESKTOP, '?lockdown=daily-2026-12-27', (game) => game.click(7, 7));
await saveScreenshot('roam', DESKTOP, '?roam=1&crew=400', (game) => game.press('Answer'));

await browser.close();
server.close();
