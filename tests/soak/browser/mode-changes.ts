import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { solve } from '../../../src/sim/puzzle/solver/solver.ts';
import { CAMPAIGN, SANDBOX } from '../../../src/station/campaign.ts';
import type { Random } from '../../../src/station/random.ts';
import { shippedLevel } from '../../support/levels.ts';
import type { Action } from './random-actions.ts';
import { DESKTOP, type PageDriver } from './page-driver.ts';

const REFERENCE_LEVEL = CAMPAIGN[0].id;
const RESTART = `document.querySelector('[aria-keyshortcuts=R]')`;
const SNAPSHOT = 'lostAstronaut.snapshot()';

/** Arrives at an address as Back and Forward do, within the page, and waits for its buttons. */
async function navigate(driver: PageDriver, query: string) {
  driver.logAction('navigate', query);
  await driver.page.evaluate((query) => {
    for (const button of document.querySelectorAll('[aria-keyshortcuts]'))
      button.setAttribute('data-left', '');
    history.pushState(null, '', query);
    dispatchEvent(new PopStateEvent('popstate'));
    (document.activeElement as HTMLElement).blur();
  }, query);
  await driver.until(`document.querySelector('[aria-keyshortcuts="\`"]:not([data-left])')`);
}

async function restart(driver: PageDriver) {
  await driver.page.evaluate(`${RESTART}.setAttribute('data-left', '')`);
  await driver.page.keyboard.press('r');
  await driver.until(`${RESTART}?.matches(':not([data-left])')`);
}

const anyLevel = (random: Random) => random.pick([...CAMPAIGN, SANDBOX]).id;

const level: Action = (driver, random) => navigate(driver, `?level=${anyLevel(random)}`);

const signal: Action = (driver, random) =>
  navigate(driver, `?level=${random.pick(['easy', 'easy', 'medium'])}-${random.between(1, 99)}`);

const board: Action = (driver, random) => navigate(driver, `?lockdown=${random.between(1, 12)}`);

const roam: Action = (driver, random) => {
  const size = random.oneIn(12) ? 256 : random.pick([32, 40, 48, 64, 96]);
  return navigate(driver, `?roam=${random.between(1, 99)}&size=${size}`);
};

function withConsole(changeMode: Action): Action {
  return async (driver, random) => {
    await changeMode(driver, random);
    await driver.page.keyboard.press('Backquote');
    await driver.until(`document.querySelector('#console')?.checkVisibility()`);
  };
}

const editor: Action = async (driver, random) => {
  await level(driver, random);
  await driver.page.keyboard.press('e');
  await driver.until(`${SNAPSHOT}.status === 'editing'`);
};

/** Random clicks seldom win, so the solver's are played to reach the win screen. */
const win: Action = async (driver) => {
  const { page } = driver;
  const { rules, station } = new Simulation(shippedLevel(REFERENCE_LEVEL));
  const verdict = solve(rules);
  await returnToReference(driver);
  for (const move of 'moves' in verdict ? verdict.moves : []) {
    const { x, y } = station.gridFor(0).position(move as number);
    await driver.clickOrTap(
      await page.evaluate((tile) => lostAstronaut.tileToScreen(...tile), [x, y]),
    );
    await page.keyboard.press('Space');
  }
  await driver.until(`document.querySelector(':modal')`);
};

/** The changes of mode. Each ends once its mode is up, so a game that has frozen fails here. */
export const MODE_CHANGES = [
  level,
  withConsole(level),
  roam,
  board,
  withConsole(board),
  editor,
  signal,
  withConsole(roam),
  win,
];

/**
 * The lists of levels and boards paint their thumbnails one by one while open, and keep them. This
 * waits for all of them, so that they are not mistaken for a leak later.
 */
export async function loadAllThumbnails(driver: PageDriver) {
  await navigate(driver, `?level=${REFERENCE_LEVEL}`);
  for (const [button, list] of [
    [/^Levels/, '.chapters'],
    [/Set the prices, then race/, '[type=date]'],
  ] as const) {
    await driver.page.getByRole('button', { name: button }).click();
    await driver.until(
      `document.querySelector('${list}') && !document.querySelector('.postcard:empty')`,
    );
  }
}

/** The same scene at the same size, whatever came before, so that counts can be compared. */
export async function returnToReference(driver: PageDriver) {
  await driver.resize(DESKTOP);
  // Idle poses are painted on first use, so with motion the canvases would depend on the timing.
  await driver.page.emulateMedia({ reducedMotion: 'reduce' });
  await navigate(driver, `?level=${REFERENCE_LEVEL}`);
  // The browser holds on to whatever each button last clicked, and so to the scene that it was in.
  for (const button of ['right', 'left'] as const)
    await driver.page.mouse.click(1, DESKTOP.height / 2, { button });
  await restart(driver);
}
