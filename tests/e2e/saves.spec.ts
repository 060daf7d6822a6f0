import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { expectLevel, serveCorridors, SMALL, win } from './support/corridor-level.ts';
import { Game, test } from './support/game.ts';

const FIXTURE = readFileSync(new URL('../fixtures/save-v1.json', import.meta.url), 'utf8');

async function downloadBy(game: Game, name: string) {
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.press(name)]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

async function importFile(page: Page, text: string) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Import progress' }).click();
  const file = { name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await (await chooser).setFiles(file);
}

test.use(SMALL);
test.beforeEach(({ page }) => serveCorridors(page));

test('a later visit takes up the moves, unless the level has changed', async ({ game, page }) => {
  await game.open('?level=moth');
  await game.press('Settings');
  await page.getByRole('radio', { name: 'Instant' }).check();
  await game.press('Close');
  await game.click(3, 2);
  await game.open();
  await expectLevel(page, 'moth');
  await game.expectRestingOn(3, 2);

  await serveCorridors(page, { air: 41 });
  await game.open();
  await game.expectRestingOn(1, 2);
  await game.press('Settings');
  await expect(page.getByRole('radio', { name: 'Instant' })).toBeChecked();
});

test('imported moves that lead off the map are not replayed @slow', async ({ game, page }) => {
  await game.open();
  await game.press('Wait');
  await game.press('Settings');
  const save = await downloadBy(game, 'Export progress');
  Object.assign(save.runs[0], { savedAt: Date.now() + 1000, turns: [{ move: 9999 }] });
  await importFile(page, JSON.stringify(save));
  await expect(page.getByRole('dialog')).toContainText('Imported');
  await game.open();
  expect((await game.snapshot()).used).toBe(0);
});

test('two tabs keep each other’s medals, and files carry them @slow', async ({
  game,
  page,
  context,
}) => {
  await game.open('?level=crossfire');
  const other = new Game(await context.newPage(), game.url);
  await other.open('?level=second-heartbeat');
  await win(other);
  await other.page.close();
  await win(game);
  await game.press('Close');

  await game.press('Settings');
  await importFile(page, FIXTURE.replace('"gold"', '"<b>tin"'));
  await expect(page.getByRole('dialog')).toContainText(/not imported: results\.4\.medal.*<b>tin/);
  await importFile(page, FIXTURE);
  await expect(page.getByRole('dialog')).toContainText('5 new or better results');
  await expect(page.getByRole('radio', { name: 'Brisk' })).toBeChecked();
  await expect(page.getByRole('slider', { name: 'Music' })).toHaveValue('40');
  await expect(page.locator('#menu [aria-label=Mute]')).toHaveAttribute('aria-pressed', 'true');
  const { results } = await downloadBy(game, 'Export progress');
  expect(results).toHaveLength(7);
  for (const level of ['crossfire', 'second-heartbeat']) {
    expect(results).toContainEqual({ level, medal: 'gold', used: 50 });
  }
});

test('blocked storage leaves the game playable, with a notice', async ({ game, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  });
  await game.open();
  await expect(page.getByText('progress is not being saved')).toBeVisible();
  await expect((await win(game)).locator('.award')).toHaveText('Gold');
});

test('a newer save is kept aside, even when storage is full', async ({ game, page }) => {
  const newer = { 'lost-astronaut/place': '{"format":"lost-astronaut-save","version":3}' };
  await page.addInitScript((entries) => {
    Object.assign(localStorage, entries);
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler-${size}`, 'x'.repeat(size));
      } catch {}
    }
  }, newer);
  await game.open();
  await expect(page.getByText(/kept aside.*not being saved/)).toBeVisible();
  await game.press('Settings');
  expect(await downloadBy(game, 'Download it')).toEqual(newer);
  await game.press('Delete it');
  expect(await page.evaluate(() => localStorage.getItem('lost-astronaut/place'))).toBeNull();
});
