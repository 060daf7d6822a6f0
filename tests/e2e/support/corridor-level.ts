import { expect, type Locator, type Page } from '@playwright/test';
import { CAMPAIGN } from '../../../src/station/campaign.ts';
import type { Game } from './game.ts';

/** The canvas is drawn in software, so a small and still page is much the quicker. */
export const SMALL = {
  viewport: { width: 390, height: 640 },
  contextOptions: { reducedMotion: 'reduce' },
} as const;

/** A level that one click on the pod wins, for 5 air. */
export function corridor(id: string, changes: object = {}) {
  const name = CAMPAIGN.find((level) => level.id === id)?.name ?? id;
  const map = ['########', '#......#', '#@....P#', '#......#', '########'];
  return { version: 1, id, name, air: 40, par: 5, decks: [{ map }], ...changes };
}

/** Puts a corridor in the place of every level file, in all of the context's tabs. */
export async function serveCorridors(page: Page, changes: object = {}) {
  await page.context().route('**/levels/*.json', (route) => {
    const [, id] = /([\w-]+)\.json$/.exec(route.request().url())!;
    return route.fulfill({ json: corridor(id, changes) });
  });
}

export async function expectLevel(page: Page, id: string) {
  await expect(page).toHaveURL(new RegExp(`\\?level=${id}$`));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(corridor(id).name);
  await expect(page.getByRole('button', { name: 'Undo' })).toBeVisible();
}

export async function win(game: Game): Promise<Locator> {
  await game.click(6, 2);
  const screen = game.page.getByRole('dialog');
  await expect(screen).toBeVisible();
  return screen;
}
