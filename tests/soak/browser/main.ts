// npm run soak -- [--seed WORD] [--count ACTIONS] [--minutes LIMIT]
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../e2e/support/browser.ts';
import { serveBuild } from '../../e2e/support/server.ts';
import { saveHeap } from './resource-counts.ts';
import { soak } from './soak.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '5000' },
    minutes: { type: 'string', default: '30' },
  },
});
const { seed } = values;
const count = wholeNumber('count', 50);
const minutes = wholeNumber('minutes', 1);

function wholeNumber(name: 'count' | 'minutes', least: number) {
  if (/^\d+$/.test(values[name]) && Number(values[name]) >= least) return Number(values[name]);
  console.error(`--${name} is a whole number from ${least} up, not “${values[name]}”.`);
  return process.exit(2);
}

const server = await serveBuild();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ viewport: null, acceptDownloads: false });
  const { faults, actionLog, coverage } = await soak(
    page,
    server.url,
    { seed, count, minutes },
    console.log,
  );
  console.log(`\n${coverage.join('\n')}\n`);
  if (faults.length === 0)
    console.log(`Seed ${seed}: no error in ${count} actions, and everything levels off.`);
  else {
    process.exitCode = 1;
    console.error(
      ['The last actions:', ...actionLog.slice(-25), '', ...new Set(faults), ''].join('\n'),
    );
    console.error(`Failed. To run it again: npm run soak -- --seed ${seed} --count ${count}`);
    await page.screenshot({ path: 'test-results/soak.png', timeout: 10_000 });
    await saveHeap(page, 'test-results/soak.heapsnapshot');
  }
} finally {
  await browser.close();
  server.close();
}
