// The build puts this script in the page itself, so that it runs before any file has arrived.
import { caughtErrorOf, type CaughtError } from '../errors/caught-error.ts';
import { downloadReport, reportOf } from '../errors/error-report.ts';

/** The share of the bar that the download fills. The rest stands for starting up. */
const DOWNLOAD = 0.95;

/** A download that makes no headway for this many ms has stalled. */
const STALL_MS = 20_000;

let stallTimer = 0;

const screen = document.getElementById('loading')!;
const bar = screen.querySelector('progress')!;
const part = (name: string): HTMLElement => screen.querySelector(`.${name}`)!;

/**
 * A script tag tells nothing of its progress. So Phaser is read as a stream and run from memory,
 * which asks for it once whatever the host's cache headers say. `bytes` is its size unzipped.
 */
async function fetchPhaser(url: string, bytes: number): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  const reader = response.body!.getReader();
  const pieces: BlobPart[] = [];
  let arrived = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    pieces.push(read.value);
    arrived += read.value.length;
    watchForStall();
    bar.value = DOWNLOAD * Math.min(1, arrived / bytes);
    part('share').textContent = `${Math.round(100 * bar.value)}%`;
  }
  part('doing').textContent = 'Waking up';
  return URL.createObjectURL(new Blob(pieces, { type: 'text/javascript' }));
}

/** A request that hangs raises no error. The game still opens if the file turns up after all. */
function watchForStall(): void {
  clearTimeout(stallTimer);
  const advice = 'Nothing has arrived for a while. Check your connection.';
  stallTimer = window.setTimeout(() => fail('The game did not arrive', advice), STALL_MS);
}

function fail(title: string, advice: string, fault?: CaughtError): void {
  if (screen.dataset.state !== 'loading') return;
  screen.dataset.state = 'failed';
  part('title').textContent = title;
  part('advice').textContent = advice;
  part('retry').onclick = (): void => location.reload();
  part('retry').focus();
  if (!fault) return;
  part('report').hidden = false;
  part('report').onclick = (): void => downloadReport(reportOf(fault, []));
}

function missed(url: string): void {
  // Without its style sheet the game could still start, and must not.
  Object.assign(screen, { arrival: new Promise(() => {}) });
  const file = url.split('/').at(-1);
  fail('The game did not arrive', `${file} could not be loaded. Check your connection.`);
}

function onFault(event: Event): void {
  const { target } = event;
  if (target instanceof HTMLScriptElement) return missed(target.src);
  if (target instanceof HTMLLinkElement && target.rel === 'stylesheet') return missed(target.href);
  const fault = caughtErrorOf(event);
  if (fault) fail('The game could not start', fault.message, fault);
}

// A file's failure does not bubble.
addEventListener('error', onFault, true);
addEventListener('unhandledrejection', onFault);

// The dev server serves Phaser as an ordinary module, and names none here.
const { phaser, bytes } = screen.dataset;
if (location.protocol === 'file:') {
  fail('The game needs a web server', 'Run “npx lost-astronaut play”, or host this folder.');
} else if (phaser) {
  watchForStall();
  const arrival = new Promise((resolve) => {
    fetchPhaser(phaser, Number(bytes)).then(resolve, () => missed(phaser));
  });
  Object.assign(screen, { arrival });
}
