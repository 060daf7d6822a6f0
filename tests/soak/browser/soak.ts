import type { Page } from '@playwright/test';
import { Random } from '../../../src/station/random.ts';
import { ACTIONS } from './random-actions.ts';
import { growthIn, HEADINGS, steadyCensus, type ResourceCounts } from './resource-counts.ts';
import { MODE_CHANGES, returnToReference, loadAllThumbnails } from './mode-changes.ts';
import { PageDriver } from './page-driver.ts';

const CHECKPOINTS = 10;
/** The number of random actions between one planned change of mode and the next. */
const ACTIONS_PER_MODE = 25;
/** An action that takes longer than this means that the page hangs. */
const ACTION_TIMEOUT_MS = 120_000;

export interface SoakOptions {
  seed: string;
  count: number;
  minutes: number;
}

/** Drives one page at random, never reloading it, until the first error or the last action. */
export async function soak(
  page: Page,
  url: string,
  options: SoakOptions,
  print: (row: string) => void,
) {
  const driver = new PageDriver(page, await page.context().newCDPSession(page));
  const { faults } = driver;
  const began = Date.now();
  const samples: ResourceCounts[] = [];
  const printRow = (...cells: unknown[]) =>
    print(cells.map((cell) => String(cell).padStart(11)).join(''));
  const checkpoint = async (done: number) => {
    await returnToReference(driver);
    const sample = await steadyCensus(driver);
    samples.push(sample);
    printRow(done, Math.round((Date.now() - began) / 1000), ...Object.values(sample));
  };
  const visitEveryMode = async () => {
    for (const changeMode of MODE_CHANGES)
      await withTimeout(changeMode(driver, new Random(options.seed)));
  };

  try {
    await driver.open(url);
    printRow('Actions', 'Seconds', ...HEADINGS);
    // What a mode loads once and keeps is no leak, so each is seen before the first count.
    await visitEveryMode();
    await withTimeout(loadAllThumbnails(driver));
    await withTimeout(checkpoint(0));
    const actionsPerCheckpoint = options.count / CHECKPOINTS;
    const modeOrder = new Random(options.seed).shuffled(MODE_CHANGES);
    let actionsLeft = 0;
    for (let done = 1; done <= options.count && faults.length === 0; done++) {
      // Each action has its own random generator, so that if timing changes one action, the rest
      // stay the same.
      const random = new Random(`${options.seed}/${done}`);
      if (actionsLeft-- === 0) {
        actionsLeft = ACTIONS_PER_MODE;
        modeOrder.push(modeOrder.shift()!);
        await withTimeout(modeOrder[0](driver, random));
      } else await withTimeout(random.pick(ACTIONS)(driver, random));
      await withTimeout(driver.refreshState());
      if (done >= samples.length * actionsPerCheckpoint) {
        // A short run might otherwise miss a mode between the two levels that are compared.
        if (samples.length === CHECKPOINTS - 2) await visitEveryMode();
        await withTimeout(checkpoint(done));
        actionsLeft = 0;
      }
      if (Date.now() - began > options.minutes * 60_000)
        faults.push(`Out of time at action ${done}.`);
    }
    if (faults.length === 0) faults.push(...growthIn(samples));
  } catch (error) {
    faults.push(String((error as Error).stack));
  }
  return { faults, actionLog: driver.actionLog, coverage: driver.coverage() };
}

function withTimeout(work: Promise<unknown>) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error('The page stopped answering.')),
      ACTION_TIMEOUT_MS,
    );
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
