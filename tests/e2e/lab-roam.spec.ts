import { expect } from '@playwright/test';
import { test } from './support/game.ts';

test('a Free roam link opens on the sender’s place, bulkheads and route @slow', async ({
  game,
  page,
}) => {
  const press = (name: string) =>
    page.getByRole('complementary').getByRole('button', { name, exact: true }).click();
  const seen = async () => {
    const { astronaut, bulkheads, route } = await game.snapshot();
    return {
      astronaut: [astronaut.x, astronaut.y].map(Math.floor),
      sealed: bulkheads.map(({ sealed }: any) => sealed),
      ends: [route?.cells.at(0), route?.cells.at(-1)],
    };
  };
  await game.open('?roam=1&size=64&crew=20');
  const { astronaut, bulkheads } = await game.snapshot();
  const [x, y] = [astronaut.x, astronaut.y].map(Math.floor);
  const away = (place: any) => Math.hypot(place.x - x, place.y - y) + 99 * place.deck;
  const door = bulkheads.reduce((a: any, b: any) => (away(b) < away(a) ? b : a));
  await game.click(Math.floor(door.x), Math.floor(door.y));
  await game.click(x, y + 2);
  await expect.poll(seen).toMatchObject({ astronaut: [x, y + 2] });
  await game.rest();
  await page.keyboard.press('Backquote');
  await press('Target');
  await game.click(x + 2, y);
  await press('Share this set-up');
  const field = page.getByLabel('Link to this set-up');
  await expect(field).toBeVisible();
  await expect.poll(seen).toMatchObject({
    ends: [
      { x, y: y + 2 },
      { x: x + 2, y },
    ],
  });
  const [link, sent] = [await field.inputValue(), await seen()];
  expect(sent.sealed).toContain(true);

  await page.goto('about:blank');
  await game.open(link.slice(game.url.length));
  await expect.poll(seen).toEqual(sent);
});
