import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { test } from './support/game.ts';

const REPORT = fileURLToPath(new URL('../fixtures/failure-report-v1.json', import.meta.url));

const press = (page: Page, name: string) =>
  page.getByRole('complementary').getByRole('button', { name, exact: true }).click();

test.beforeEach(async ({ game, page }) => {
  await game.open('?level=halcyon');
  await page.keyboard.press('Backquote');
  await expect(page.getByRole('complementary')).toBeVisible();
  await game.frames(2);
});

test('the choice of maps is hidden from the moment that the console is made @slow', async ({
  game,
  page,
}) => {
  await game.open('?level=thaw');
  const watcher = await page.evaluateHandle(() => ({
    firstSight: new Promise((tell) =>
      new MutationObserver(() => {
        const maps = document.querySelector('#console [aria-label=Map]');
        if (maps) tell(maps.checkVisibility());
      }).observe(document.body, { childList: true }),
    ),
  }));
  await page.keyboard.press('Backquote');
  expect(await watcher.evaluate(({ firstSight }) => firstSight)).toBe(false);
});

test('a search is stepped, compared and questioned', async ({ game, page }) => {
  await press(page, 'Search');
  await expect(page.locator('#lab-step')).toContainText('Settled the goal');
  await game.drag([5, 12], [7, 12]);
  await expect(page.locator('#lab-cell')).toContainText('(7,12)');
  await press(page, 'Rewind');
  await press(page, 'Step');
  await expect(page.locator('#lab-step')).toContainText('Settled (7,12) at 0');

  await press(page, 'Compare');
  await expect(page.getByRole('row', { name: 'Jump points' })).toContainText('cost the same');
  const repaired = page.getByRole('row', { name: 'D* Lite' });
  await expect(repaired.getByText('0%', { exact: true })).toBeVisible();

  await press(page, 'Why');
  await game.click(18, 4);
  await expect(page.locator('#lab-why')).toContainText(/Through \(18,4\) costs [\d.]+ more/);
  await press(page, 'Place goal');
  await game.click(35, 20);
  await expect(page.locator('#lab-why')).toContainText('sealed');

  await press(page, 'Log');
  await page.locator('#lab-report').setInputFiles(REPORT);
  await expect(page.getByRole('button', { name: 'Failure', exact: true })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Why no path?' })).toBeVisible();
});

test('a tap heeds the tab and button that were pressed in the same frame @slow', async ({
  game,
  page,
}) => {
  await page.evaluate(() => {
    const pressAll = () => {
      for (const name of ['Why', 'Place goal'])
        [...document.querySelectorAll('button')].find((each) => each.textContent === name)!.click();
    };
    addEventListener('pointerdown', pressAll, { capture: true, once: true });
  });
  await game.click(35, 20);
  await expect(page.locator('#lab-why')).toContainText('sealed');
});

test('the astronaut flies by the chosen method @slow', async ({ game, page }) => {
  await press(page, 'Fly');
  const cheapest = (await game.snapshot()).route.cost;
  await page.getByLabel('Astronaut’s method').selectOption('Breadth-first');
  await expect.poll(async () => (await game.snapshot()).route?.cost).toBeGreaterThan(cheapest);
});

async function share(page: Page) {
  await press(page, 'Share this set-up');
  const field = page.getByLabel('Link to this set-up');
  await expect(field).toBeVisible();
  return field.inputValue();
}

test('a worked example leaves the station’s query alone @slow', async ({ game, page }) => {
  await press(page, 'Search');
  await game.frames(2);
  await game.drag([5, 12], [7, 12]);
  await page.getByLabel('Turn penalty', { exact: true }).fill('1,5');
  await press(page, 'Rewind');
  await press(page, '10×10');
  await press(page, 'End');
  await expect(page.locator('#lab-step')).toContainText('14');
  await press(page, 'Station');
  await press(page, 'Step');
  await expect(page.locator('#lab-step')).toContainText('Settled (7,12) at 0');
  await expect(page.getByLabel('Turn penalty', { exact: true })).toHaveValue('1.5');
});

test('a pasted link opens in place, and spares the saved run @slow', async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.click(7, 12);
  await game.rest();
  await press(page, 'Wall');
  await game.click(5, 12);
  await press(page, 'Target');
  await game.click(33, 13);
  const link = await share(page);
  await expect(page.getByRole('complementary')).toContainText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  const { astronaut, route } = await game.snapshot();

  await game.open('?level=halcyon');
  await game.click(6, 11);
  await game.rest();
  await page.mouse.move(0, 0);
  await page.goto(link);
  await expect.poll(() => game.snapshot()).toMatchObject({ astronaut, route });
  expect(await game.costAt(5, 12)).toBe(Infinity);

  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('complementary')).toContainText('cut off or damaged');
  expect([await game.costAt(5, 12), page.url()]).toEqual([Infinity, `${game.url}?level=halcyon`]);

  await game.click(8, 12);
  await game.expectRestingOn(8, 12);
  await game.open('?level=halcyon');
  await game.expectRestingOn(6, 11);
});

test('a link carries the set-up, and a cut one changes nothing @slow', async ({ game, page }) => {
  await press(page, 'Wall');
  await game.click(7, 12);
  await press(page, 'Search');
  await press(page, 'Graph');
  await press(page, 'Step');
  const link = await share(page);

  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.locator('#lab-step')).toHaveText('Settled node 1 at 0; opened 3.');
  expect(await game.costAt(7, 12)).toBe(Infinity);

  await page.goto('about:blank');
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('complementary')).toContainText('cut off or damaged');
  expect(await game.costAt(7, 12)).toBe(1);
});

test('the small graph is edited, stepped through and shared @slow', async ({ page }) => {
  const weight = (from: number, to: number) => page.getByLabel(`Weight from ${from} to ${to}`);
  const stepToEnd = async (steps: number) => {
    for (let left = steps; left > 0; left--) await press(page, 'Step');
  };
  await press(page, 'Search');
  await press(page, 'Graph');
  await press(page, 'Add a node');
  await weight(1, 5).fill('0,5');
  await weight(5, 3).fill('x');
  await expect(page.getByRole('alert').filter({ hasText: 'from 5 to 3' })).toBeVisible();
  await weight(5, 3).fill('1');
  await stepToEnd(3);
  await expect(page.locator('#lab-step')).toHaveText('Settled the goal, node 3, at 1.5.');

  await page.getByRole('button', { name: 'Remove node 2' }).dblclick();
  await expect(weight(4, 2)).toHaveValue('1');
  await weight(1, 4).fill('');
  await stepToEnd(3);
  await expect(page.locator('#lab-step')).toHaveText('Settled the goal, node 2, at 6.');

  const link = await share(page);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.locator('#lab-step')).toHaveText('Settled the goal, node 2, at 6.');
  await expect(weight(4, 2)).toHaveValue('1');
});
