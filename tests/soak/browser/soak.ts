import type { Page } from '@playwright/test';
import { Random } from '../../../src/station/random.ts';
import { ACTIONS } from './actions.ts';
import { growthIn, HEADINGS, steadyCensus, type Census } from './census.ts';
import { JOURNEYS, returnToReference, seeEveryPostcard } from './journeys.ts';
import { Monkey } from './monkey.ts';

const CHECKPOINTS = 10;
/** Actions between one change of mode and the next, besides those that the monkey stumbles on. */
const STAY = 25;
/** An action that takes longer than this, in ms, has met a page that hangs. */
const PATIENCE = 120_000;

export interface Plan {
  seed: string;
  count: number;
  minutes: number;
}

/** Drives one page at random, never reloading it, until the first fault or the last action. */
export async function soak(page: Page, url: string, plan: Plan, print: (row: string) => void) {
  const monkey = new Monkey(page, await page.context().newCDPSession(page));
  const { faults } = monkey;
  const began = Date.now();
  const censuses: Census[] = [];
  const printRow = (...cells: unknown[]) =>
    print(cells.map((cell) => String(cell).padStart(11)).join(''));
  const checkpoint = async (done: number) => {
    await returnToReference(monkey);
    const census = await steadyCensus(monkey);
    censuses.push(census);
    printRow(done, Math.round((Date.now() - began) / 1000), ...Object.values(census));
  };

  try {
    await monkey.open(url);
    printRow('Actions', 'Seconds', ...HEADINGS);
    // What a mode loads once and keeps is no leak, so each is seen before the first count.
    for (const journey of JOURNEYS) await inTime(journey(monkey, new Random(plan.seed)));
    await inTime(seeEveryPostcard(monkey));
    await inTime(checkpoint(0));
    const stretch = plan.count / CHECKPOINTS;
    const tour = new Random(plan.seed).shuffled(JOURNEYS);
    let stay = 0;
    for (let done = 1; done <= plan.count && faults.length === 0; done++) {
      // A stream for each action, so that one that timing has changed does not change all the rest.
      const random = new Random(`${plan.seed}/${done}`);
      if (stay-- === 0) {
        stay = STAY;
        tour.push(tour.shift()!);
        await inTime(tour[0](monkey, random));
      } else await inTime(random.pick(ACTIONS)(monkey, random));
      await inTime(monkey.look());
      if (done >= censuses.length * stretch) {
        await inTime(checkpoint(done));
        stay = 0;
      }
      if (Date.now() - began > plan.minutes * 60_000) faults.push(`Out of time at action ${done}.`);
    }
    if (faults.length === 0) faults.push(...growthIn(censuses));
  } catch (error) {
    faults.push(String((error as Error).stack));
  }
  return { faults, diary: monkey.diary, coverage: monkey.coverage() };
}

function inTime(work: Promise<unknown>) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The page stopped answering.')), PATIENCE);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
