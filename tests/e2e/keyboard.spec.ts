import { expect, type Page } from '@playwright/test';
import { Simulation } from '../../src/sim/puzzle/simulation.ts';
import { solve } from '../../src/sim/puzzle/solver/solver.ts';
import { CAMPAIGN, REVEAL_LEVEL } from '../../src/station/campaign.ts';
import { shippedLevel } from '../support/levels.ts';
import { test, type Game } from './support/game.ts';

async function isCursorOn(game: Game, x: number, y: number, deck?: number) {
  await game.frames(2);
  const [box, tile] = [
    await game.page.locator('#cursor').boundingBox(),
    await game.pointAt(x, y, deck),
  ];
  return !!box && Math.hypot(box.x + box.width / 2 - tile.x, box.y + box.height / 2 - tile.y) < 2;
}

/** Plays the solver's plan with Q, Enter and Space. */
async function winByKeys(game: Game, id: string) {
  const { keyboard } = game.page;
  const level = shippedLevel(id);
  const { rules, station } = new Simulation(level);
  const verdict = solve(rules);
  await game.page.waitForFunction((id) => lostAstronaut.snapshot().level === id, id);
  for (const move of 'moves' in verdict ? verdict.moves : []) {
    if (move !== 'wait') {
      const { x, y, deck } = station.gridFor(0).position(move);
      for (let presses = 0; !(await isCursorOn(game, x, y, deck)); presses++) {
        expect(presses).toBeLessThan(station.fixtures.length);
        await keyboard.press('q');
      }
    }
    await keyboard.press(move === 'wait' ? 'Space' : 'Enter');
    await game.rest();
  }
  expect(await game.snapshot()).toMatchObject({ status: 'won', used: level.par });
}

const lastSaid = (page: Page) => page.getByRole('log').locator('p').last();

async function finishByKeys(game: Game, levels: readonly { id: string }[]) {
  const { page } = game;
  await game.open();
  for (const { id } of levels) {
    await winByKeys(game, id);
    if (id === REVEAL_LEVEL) {
      await expect(page.getByRole('button', { name: 'Go on' })).toBeFocused();
      await page.keyboard.press('Enter');
    }
    await expect(page.locator('dialog .award')).toHaveText('Gold');
    await page.keyboard.press('Enter');
  }
}

test('the keyboard alone wins level 1 and goes on to level 2', async ({ game }) => {
  await finishByKeys(game, CAMPAIGN.slice(0, 1));
  await expect(game.page.getByRole('heading', { level: 1 })).toHaveText('The Long Way Round');
});

test(
  'the keyboard alone finishes the campaign at par',
  { tag: '@playthrough' },
  async ({ game }) => {
    test.setTimeout(20 * 60_000);
    await finishByKeys(
      game,
      CAMPAIGN.filter(({ isSideTrip }) => !isSideTrip),
    );
  },
);

for (const { id } of CAMPAIGN.filter(({ isSideTrip }) => isSideTrip)) {
  test(`the keyboard alone wins the side trip ${id} @playthrough`, async ({ game }) => {
    test.slow();
    await game.open(`?level=${id}`);
    await winByKeys(game, id);
  });
}

test(
  'arrows move the cursor, and the mouse takes over from it',
  { tag: '@slow' },
  async ({ game, page }) => {
    await game.open('?level=thaw');
    for (const key of ['ArrowRight', 'ArrowUp', 'ArrowDown', 'Shift+ArrowRight'])
      await page.keyboard.press(key);
    expect(await isCursorOn(game, 10, 6)).toBe(true);
    expect((await game.snapshot()).route.cost).toBe(6);
    await page.keyboard.press('Enter');
    await game.expectRestingOn(10, 6);

    await game.hover(5, 6);
    await game.hover(6, 6);
    await expect(page.locator('#cursor')).toBeHidden();
    expect((await game.snapshot()).route.cost).toBe(4);
  },
);

test(
  'the view follows the cursor, which stays on the map',
  { tag: '@slow' },
  async ({ game, page }) => {
    await game.open('?level=thaw');
    for (let i = 0; i < 5; i++) await page.keyboard.press('+');
    for (let i = 0; i < 9; i++) await page.keyboard.press('Shift+ArrowRight');
    expect(await isCursorOn(game, 32, 6)).toBe(true);
    await expect(page.locator('#cursor')).toBeInViewport({ ratio: 1 });
  },
);

test('previews, outcomes and undo are announced', { tag: '@slow' }, async ({ game, page }) => {
  await game.open('?level=moth');
  await page.keyboard.press('q');
  await expect(lastSaid(page)).toHaveText(
    /^Full socket, .+\. Take the cell out\. Uses [\d.]+ air\./,
  );
  await page.keyboard.press('Enter');
  await expect(lastSaid(page)).toHaveText(
    /You carry a power cell\. .+ has lost power\. [\d.]+ air left\. Okafor’s way is deadly: leak 57\.8, safe 80\.2\.$/,
  );
  await page.keyboard.press('z');
  await expect(page.getByRole('log')).toContainText(
    /Undone\. You are in Pod bay\. .+ has power\. 110.0 air left/i,
  );
});

test('Free roam takes the cursor too', { tag: '@slow' }, async ({ game, page }) => {
  await game.open('?roam=1&size=64&crew=0');
  const { x, y } = (await game.snapshot()).astronaut;
  await page.keyboard.press('ArrowRight');
  await expect(lastSaid(page)).toContainText('Cost 1.');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('Stopped.');
  await game.expectRestingOn(x + 0.5, y - 0.5);
});

test(
  'the help sheet lists every key that a button shows',
  { tag: '@slow' },
  async ({ game, page }) => {
    for (const query of ['?level=moth', '?roam=1&size=64&crew=4']) {
      await game.open(query);
      const keys = await page
        .locator('#hud [aria-keyshortcuts]:not(#decks *)')
        .evaluateAll((all) => all.map((each) => each.ariaKeyShortcuts));
      await page.keyboard.press('?');
      const listed = await page
        .getByRole('dialog', { name: 'How to play' })
        .locator('kbd')
        .allTextContents();
      expect(keys.length).toBeGreaterThan(3);
      expect(listed).toEqual(expect.arrayContaining(keys));
    }
  },
);

test('Enter takes a hint, and a reload says that the run goes on @slow', async ({ game, page }) => {
  await game.open('?level=moth');
  for (const key of 'hh') await page.keyboard.press(key);
  await expect(page.locator('#advice')).toContainText('Take the cell out');
  await page.keyboard.press('Enter');
  await game.expectRestingOn(20, 4);
  await game.open('?level=moth');
  await expect(page.locator('#advice')).toContainText('back where you left off');
  await page.keyboard.press('z');
  await expect(page.locator('#advice')).toBeEmpty();
});

test('a countdown of undos takes the focus only if it was asked for @slow', async ({
  game,
  page,
}) => {
  await game.open('?level=moth');
  await game.click(27, 4);
  await game.rest();
  await expect(async () => {
    await page.keyboard.press('Space');
    expect((await game.snapshot()).status).toBe('lost');
  }).toPass({ intervals: [50], timeout: 30_000 });
  await page.keyboard.press('z');
  const advice = page.locator('#advice');
  await expect(advice).toContainText('Undo 6 moves');
  const undo = page.getByRole('button', { name: 'Undo', exact: true });
  await expect(undo).not.toBeFocused();

  await undo.focus();
  for (const key of ['Space', 'Space']) await page.keyboard.press(key);
  await expect(advice).toContainText('Undo 4 moves');

  await page.locator('#stage').focus();
  for (const key of 'hh') await page.keyboard.press(key);
  await expect(undo).toBeFocused();
  for (let left = 4; left > 0; left--) await page.keyboard.press('Enter');
  await expect(advice).toContainText('There is a win from here');
  await expect(page.locator('#stage')).toBeFocused();
});

test('typing in a drop-down is not a shortcut @slow', async ({ game, page }) => {
  await game.open('?level=moth');
  await page.keyboard.press('Space');
  await game.rest();
  await game.press('Nav console');
  await game.press('Search');
  await page.getByRole('combobox', { name: 'Method' }).pressSequentially('bre');
  await game.frames(5);
  expect(await game.snapshot()).toMatchObject({ status: 'playing', used: 2 });
});

test('an undo brings the astronaut back into view, and Enter never clicks out of view @slow', async ({
  game,
  page,
}) => {
  await game.open('?level=thaw');
  for (let i = 0; i < 6; i++) await page.keyboard.press('+');
  for (let i = 0; i < 4; i++) await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('Enter');
  await game.rest();
  await page.keyboard.press('z');
  expect((await game.pointAt(4, 6)).x).toBeGreaterThan(0);
  await expect(page.getByRole('log')).toContainText('Undone.');
  await page.keyboard.press('Enter');
  expect((await game.snapshot()).moving).toBe(false);
  expect(await isCursorOn(game, 4, 6)).toBe(true);
});

test('a cursor on a wall does not speak of another route @slow', async ({ game, page }) => {
  await game.open('?level=thaw');
  await game.press('Nav console');
  await expect.poll(async () => (await game.snapshot()).route).not.toBeNull();
  for (let i = 0; i < 3; i++) await page.keyboard.press('ArrowUp');
  await expect(lastSaid(page)).toHaveText(/^Broken machinery, Cryo bay\.$/i);
  await expect(page.locator('#label')).not.toContainText('Enter');
});

test('danger is spoken, a loss takes the focus, and a reload steps back from it @slow', async ({
  game,
  page,
}) => {
  await game.open('?level=moth');
  await page.keyboard.press('Shift+Q');
  await expect(page.locator('#advice')).toContainText('Q jumps to the next thing');
  await page.keyboard.press('Shift+Q');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText(/Okafor is awake.*walks into the radiation/);
  const card = page.locator('#loss');
  const lose = async () => {
    while ((await game.snapshot()).status !== 'lost') await page.keyboard.press('Space');
    await expect(card).toBeFocused();
  };
  await lose();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.locator('#stage')).toBeFocused();
  // The warning of a dead end comes unasked, and must leave Space to wait.
  await expect(page.locator('#advice')).toContainText('no win from here');
  await expect(page.locator('#stage')).toBeFocused();
  const { used } = await game.snapshot();
  await lose();
  await game.open('?level=moth');
  expect(await game.snapshot()).toMatchObject({ status: 'playing', used });
});
