// Plays every mode once in Firefox, and leaves screenshots to look at.
// With --chromium it plays the same there, for pictures to compare them with.
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { after, test } from 'node:test';
import { launch } from 'puppeteer-core';
import { Simulation } from '../../src/sim/simulation.ts';
import { solve } from '../../src/sim/solver/solver.ts';
import { serveBuild } from '../e2e/support/server.ts';
import { shippedLevel } from '../support/levels.ts';
import { launchFirefox } from './firefox.ts';
import { Player } from './player.ts';

declare const lostAstronaut: any;

const inChromium = process.argv.includes('--chromium');
const album = `test-results/${inChromium ? 'chromium' : 'firefox'}`;
mkdirSync(album, { recursive: true });
const browser = await (inChromium ? launchChromium() : launchFirefox());
const server = await serveBuild();
console.log(`${await browser.version()}, with screenshots in ${album}/`);
after(() => browser.close().finally(server.close));

async function launchChromium() {
  const { executablePath, args } = (await import('../e2e/support/browser.ts')).launchOptions;
  // As Playwright starts it: Chromium's own sandbox cannot run as root.
  return launch({ executablePath, args: [...args, '--no-sandbox'] });
}

function scene(title: string, query: string, play: (player: Player) => Promise<void>) {
  void test(title, async (t) => {
    const context = await browser.createBrowserContext();
    t.after(() => context.close());
    const page = await context.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    const player = new Player(page, server.url, album);
    try {
      await player.open(query);
      await play(player);
    } catch (error) {
      await page.screenshot({ path: `${album}/failed ${title}.png` });
      t.diagnostic(player.faults.join('\n'));
      throw error;
    }
    assert.deepEqual(player.faults, []);
  });
}

async function winAtPar(player: Player, id: string) {
  const level = shippedLevel(id);
  const { rules, station } = new Simulation(level);
  const verdict = solve(rules);
  assert('moves' in verdict);
  for (const [turn, move] of verdict.moves.entries()) {
    if (move === 'wait') await player.press('Wait');
    else {
      const { x, y } = station.gridFor(0).position(move);
      await player.hover(x, y);
      if (turn === verdict.moves.length - 1) await player.photograph(id);
      await player.click(x, y);
    }
    await player.rest();
  }
  const { status, used } = await player.snapshot();
  assert.deepEqual({ status, used }, { status: 'won', used: level.par });
  await player.expectText('dialog', /gold/);
}

scene('the first level is won, and the win outlasts a reload', '', async (player) => {
  await winAtPar(player, 'thaw');
  await player.photograph('win');
  await player.open('');
  await player.press('Levels');
  await player.expectText('dialog', /1 of 18/);
  await player.photograph('levels');
});

scene('a level with power and crew is hinted at and won', '?level=moth', async (player) => {
  await player.press('Hint');
  await player.expectText('#advice', /Take the cell back/);
  await winAtPar(player, 'moth');
});

scene('the Nav console paints, searches and compares', '?level=halcyon', async (player) => {
  await player.press('Nav console');
  await player.press('Wall');
  await player.click(7, 12);
  assert(await player.page.evaluate(() => lostAstronaut.costAt(7, 12) === Infinity));
  await player.press('Search');
  await player.expectText('#lab-step', /Settled the goal/);
  await player.photograph('console');
  await player.press('Compare');
  await player.expectText('tr', /D\* Lite.*0%/);
});

scene('Free roam answers a call and musters', '?roam=orion&size=40&crew=12', async (player) => {
  await player.press('Answer');
  await player.page.waitForFunction(() => lostAstronaut.snapshot().distress.answered > 0);
  await player.photograph('roam');
  await player.press('Alarm');
  await player.expectText('#bulletin', /Everyone is aboard/);
  await player.press('Whole deck');
  await player.photograph('roam-deck');
});

scene('the editor solves a draft, and finds its fault', '', async (player) => {
  await player.press('Levels');
  await player.press('Level editor');
  await player.press('New level');
  await player.expectText('#editor .report', /Par 15/);
  await player.press('Door');
  await player.click(12, 6);
  await player.expectText('#editor .report', /next to a room with a socket/);
  await player.photograph('editor');
});

scene('a phone at pixel ratio 3 previews and moves', '?level=halcyon', async (player) => {
  await player.page.setViewport({ width: 390, height: 844, deviceScaleFactor: 3 });
  await player.open('?level=halcyon');
  await player.click(8, 11);
  await player.rest();
  const { astronaut } = await player.snapshot();
  assert.deepEqual([astronaut.x, astronaut.y].map(Math.floor), [8, 11]);
  await player.hover(5, 3);
  await player.photograph('phone');
});
