import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { generateRoamStation } from '../../src/station/generate/roam/generate-station.ts';
import { test, type Game } from './support/game.ts';

const STATION = '?roam=orion&size=96';

interface Place {
  x: number;
  y: number;
  deck: number;
}

/** The nearest tile that is at least three from the astronaut, has a given cost and is no bulkhead. */
function tileCosting(game: Game, cost: number, deck = 0): Promise<[number, number]> {
  return game.page.evaluate(
    ([wanted, on]) => {
      const { astronaut, bulkheads, size } = lostAstronaut.snapshot();
      const gap = ([x, y]: number[], to: Place) => Math.hypot(x + 0.5 - to.x, y + 0.5 - to.y);
      return Array.from({ length: size * size }, (_, i): [number, number] => [
        i % size,
        Math.floor(i / size),
      ])
        .filter((tile) => gap(tile, astronaut) >= 3 && lostAstronaut.costAt(...tile, on) === wanted)
        .sort((a, b) => gap(a, astronaut) - gap(b, astronaut))
        .find((tile) => bulkheads.every((door: Place) => door.deck !== on || gap(tile, door) > 2))!;
    },
    [cost, deck],
  );
}

const seen = (game: Game) =>
  expect.poll(() => game.snapshot(), { intervals: [100], timeout: 40_000 });

const outwaitDoubleClick = (game: Game) => game.page.waitForTimeout(600);

async function doubleClick(game: Game, x: number, y: number) {
  const point = await game.pointAt(x, y);
  await game.page.mouse.dblclick(point.x, point.y);
}

test('the menu opens a station, and Back leaves it', async ({ game, page }) => {
  await game.open('?level=1');
  await game.press('Free roam');
  await page.getByLabel('Size').fill('9');
  await game.press('Go aboard');
  await expect(page.getByRole('dialog')).toContainText('from 32 to 1024, not “9”');
  await page.getByLabel('Size').fill('32');
  await page.getByLabel('Crew').fill('1000');
  await game.press('Go aboard');
  await expect(page.getByRole('dialog')).toContainText(/has room for \d+ crew, not 1000/);
  await game.press('Go aboard');
  await seen(game).toMatchObject({ level: 'roam', size: 32 });

  await page.goBack();
  await page.goBack();
  await seen(game).toHaveProperty('air');
  await expect(page.locator('#bulletin, #minimap')).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);
});

test('clicks go to floors, toward walls and to other decks, and seal bulkheads', async ({
  game,
  page,
}) => {
  await game.open(`${STATION}&crew=0`);
  const floor = await tileCosting(game, 1);
  await game.hover(...floor);
  await expect(page.locator('#label')).toContainText(/Cost \d/);
  await game.click(...floor);
  await game.expectRestingOn(...floor);

  await game.click(...(await tileCosting(game, Infinity)));
  await expect(page.locator('#notice')).toContainText('as near as you can');
  await game.rest();

  await game.press('Whole deck');
  const door: Place = (await game.snapshot()).bulkheads.find(({ deck }: Place) => deck === 0);
  const doorway = [Math.floor(door.x), Math.floor(door.y)] as const;
  await game.hover(...doorway);
  await expect(page.locator('#label')).toContainText('Seal this bulkhead');
  await game.click(...doorway);
  await expect.poll(() => game.costAt(...doorway)).toBe(Infinity);
  await outwaitDoubleClick(game);
  await game.click(...doorway);
  await expect.poll(() => game.costAt(...doorway)).toBe(1);

  await game.press('Deck 2');
  const upstairs = await tileCosting(game, 1, 1);
  await game.click(...upstairs, 1);
  await game.expectRestingOn(...upstairs);
  expect(await game.snapshot()).toMatchObject({ astronaut: { deck: 1 }, shownDeck: 1 });
});

test('a call is answered, and the alarm gets everyone aboard @slow', async ({ game, page }) => {
  await game.open('?roam=orion&size=40&crew=12');
  await game.press('Answer');
  await seen(game).toMatchObject({ distress: { answered: 1, streak: 1 } });
  await game.press('Alarm');
  await seen(game).toMatchObject({ alarm: { aboard: 12, cutOff: 0, complete: true } });
  await expect(page.locator('#bulletin')).toContainText('Everyone is aboard');
  await expect(page.locator('#tip')).toContainText('Press All clear');
  await game.press('All clear');
  await seen(game).toMatchObject({ alarm: null });
});

test('the Nav console paints, and keeps a report of a failed request @slow', async ({
  game,
  page,
}) => {
  await game.open(`${STATION}&crew=0`);
  const { astronaut } = await game.snapshot();
  const [x, y] = [astronaut.x + 2.5, astronaut.y - 0.5];
  const goal = [x, y] as const;
  await game.press('Nav console');
  await game.press('Target');
  await game.click(...goal);
  await game.press('Wall');
  const fence: [number, number][] = [
    [x - 1, y],
    [x + 1, y],
    [x, y - 1],
    [x, y + 1],
  ];
  for (const post of fence) await game.click(...post);
  expect(await game.costAt(...fence[0])).toBe(Infinity);
  await seen(game).toMatchObject({ route: { arrives: false } });
  await game.press('Go');
  await game.click(...goal);

  await game.press('Log');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).first().click();
  expect(JSON.parse(await readFile(await (await download).path(), 'utf8'))).toHaveProperty(
    'version',
  );
  await game.press('Paint');
  await game.press('Undo');
  await seen(game).toMatchObject({ astronaut: { x: x + 0.5, y: y + 0.5 } });
  await expect(page.locator('#console')).toContainText('Cache hits');
});

test('the player is told if the navigation worker cannot run', async ({ game, page }) => {
  await page.route('**/assets/worker-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("Broken")' }),
  );
  await page.goto(`${game.url}?roam=orion&size=32`);
  await expect(page.getByRole('dialog')).toContainText('the navigation worker cannot run');
});

test('the world stops while a menu is open @slow', async ({ game, page }) => {
  await game.open('?roam=orion&size=40&crew=4');
  await game.press('Settings');
  const { time } = await game.snapshot();
  await game.frames(30);
  expect((await game.snapshot()).time).toBe(time);
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await game.snapshot()).time).toBeGreaterThan(time);
});

test('a click rides a lift, and a double-click undoes nothing @slow', async ({ game, page }) => {
  await game.open(`${STATION}&crew=0`);
  const [{ top }] = generateRoamStation('orion', 96, () => {}).shafts;
  const lift = [top % 96, Math.floor(top / 96)] as const;
  await game.hover(...lift);
  await expect(page.locator('#label')).toContainText(/Ride to deck 2 · Cost \d/);
  await doubleClick(game, ...lift);
  await game.expectRestingOn(...lift);
  expect(await game.snapshot()).toMatchObject({ astronaut: { deck: 1 }, shownDeck: 1 });
  await outwaitDoubleClick(game);
  await doubleClick(game, ...lift);
  await game.expectRestingOn(...lift);
  expect(await game.snapshot()).toMatchObject({ astronaut: { deck: 0 }, shownDeck: 0 });

  await game.press('Whole deck');
  const [door]: Place[] = (await game.snapshot()).bulkheads;
  await game.hover(Math.floor(door.x), Math.floor(door.y));
  await expect(page.locator('#label')).toContainText('Seal this bulkhead');
  await doubleClick(game, Math.floor(door.x), Math.floor(door.y));
  expect((await game.snapshot()).bulkheads[0].sealed).toBe(true);
  await page.getByRole('button', { name: 'Alarm' }).dblclick();
  expect((await game.snapshot()).alarm).not.toBeNull();
});

test('panels with no news are left alone, and read under forced colours @slow', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await game.open(`${STATION}&crew=0`);
  await game.press('Alarm');
  await expect(page.locator('#bulletin')).toContainText('Everyone is aboard');
  const writes = await page.evaluate(async () => {
    let count = 0;
    const observer = new MutationObserver((records) => (count += records.length));
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    for (const panel of document.querySelectorAll('#bulletin, #map-panel, #call-arrow'))
      observer.observe(panel, all);
    for (let left = 30; left > 0; left--) await new Promise(requestAnimationFrame);
    return count;
  });
  expect(writes).toBe(0);

  const styleOf = (selector: string, property: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((each, name) => getComputedStyle(each).getPropertyValue(name), property);
  expect(await styleOf('#bulletin .bar i', 'background-color')).toBe(
    await styleOf('#bulletin', 'color'),
  );
  expect(await styleOf('#decks [aria-pressed=true]', 'border-top-color')).not.toBe(
    await styleOf('#decks [aria-pressed=false]', 'border-top-color'),
  );
});
