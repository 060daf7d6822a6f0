// Plays every mode once in the browser named, and leaves screenshots to look at.
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { Simulation } from '../../src/sim/puzzle/simulation.ts';
import { solve } from '../../src/sim/puzzle/solver/solver.ts';
import { serveBuild } from '../e2e/support/server.ts';
import { shippedLevel } from '../support/levels.ts';
import { Player } from './player.ts';
import type { OpenTab, Screen } from './tab.ts';

declare const lostAstronaut: any;

const BROWSERS = ['firefox', 'webkit', 'chromium'];
const DESKTOP: Screen = { width: 1280, height: 720, pixelRatio: 1 };
/** WebKitGTK's toolbar keeps its window somewhat wider than this. */
const PHONE: Screen = { width: 390, height: 844, pixelRatio: 3 };

// Chromium is for pictures to compare with: `npm run test:firefox -- --chromium`.
const name = BROWSERS.findLast((each) => process.argv.includes(`--${each}`));
if (!name) throw new Error(`Name a browser: --${BROWSERS.join(', --')}`);
const { openTab }: { openTab: OpenTab } = await import(`./${name}.ts`);
const screenshotFolder = `test-results/${name}`;
mkdirSync(screenshotFolder, { recursive: true });
const server = await serveBuild();
console.log(`Screenshots go in ${screenshotFolder}/`);
after(server.close);

function smokeTest(
  title: string,
  query: string,
  play: (player: Player) => Promise<void>,
  screen = DESKTOP,
) {
  void test(title, async (t) => {
    const tab = await openTab(screen);
    t.after(() => tab.close());
    const player = new Player(tab, server.url, screenshotFolder);
    try {
      await player.open(query);
      const size = await tab.evaluate(() => `${innerWidth}×${innerHeight} at ${devicePixelRatio}`);
      t.diagnostic(`${tab.browser}, ${size}`);
      await play(player);
    } catch (error) {
      writeFileSync(`${screenshotFolder}/failed ${title}.png`, await tab.screenshot());
      t.diagnostic((await player.errors()).join('\n'));
      throw error;
    }
    assert.deepEqual(await player.errors(), []);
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
      if (turn === verdict.moves.length - 1) await player.saveScreenshot(id);
      await player.click(x, y);
    }
    await player.rest();
  }
  const { status, used } = await player.snapshot();
  assert.deepEqual({ status, used }, { status: 'won', used: level.par });
  await player.expectText('dialog .award', /gold/);
}

smokeTest('the first level is won, and the win outlasts a reload', '', async (player) => {
  await winAtPar(player, 'thaw');
  await player.saveScreenshot('win');
  await player.open('');
  await player.press('Levels');
  await player.expectText('dialog', /1 of 32/);
  await player.saveScreenshot('levels');
});

smokeTest('a level with power and crew is hinted at and won', '?level=moth', async (player) => {
  await player.press('Hint');
  await player.press('Hint');
  await player.expectText('#advice', /Take the cell out/);
  await winAtPar(player, 'moth');
});

smokeTest('the Nav console paints, searches and compares', '?level=halcyon', async (player) => {
  await player.press('Nav console');
  await player.press('Wall');
  await player.click(7, 12);
  assert(await player.tab.evaluate(() => lostAstronaut.costAt(7, 12) === Infinity));
  await player.press('Search');
  await player.expectText('#lab-step', /Settled the goal/);
  await player.saveScreenshot('console');
  await player.press('Compare');
  await player.expectText('tr', /D\* Lite[\d.,]+0%/);
});

smokeTest('Free roam answers a call and musters', '?roam=orion&size=40&crew=12', async (player) => {
  await player.press('Answer');
  await player.waitUntil(
    'the call is answered',
    () => lostAstronaut.snapshot().distress.answered > 0,
  );
  await player.saveScreenshot('roam');
  await player.press('Alarm');
  await player.expectText('#bulletin', /Everyone is aboard/);
  await player.press('Whole deck');
  await player.saveScreenshot('roam-deck');
});

smokeTest('the editor solves a draft, and reports its error', '', async (player) => {
  await player.press('Levels');
  await player.press('Level editor');
  await player.press('New level');
  await player.expectText('#editor .report', /Par 15/);
  await player.press('Door');
  await player.click(12, 6);
  await player.expectText('#editor .report', /next to a room with a socket/);
  await player.saveScreenshot('editor');
});

smokeTest(
  'a phone at pixel ratio 3 previews and moves',
  '?level=halcyon',
  async (player) => {
    await player.click(8, 11);
    await player.rest();
    const { astronaut } = await player.snapshot();
    assert.deepEqual([astronaut.x, astronaut.y].map(Math.floor), [8, 11]);
    assert.equal(await player.tab.evaluate(() => devicePixelRatio), PHONE.pixelRatio);
    await player.hover(5, 3);
    await player.waitUntil('the route is previewed', () => {
      const end = lostAstronaut.snapshot().route?.cells.at(-1);
      return end?.x === 5 && end.y === 3;
    });
    await player.saveScreenshot('phone');
  },
  PHONE,
);

// It also shows that an error would fail the other tests.
void test('an error is reported, and Carry on brings the frames back', async (t) => {
  const tab = await openTab(DESKTOP);
  t.after(() => tab.close());
  const player = new Player(tab, server.url, screenshotFolder);
  await player.open('?level=halcyon');
  await tab.evaluate(() => {
    const script = document.createElement('script');
    script.text = 'throw new Error("Planted by the test")';
    document.head.append(script);
  });
  await player.press('Carry on');
  await player.click(8, 11);
  await player.rest();
  const { astronaut } = await player.snapshot();
  assert.deepEqual([astronaut.x, astronaut.y].map(Math.floor), [8, 11]);
  const errors = await player.errors();
  assert(errors.length > 0 && errors.every((fault) => fault.includes('Planted')), errors.join());
});
