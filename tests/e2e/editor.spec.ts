import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { drop } from './support/drop-file.ts';
import { test } from './support/game.ts';

const report = (page: Page) => page.locator('#editor .report');

test('a level is built, mended, reloaded, saved, shared and won', async ({ game, page }) => {
  await game.open();
  await game.press('Levels');
  await page.getByRole('button', { name: /^Level editor/ }).click();
  await game.press('New level');
  await expect(report(page)).toContainText('Par 15');

  await game.press('Door');
  await game.click(12, 6);
  await expect(report(page)).toContainText(/next to a room with a socket \(12,\s6\)/);
  await page.keyboard.press('e');
  await expect(page.locator('#notice')).toContainText('cannot be played yet');
  await page.keyboard.press('Control+z');
  await game.press('Line');
  await game.press('Wreckage');
  await game.drag([9, 6], [16, 6]);
  await expect(report(page)).toContainText('Not enough air');
  await game.press('Use 47');
  await game.press('Level');
  await page.getByLabel('Name').fill('');
  await page.getByLabel('Name').pressSequentially('<b>Reef');

  await page.reload();
  await expect(page.locator('#title')).toHaveText('<b>Reef');
  const saved = page.waitForEvent('download');
  await game.press('Save file');
  expect(JSON.parse(readFileSync(await (await saved).path(), 'utf8'))).toMatchObject({ par: 47 });
  await game.press('Share link');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();

  await game.open(link.slice(game.url.length));
  await expect(page.locator('#eyebrow')).toHaveText('Custom level');
  await game.click(20, 6);
  await page.keyboard.press('Space');
  await expect(page.getByRole('dialog')).toContainText('You used 47.0 air', { timeout: 10_000 });
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => /result|run|draft/.test(key))).toEqual([
    expect.stringContaining('draft'),
  ]);
});

test('a link that is ready after the editor has closed is not shown @slow', async ({
  game,
  page,
}) => {
  await page.route('**/solve-and-generate-worker-*.js', () => {});
  await game.open('?draft=new');
  await game.press('Share link');
  await expect(page.locator('#advice')).toContainText('Waiting for the solver');
  await game.press('Play');
  await expect(page.locator('#eyebrow')).toHaveText('Custom level');
  // Play puts the same link in the address.
  await expect(page).toHaveURL(/#level=/);
  await game.frames(30);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('bad files and links change nothing, and a map is roamed @slow', async ({ game, page }) => {
  await game.open('?level=moth#level=1.eJyrVkrKz');
  await expect(page.getByRole('dialog')).toContainText('cut off');
  await game.press('OK');
  await drop(page, 'reef.json', '{\n  "version": 1,\n}');
  await expect(page.getByRole('dialog')).toContainText('Line 3, column 1');
  await game.press('OK');
  expect((await game.snapshot()).level).toBe('moth');

  await drop(page, 'cave.map', 'type octile\nheight 2\nwidth 5\nmap\n.....\n.T...\n');
  await expect(page.locator('#title')).toHaveText('cave');
  await game.click(4, 0);
  await game.expectRestingOn(4, 0);
  await page.keyboard.press('e');
  await expect(report(page)).toContainText('No pod');
  await page.keyboard.press('e');
  await expect(page.locator('#editor')).toBeHidden();
});

test('typing outlasts a reload, Play and another tab, and renames a room’s chip @slow', async ({
  game,
  page,
}) => {
  await game.open('?draft=new');
  await game.press('Level');
  await page.getByLabel('Name').fill('Reef');
  await page.reload();
  await expect(page.locator('#title')).toHaveText('Reef');

  await game.press('Rooms');
  await game.press('Cabins');
  await page.getByLabel('Room name').fill('Galley');
  await expect(page.locator('#editor .chips button')).toHaveText(['Galley', 'Pod bay']);
  await expect(page.getByLabel('Room name')).toBeFocused();
  await game.press('Level');
  const air = page.getByRole('textbox', { name: /^Air/ });
  await air.fill('0x10');
  await expect(page.locator('#editor .tab')).toContainText('“0x10” is not a number');
  await air.fill('16,5');
  await expect(report(page)).toContainText('with 1.5 air to spare');
  await page.getByLabel('Tip').fill('Go east');
  await game.press('Play');
  await expect(page.locator('#tip')).toContainText('Go east');
  await page.keyboard.press('e');
  await game.press('Rooms');
  await expect(page.getByLabel('Room name')).toHaveValue('Galley');
});

test('no two tiles in the palette look the same @slow', async ({ game, page }) => {
  await game.open('?draft=new');
  const pictures = await page
    .locator('#editor .paints canvas')
    .evaluateAll((all: HTMLCanvasElement[]) => all.map((canvas) => canvas.toDataURL()));
  expect(pictures.length).toBeGreaterThan(20);
  expect(new Set(pictures).size).toBe(pictures.length);
});

test('quick presses on a stepper all count, and a level survives being a board @slow', async ({
  game,
  page,
}) => {
  await game.open('?draft=new');
  await game.press('Decks');
  const width = Number(await page.getByLabel('Width').inputValue());
  await page.getByRole('button', { name: 'Grow at the right' }).click({ clickCount: 3, delay: 60 });
  await expect(page.getByLabel('Width')).toHaveValue(String(width + 3));
  await game.press('Level');
  await page.getByLabel('Lockdown board').check();
  await page.getByLabel('Lockdown board').uncheck();
  await expect(page.locator('#editor .report')).toContainText('Par');
});

test('no double press deletes a draft, or removes a second deck @slow', async ({ game, page }) => {
  const drafts = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('draft')).length);
  await game.open('?draft=new');
  await game.press('Decks');
  for (let i = 0; i < 2; i++) await game.press('Add a deck');
  await page.getByRole('button', { name: 'Remove deck 1' }).dblclick({ delay: 60 });
  await expect(page.locator('#editor h3')).toHaveText('2 of 4 decks');
  await game.press('New or open');
  await game.press('New level');
  await game.press('New or open');

  const ask = page.getByRole('button', { name: 'Delete', exact: true });
  await ask.dblclick({ position: { x: 3, y: 20 } });
  await ask.focus();
  for (let i = 0; i < 2; i++) await page.keyboard.press('Enter');
  expect(await drafts()).toBe(1);
  await ask.click();
  await page.getByRole('button', { name: 'Delete for good' }).dblclick();
  await expect(page.getByRole('dialog')).toContainText('Deleted New station');
  expect(await drafts()).toBe(0);
});
