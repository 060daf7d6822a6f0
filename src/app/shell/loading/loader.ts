// The build puts this script in the page itself, so that it runs before any file has arrived.
import { caughtErrorOf, type CaughtError } from '../errors/caught-error.ts';
import { downloadReport, reportOf } from '../errors/error-report.ts';

/** The share of the bar that the download fills. The rest stands for starting up. */
const DOWNLOAD_SHARE = 0.95;

/** A download that makes no headway for this many ms has stalled. */
const STALL_MS = 20_000;

let stallTimer = 0;

const screen = document.getElementById('loading')!;
const bar = screen.querySelector('progress')!;
const byClass = (name: string): HTMLElement => screen.querySelector(`.${name}`)!;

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
    bar.value = DOWNLOAD_SHARE * Math.min(1, arrived / bytes);
    byClass('percent').textContent = `${Math.round(100 * bar.value)}%`;
  }
  byClass('phase').textContent = 'Waking up';
  return URL.createObjectURL(new Blob(pieces, { type: 'text/javascript' }));
}

/** A request that hangs raises no error. The game still opens if the file turns up after all. */
function watchForStall(): void {
  clearTimeout(stallTimer);
  const advice = 'Nothing has arrived for a while. Check your connection.';
  stallTimer = window.setTimeout(() => fail('The game did not arrive', advice), STALL_MS);
}

function fail(title: string, advice: string, error?: CaughtError): void {
  if (screen.dataset.state !== 'loading') return;
  screen.dataset.state = 'failed';
  byClass('title').textContent = title;
  byClass('advice').textContent = advice;
  byClass('retry').onclick = (): void => location.reload();
  byClass('retry').focus();
  if (!error) return;
  byClass('report').hidden = false;
  byClass('report').onclick = (): void => downloadReport(reportOf(error, []));
}

function failToLoad(url: string): void {
  const file = url.split('/').at(-1);
  fail('The game did not arrive', `${file} could not be loaded. Check your connection.`);
}

function isStyleSheet(target: EventTarget | null): target is HTMLLinkElement {
  return target instanceof HTMLLinkElement && target.rel === 'stylesheet';
}

/** Resolves when the page's one style sheet has loaded, and never if it fails to. */
function stylesLoaded(): Promise<void> {
  return new Promise((resolve) =>
    document.addEventListener('load', ({ target }) => isStyleSheet(target) && resolve(), true),
  );
}

function onError(event: Event): void {
  const { target } = event;
  if (target instanceof HTMLScriptElement) return failToLoad(target.src);
  if (isStyleSheet(target)) return failToLoad(target.href);
  const error = caughtErrorOf(event);
  if (error) fail('The game could not start', error.message, error);
}

// The error event of a script or style sheet does not bubble, so it has to be captured.
addEventListener('error', onError, true);
addEventListener('unhandledrejection', onError);

// The dev server serves Phaser as an ordinary module, and names none here.
const { phaser, bytes } = screen.dataset;
if (location.protocol === 'file:') {
  fail('The game needs a web server', 'Run “npx lost-astronaut play”, or host this folder.');
} else if (phaser) {
  watchForStall();
  const phaserUrl = new Promise((resolve) => {
    fetchPhaser(phaser, Number(bytes)).then(resolve, () => failToLoad(phaser));
  });
  // The game waits for this promise, so it cannot start without its styles.
  Object.assign(screen, { phaserUrl: stylesLoaded().then(() => phaserUrl) });
}
