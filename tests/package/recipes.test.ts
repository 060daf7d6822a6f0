// The recipes that need a browser, built as a user would build them, against the packed package.
import { copyFileSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import { beforeAll, expect, inject, test } from 'vitest';
import { launchOptions } from '../e2e/support/browser.ts';
import { examplesIn, fileNameOf } from '../support/doc-examples.ts';
import { outputOf, ROOT } from './shell.ts';

const ROWS = ['##########', '#...#....#', '#...#.##.#', '#.....##.#', '##########'];
const TILE = 16;
const MAP = {
  version: '1.10',
  orientation: 'orthogonal',
  width: 10,
  height: 5,
  tilewidth: TILE,
  tileheight: TILE,
  layers: [
    {
      type: 'tilelayer',
      name: 'Ground',
      x: 0,
      y: 0,
      width: 10,
      height: 5,
      opacity: 1,
      visible: true,
      data: Array.from(ROWS.join(''), (symbol) => (symbol === '#' ? 2 : 1)),
    },
  ],
  tilesets: [
    {
      firstgid: 1,
      name: 'tiles',
      image: 'tiles.png',
      imagewidth: 192,
      imageheight: 192,
      tilewidth: TILE,
      tileheight: TILE,
      tiles: [{ id: 1, properties: [{ name: 'collides', type: 'bool', value: true }] }],
    },
  ],
};
const PAGE = `<body style="margin: 0"><script type="module">
  import { game } from './game.js';
  import * as routes from './routes.js';
  Object.assign(window, { routes, scene: () => game.scene.scenes[0] });
</script>`;

const files = examplesIn('recipes').filter(fileNameOf);
const errors: Error[] = [];
let page: Page;

beforeAll(async () => {
  const root = mkdtempSync(join(inject('scratch'), 'recipes-'));
  outputOf(root, 'npm', 'install', '--prefix', '.', '--no-audit', inject('tarball'));
  symlinkSync(join(ROOT, 'node_modules/phaser'), join(root, 'node_modules/phaser'));
  for (const code of files) writeFileSync(join(root, fileNameOf(code)!), code);
  writeFileSync(join(root, 'index.html'), PAGE);
  mkdirSync(join(root, 'public'));
  writeFileSync(join(root, 'public/map.json'), JSON.stringify(MAP));
  copyFileSync(join(ROOT, 'public/icon-192.png'), join(root, 'public/tiles.png'));
  const config = { root, configFile: false, logLevel: 'error' } as const;
  await build(config);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch(launchOptions);
  page = await browser.newPage();
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(server.resolvedUrls!.local[0]);
  await page.waitForFunction('window.scene?.()?.hero');
  return () => Promise.all([browser.close(), server.close()]);
}, 120_000);

test('the Phaser recipe has at most ten lines of pathfinding', () => {
  const [, glue] = /Pathfinding begins\.\n(.*)\n.*Pathfinding ends/s.exec(files[0])!;
  expect(glue.trim().split('\n').length).toBeLessThanOrEqual(10);
});

test('its hero walks round walls, turns in mid-walk, and stops before a wall', async () => {
  const click = (x: number, y: number) => page.mouse.click((x + 0.5) * TILE, (y + 0.5) * TILE);
  const restsOn = (x: number, y: number) =>
    expect
      .poll(async () => [await page.evaluate('[scene().hero.x, scene().hero.y]'), errors], {
        timeout: 15_000,
      })
      .toEqual([[(x + 0.5) * TILE, (y + 0.5) * TILE], []]);
  await page.evaluate(`trail = [];
    scene().events.on('postupdate', (_, ms) => trail.push([scene().hero.x, scene().hero.y, ms])); 0`);
  await click(8, 3);
  await restsOn(8, 3);
  await click(1, 1);
  await page.waitForFunction(`scene().hero.x < ${7 * TILE}`);
  await click(9, 1);
  await restsOn(8, 1);
  await page.mouse.click(300, 200);

  const trail = await page.evaluate<number[][]>('trail');
  const onWalls = trail.filter(
    ([x, y]) => ROWS[Math.floor(y / TILE)][Math.floor(x / TILE)] === '#',
  );
  const jumps = trail
    .slice(1)
    .filter(
      ([x, y, ms], i) => Math.hypot(x - trail[i][0], y - trail[i][1]) > 0.008 * TILE * ms + 1e-6,
    );
  expect([onWalls, jumps, errors]).toEqual([[], [], []]);
});

test('the worker answers in order, after edits, and passes on an error', async () => {
  const answers = await page.evaluate(`(() => {
    routes.setMap({ width: 3, height: 2, diagonals: false });
    const before = routes.find({ x: 0, y: 0 }, { x: 2, y: 0 });
    routes.setCost({ x: 1, y: 0 }, Infinity);
    const after = routes.find(0, 2);
    return Promise.all([before, after, routes.find(0, 9).catch(({ message }) => message)]);
  })()`);
  expect(answers).toMatchObject([
    { cost: 2 },
    { cost: 4 },
    'Goal must be a whole number from 0 to 5, not 9',
  ]);
});
