import { Simulation } from '../../../src/sim/puzzle/simulation.ts';
import { solve } from '../../../src/sim/puzzle/solver/solver.ts';
import { CAMPAIGN, SANDBOX } from '../../../src/station/campaign.ts';
import type { Random } from '../../../src/station/random.ts';
import { shippedLevel } from '../../support/levels.ts';
import type { Action } from './actions.ts';
import { DESK, type Monkey } from './monkey.ts';

const REFERENCE = CAMPAIGN[0].id;
const RESTART = `document.querySelector('[aria-keyshortcuts=R]')`;
const SNAPSHOT = 'lostAstronaut.snapshot()';

/** Arrives at an address as Back and Forward do, within the page, and waits for its buttons. */
async function travel(monkey: Monkey, query: string) {
  monkey.note('travel', query);
  await monkey.page.evaluate((query) => {
    for (const button of document.querySelectorAll('[aria-keyshortcuts]'))
      button.setAttribute('data-left', '');
    history.pushState(null, '', query);
    dispatchEvent(new PopStateEvent('popstate'));
    (document.activeElement as HTMLElement).blur();
  }, query);
  await monkey.until(`document.querySelector('[aria-keyshortcuts="\`"]:not([data-left])')`);
}

async function restart(monkey: Monkey) {
  await monkey.page.evaluate(`${RESTART}.setAttribute('data-left', '')`);
  await monkey.page.keyboard.press('r');
  await monkey.until(`${RESTART}?.matches(':not([data-left])')`);
}

const anyLevel = (random: Random) => random.pick([...CAMPAIGN, SANDBOX]).id;

const level: Action = (monkey, random) => travel(monkey, `?level=${anyLevel(random)}`);

const signal: Action = (monkey, random) =>
  travel(monkey, `?level=${random.pick(['easy', 'easy', 'medium'])}-${random.between(1, 99)}`);

const roam: Action = (monkey, random) => {
  const size = random.oneIn(12) ? 256 : random.pick([32, 40, 48, 64, 96]);
  return travel(monkey, `?roam=${random.between(1, 99)}&size=${size}`);
};

function withConsole(journey: Action): Action {
  return async (monkey, random) => {
    await journey(monkey, random);
    await monkey.page.keyboard.press('Backquote');
    await monkey.until(`document.querySelector('#console')?.checkVisibility()`);
  };
}

const editor: Action = async (monkey, random) => {
  await level(monkey, random);
  await monkey.page.keyboard.press('e');
  await monkey.until(`${SNAPSHOT}.status === 'editing'`);
};

/** Random clicks seldom win, so the solver's are played to reach the win screen. */
const win: Action = async (monkey) => {
  const { page } = monkey;
  const { rules, station } = new Simulation(shippedLevel(REFERENCE));
  const verdict = solve(rules);
  await returnToReference(monkey);
  for (const move of 'moves' in verdict ? verdict.moves : []) {
    const { x, y } = station.gridFor(0).position(move as number);
    await monkey.poke(await page.evaluate((tile) => lostAstronaut.tileToScreen(...tile), [x, y]));
    await page.keyboard.press('Space');
  }
  await monkey.until(`document.querySelector(':modal')`);
};

/** The changes of mode. Each ends once its mode is up, so a game that has frozen fails here. */
export const JOURNEYS = [level, withConsole(level), roam, editor, signal, withConsole(roam), win];

/** The level select paints its pictures one by one while it is open, and keeps them. */
export async function seeEveryPostcard(monkey: Monkey) {
  await travel(monkey, `?level=${REFERENCE}`);
  await monkey.page.getByRole('button', { name: 'Levels' }).click();
  await monkey.until(
    `document.querySelector('.postcard') && !document.querySelector('.postcard:empty')`,
  );
}

/** The same scene at the same size, whatever came before, so that counts can be compared. */
export async function returnToReference(monkey: Monkey) {
  await monkey.resize(DESK);
  await monkey.page.emulateMedia({ reducedMotion: 'no-preference' });
  await travel(monkey, `?level=${REFERENCE}`);
  // The browser holds on to whatever each button last clicked, and so to the scene that it was in.
  for (const button of ['right', 'left'] as const)
    await monkey.page.mouse.click(1, DESK.height / 2, { button });
  await restart(monkey);
}
