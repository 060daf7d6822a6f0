import { expect } from '@playwright/test';
import { drop } from './support/drop-file.ts';
import { test } from './support/game.ts';

const TMX = `<map orientation="orthogonal" width="4" height="2">
  <tileset firstgid="1" source="rock.tsx"/>
  <layer name="Floor"><data encoding="csv">1,1,1,3,1,2,1,4</data></layer>
</map>`;
const tile = (id: number, name: string, value: string) =>
  `<tile id="${id}"><properties><property name="${name}" value="${value}"/></properties></tile>`;
const TSX = `<tileset>${tile(1, 'collides', 'true')}${tile(2, 'cost', '2.5')}${tile(3, 'ge_collide_up', 'true')}</tileset>`;

test('a Tiled map opens with its tileset, and keeps its costs through a reload @slow', async ({
  game,
  page,
}) => {
  await game.open('?level=thaw');
  await drop(page, 'cave.tmx', TMX);
  await expect(page.getByRole('dialog')).toContainText('rock.tsx is missing');
  await page.keyboard.press('Escape');
  expect((await game.snapshot()).level).toBe('thaw');

  await game.press('Levels');
  await page.getByRole('button', { name: /^Level editor/ }).click();
  const files = Object.entries({ 'rock.tsx': TSX, 'cave.tmx': TMX });
  await page
    .locator('dialog [type=file]')
    .setInputFiles(
      files.map(([name, text]) => ({ name, mimeType: 'text/xml', buffer: Buffer.from(text) })),
    );
  await expect(page.getByRole('dialog', { name: 'How the map was read' })).toContainText(
    'one side of a tile',
  );
  await game.press('OK');
  await expect(page).toHaveURL(/#level=/);
  await page.reload();
  await expect(page.locator('#title')).toHaveText('cave');
  await expect(page.locator('#legend')).toContainText('×2.5');
  await game.click(3, 0);
  await game.expectRestingOn(3, 0);
});

test('a missing tileset can be dropped on the question that names it @slow', async ({
  game,
  page,
}) => {
  await game.open('?level=thaw');
  await drop(page, 'cave.tmx', TMX);
  await expect(page.getByRole('dialog')).toContainText('rock.tsx is missing');
  await drop(page, 'rock.tsx', TSX);
  await game.press('OK');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.locator('#legend')).toContainText('×2.5');
});

test('a matrix of 0 and 1 asks which is the wall @slow', async ({ game, page }) => {
  await game.open('?level=thaw');
  await drop(page, 'maze.csv', '0;0;0\r\n0;1;0\r\n');
  await page.getByRole('checkbox', { name: /^1/ }).check();
  await expect(page.getByRole('dialog')).toContainText('with 1 wall.');
  await page.getByRole('button', { name: 'Open the map' }).dblclick();
  await expect(page.locator('#title')).toHaveText('maze');
  await game.click(0, 1);
  await game.expectRestingOn(0, 1);
});
