import { expect, type Page } from '@playwright/test';
import { CAMPAIGN } from '../../src/station/campaign.ts';
import { shippedLevel } from '../support/levels.ts';
import { serveCorridors, SMALL, win } from './support/corridor-level.ts';
import { test } from './support/game.ts';

const boxOf = async (page: Page, selector: string) => (await page.locator(selector).boundingBox())!;

test.use(SMALL);

for (const [width, height, across, down] of [
  [390, 844, 380, 630],
  [844, 390, 720, 330],
]) {
  test(`at ${width} × ${height} the station has the room, and words do not move it @slow`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await game.open('?level=moth');
    const frame = await boxOf(page, '#frame');
    expect(frame.width).toBeGreaterThanOrEqual(across);
    expect(frame.height).toBeGreaterThanOrEqual(down);

    await game.hover(27, 4);
    await expect(page.locator('#label')).toContainText('radiation');
    expect((await boxOf(page, '#label')).y).toBeGreaterThan(frame.y + frame.height - 4);
    expect(await boxOf(page, '#frame')).toEqual(frame);
    await game.press('Hint');
    await expect(page.locator('#advice')).toContainText('Hint:', { timeout: 30_000 });
    expect(await boxOf(page, '#frame')).toEqual(frame);
  });
}

test('the gauge stays put whatever the legend, and the log stays off the frame @slow', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1000, height: 560 });
  await game.open('?level=thaw');
  const gauges = await boxOf(page, '#gauges');
  await game.open('?level=metronome');
  expect(await boxOf(page, '#gauges')).toEqual(gauges);
  const frame = await boxOf(page, '#frame');
  expect((await boxOf(page, '#log')).y).toBeGreaterThanOrEqual(frame.y + frame.height);
});

test('the briefing has the legend and the log, and the focus comes back @slow', async ({
  game,
  page,
}) => {
  await game.open('?level=moth');
  const more = page.getByRole('button', { name: 'Costs, log and more' });
  await more.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Moth' })).toContainText(/Okafor.*Vacuum tube/);
  await page.getByRole('button', { name: 'Help' }).press('Enter');
  await expect(page.getByRole('dialog')).toHaveAccessibleName('How to play');
  await page.keyboard.press('Escape');
  await expect(more).toBeFocused();
  await expect(more).toHaveCSS('outline-style', 'solid');
  await expect(more).toHaveCSS('touch-action', 'manipulation');
});

test('low air is put in words, and reduced motion stills its pulse @slow', async ({
  game,
  page,
}) => {
  const running = () =>
    page.evaluate(() => document.getAnimations().filter((it) => it.playState === 'running').length);
  await serveCorridors(page, { air: 6 });
  await game.open('?level=moth');
  await expect(page.locator('#gauges')).not.toContainText('Low air');
  await win(game);
  await expect(page.locator('#gauges')).toContainText('Low air');
  await expect.poll(running).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(running).toBeGreaterThan(0);
});

test('a long title is whole, and the longest log and tip keep off the frame @slow', async ({
  game,
  page,
}) => {
  const levels = CAMPAIGN.map(({ id }) => shippedLevel(id));
  const [log, tip] = (['log', 'tip'] as const).map(
    (key) => levels.map((level) => level[key]).toSorted((a, b) => b.length - a.length)[0],
  );
  await serveCorridors(page, { name: 'The Narrow Meridian', log, tip });
  await game.open('?level=moth');
  for (const [width, height] of [
    [1920, 1080],
    [1280, 720],
    [1160, 700],
    [1000, 600],
    [768, 1024],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    const cut = await page.locator('h1').evaluate((it) => it.scrollWidth - it.clientWidth);
    expect.soft(cut, `title at ${width}`).toBe(0);
    const frame = await boxOf(page, '#frame');
    const { y } = await boxOf(page, '#log');
    expect.soft(y, `log at ${width}`).toBeGreaterThanOrEqual(frame.y + frame.height);
  }
});

test('the legend lists the hatch only when it shows, and no air is not low air @slow', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1000, height: 560 });
  await serveCorridors(page);
  await game.open('?level=moth');
  await expect(page.getByText('Beyond your air')).toBeHidden();
  await serveCorridors(page, { air: 3 });
  await game.open('?level=thaw');
  await expect(page.getByText('Beyond your air')).toBeVisible();
  await game.click(6, 2);
  await expect(page.locator('#gauges')).toContainText('Out of air');
});

test('the cross and Escape shut the Nav console, and its button knows @slow', async ({
  game,
  page,
}) => {
  await game.open('?level=thaw');
  for (const shut of [() => game.press('Close the console'), () => page.keyboard.press('Escape')]) {
    await game.press('Nav console');
    await expect(page.getByRole('complementary')).toBeVisible();
    await shut();
    await expect(page.getByRole('complementary')).toBeHidden();
    await expect(page.locator('#actions .console')).toHaveAttribute('aria-expanded', 'false');
  }
});
