import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { chromium, expect, test as base, type Page } from '@playwright/test';
import { pack } from '../../src/ui/share-link.ts';
import { launchOptions } from './support/browser.ts';
import { corridor, expectLevel } from './support/corridor-level.ts';
import { Game, watchForFaults } from './support/game.ts';
import { serveBuild } from './support/server.ts';

type Host = Awaited<ReturnType<typeof serveBuild>>;

/** `game` has had its first visit. The profile is a real one: a private window can install nothing. */
const test = base.extend<{ host: Host; game: Game }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await serveBuild();
    await use(host);
    host.close();
  },
  game: async ({ host }, use, info) => {
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), {
      ...launchOptions,
      serviceWorkers: 'allow',
      viewport: { width: 1024, height: 600 },
      reducedMotion: 'reduce',
    });
    const errors = watchForFaults(context, host.url);
    const game = new Game(context.pages()[0], host.url);
    await game.open('?level=long-way-round');
    await game.page.waitForFunction(() => navigator.serviceWorker.controller);
    await use(game);
    await context.close();
    // The browser asks for this icon by itself, on the pages of these tests that are not the game.
    expect(errors.filter((error) => !error.endsWith('/favicon.ico'))).toEqual([]);
  },
});

test.slow();

/** Builds the game again, with every script at a new address. */
function nextVersion() {
  const folder = test.info().outputPath('next');
  const vite = ['node_modules/vite/bin/vite.js', 'build', '--outDir', folder];
  execFileSync(process.execPath, [...vite, '--assetsDir', 'next']);
  return folder;
}

const isNext = (page: Page) =>
  page
    .locator('script[src]')
    .evaluate((script: HTMLScriptElement) => script.src.includes('/next/'));

async function useLazyParts({ page }: Game) {
  for (const key of 'hh') await page.keyboard.press(key);
  await expect(page.getByText(/^Hint: .*best finish/).first()).toBeVisible({ timeout: 30_000 });
  await page.keyboard.press('Backquote');
  await expect(page.getByRole('complementary')).toBeVisible();
}

/** A Chromium that has just started puts off update checks for a minute, or until its tab is idle. */
async function letBrowserSettle(game: Game) {
  await game.page.goto(`${game.url}licenses.txt`);
  await game.page.evaluate(() => navigator.serviceWorker.ready.then((worker) => worker.update()));
  await game.open();
}

async function comeBackTo({ page }: Game) {
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByText('A new version is ready')).toBeVisible({ timeout: 30_000 });
}

test('after one visit it can be installed, and every mode plays offline @slow', async ({
  game,
  host,
}) => {
  const { page } = game;
  const devtools = await page.context().newCDPSession(page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  host.close();
  await devtools.send('Network.clearBrowserCache');

  await useLazyParts(game);
  const link = `#level=${await pack(JSON.stringify(corridor('shared')))}`;
  for (const [address, snapshot] of [
    ['', { level: 'long-way-round' }],
    ['index.html?level=32', { level: 'last-one-out' }],
    ['?level=daily', { level: expect.stringMatching(/^daily/) }],
    ['?lockdown=12', { level: 'grand-tour' }],
    ['?lockdown=daily-2027-10-01', { level: 'daily-2027-10-01' }],
    ['?roam=orion&size=64&crew=4', { level: 'roam' }],
    ['?draft=new', { status: 'editing' }],
    [link, { level: 'shared' }],
  ] as const) {
    await game.open(address);
    expect(await game.snapshot()).toMatchObject(snapshot);
  }
  expect(await page.evaluate(() => document.fonts.load('600 16px Oxanium'))).toHaveLength(1);
});

test('an update waits for the player and for other tabs, and keeps the save @slow', async ({
  game,
  host,
}) => {
  const { page } = game;
  await letBrowserSettle(game);
  await game.click(6, 11);
  await game.expectRestingOn(6, 11);
  let loads = 0;
  page.on('load', () => loads++);
  host.deploy(nextVersion());
  await comeBackTo(game);

  const other = new Game(await page.context().newPage(), game.url);
  await other.open('?level=thaw');
  await other.press('Update');
  await expect(other.page.getByText('other tabs first')).toBeVisible();
  expect(await isNext(other.page)).toBe(false);
  await other.page.close();

  await useLazyParts(game);
  expect(loads).toBe(0);
  await Promise.all([page.waitForEvent('load'), game.press('Update')]);
  await expectLevel(page, 'long-way-round');
  expect(await isNext(page)).toBe(true);
  await game.expectRestingOn(6, 11);
});

test('a waiting update is taken on the next load @slow', async ({ game, host }) => {
  await letBrowserSettle(game);
  host.deploy(nextVersion());
  await comeBackTo(game);
  await game.press('Later');
  host.close();
  await game.page.reload({ waitUntil: 'commit' });
  await expect(game.page.locator('script[src*="/next/"]')).toBeAttached();
  await expectLevel(game.page, 'long-way-round');
});

test('a local server that fails or hangs leaves the stored game to play @slow', async ({
  game,
  host,
}) => {
  const troubles: RequestListener[] = [
    (_, response) => response.writeHead(503).end('Busy'),
    () => {},
    (_, response) => response.writeHead(200).write('{'),
  ];
  host.close();
  for (const trouble of troubles) {
    const server = createServer(trouble).listen(Number(new URL(host.url).port), '127.0.0.1');
    await once(server, 'listening');
    try {
      await game.open('?level=thaw');
      await expectLevel(game.page, 'thaw');
      expect(await game.page.evaluate(() => caches.keys())).toHaveLength(1);
    } finally {
      server.close().closeAllConnections();
    }
  }
});

test('another program on the same local port gets its own page @slow', async ({ game, host }) => {
  const folder = test.info().outputPath('other');
  mkdirSync(folder);
  writeFileSync(`${folder}/index.html`, '<h1>Another program</h1>');
  host.deploy(folder);
  await game.page.goto(game.url);
  await expect(game.page.getByRole('heading')).toHaveText('Another program');
  const traces = await game.page.evaluate(async () => [
    ...(await navigator.serviceWorker.getRegistrations()),
    ...(await caches.keys()),
  ]);
  expect(traces).toEqual([]);
});
