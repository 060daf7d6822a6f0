import { showUpdateNotice } from './update-notice.ts';

/**
 * Registers the service worker that stores the game for offline play. A new version waits until the
 * game is closed, the page is reloaded, or the player asks for it. Registration waits for
 * `firstSceneOpened`, so that it does not compete with the first load for the network.
 */
export async function enableOfflinePlay(
  firstSceneOpened: Promise<unknown>,
  lostByReload: () => string | undefined,
): Promise<void> {
  // Browsers have no service workers over plain HTTP, and the dev server does not build one.
  if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
  const { serviceWorker } = navigator;
  // Where the browser refuses storage or the host is down, the game simply runs as it is.
  const ignoreError = (): undefined => undefined;

  const existing = await serviceWorker.getRegistration().catch(ignoreError);
  const isOurs = existing?.scope === new URL('.', location.href).href;
  if (isOurs && existing.waiting && (await switchTo(existing.waiting))) return;

  await firstSceneOpened;
  const registration = await serviceWorker.register('sw.js').catch(ignoreError);
  if (!registration) return;
  const offer = (): void => {
    if (!registration.waiting || !registration.active) return;
    showUpdateNotice(lostByReload, async () =>
      registration.waiting ? switchTo(registration.waiting) : reload(),
    );
  };
  const watchInstall = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watchInstall);
  watchInstall();
  offer();
  // An installed game can stay open for weeks, and the browser looks only when a page loads.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(ignoreError);
  });
}

/** Reloads into the waiting version, unless the game is open in another tab. Says whether it will. */
function switchTo(waiting: ServiceWorker): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  const refused = new AbortController();
  const { signal } = refused;
  waiting.addEventListener('statechange', () => waiting.state === 'activated' && reload(), {
    signal,
  });
  waiting.postMessage('take over', [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data: isAlone }: MessageEvent<boolean>): void => {
      if (!isAlone) refused.abort();
      port1.close();
      resolve(isAlone);
    };
  });
}

function reload(): true {
  location.reload();
  return true;
}
