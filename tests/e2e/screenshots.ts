// Takes the pictures in docs/ from the production build.
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.ts';
import { Game } from './game.ts';
import { serveBuild } from './server.ts';

const server = await serveBuild();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
const game = new Game(page, server.url);

async function save(name: string) {
  await game.frames(30);
  await page.screenshot({ path: `docs/${name}.jpg`, quality: 88 });
}

await game.open('?level=moth');
await game.hover(27, 4);
await save('station');
await game.open('?level=halcyon');
await game.hover(33, 13);
await page.keyboard.press('Backquote');
await save('console');

await browser.close();
server.close();
