import { writeFile } from 'node:fs/promises';
import type { CDPSession, Page } from '@playwright/test';

/** How far each count may rise in the second half of a run without being reported as a leak. */
export const ALLOWED_GROWTH = {
  'Heap MB': 2,
  Listeners: 0,
  'DOM nodes': 40,
  Canvases: 0,
  Megapixels: 0.1,
  Workers: 0,
};

export type ResourceCounts = typeof ALLOWED_GROWTH;

export const HEADINGS = Object.keys(ALLOWED_GROWTH) as (keyof ResourceCounts)[];

interface InspectedPage {
  page: Page;
  devtools: CDPSession;
}

/** Counts again until a transition has ended and the workers that were told to end have gone. */
export async function steadyCensus(subject: InspectedPage): Promise<ResourceCounts> {
  let sample = await countResources(subject);
  for (let tries = 0; tries < 10; tries++) {
    const last = sample;
    sample = await countResources(subject);
    if (HEADINGS.slice(1).every((name) => sample[name] === last[name])) break;
  }
  return sample;
}

/**
 * What has not levelled off: it is higher at the end than anywhere in the first half. On a busy machine
 * the browser may hold a closed scene through one count, so a level must last for two counts in a row.
 */
export function growthIn(samples: ResourceCounts[], allowed = ALLOWED_GROWTH): string[] {
  if (samples.length < 4) throw new Error('It takes four counts to compare two levels.');
  return HEADINGS.flatMap((name) => {
    const levels = samples.slice(1).map((next, i) => Math.min(samples[i][name], next[name]));
    const early = Math.max(...levels.slice(0, Math.ceil(samples.length / 2)));
    const late = levels.at(-1)!;
    return late > early + allowed[name] ? [`${name} grew from ${early} to ${late}.`] : [];
  });
}

/** For DevTools' Memory tab, which shows what holds on to a leak. */
export async function saveHeap(page: Page, path: string) {
  const devtools = await page.context().newCDPSession(page);
  const chunks: string[] = [];
  devtools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  await writeFile(path, chunks);
}

/** Everything that survives a garbage collection, counted through DevTools. */
async function countResources({ page, devtools }: InspectedPage): Promise<ResourceCounts> {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
  });
  const areas = await canvasAreas(devtools);
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const { jsEventListeners, nodes } = await devtools.send('Memory.getDOMCounters');
  return {
    'Heap MB': millions(usedSize + backingStorageSize),
    Listeners: jsEventListeners,
    'DOM nodes': nodes,
    Canvases: areas.length,
    Megapixels: millions(areas.reduce((sum, area) => sum + area, 0)),
    Workers: page.workers().length,
  };
}

/** Every texture is a canvas. Those that Phaser keeps in its pool are shrunk to one pixel. */
async function canvasAreas(devtools: CDPSession): Promise<number[]> {
  const objectGroup = 'resource-counts';
  const expression = 'HTMLCanvasElement.prototype';
  const prototype = await devtools.send('Runtime.evaluate', { expression, objectGroup });
  // This collects garbage first.
  const { objects } = await devtools.send('Runtime.queryObjects', {
    prototypeObjectId: prototype.result.objectId!,
    objectGroup,
  });
  const { result } = await devtools.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: 'function () { return this.map(({ width, height }) => width * height) }',
    returnByValue: true,
  });
  await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
  return (result.value as number[]).filter((area) => area > 1);
}

const millions = (count: number) => Number((count / 1e6).toFixed(1));
