import { cacheNames, clientsClaim, setCacheNameDetails } from 'workbox-core';
import { matchPrecache, precacheAndRoute } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

/** How long a server on this computer gets to answer before the stored game opens. */
const LOCAL_SERVER_TIMEOUT_MS = 1500;
/** Request Timeout and Too Many Requests. */
const TRY_LATER_STATUSES = [408, 429];

const { scope } = self.registration;
const isLoopback = /^((.+\.)?localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

function isGamePage(url: string): boolean {
  return [scope, `${scope}index.html`].includes(url.split(/[?#]/)[0]);
}

/**
 * Whether another program now serves this port. A server that is down, hung or failing may still be
 * the game's own, so only a clear answer counts.
 */
async function isPortTaken(): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(LOCAL_SERVER_TIMEOUT_MS);
    const response = await fetch('manifest.webmanifest', { cache: 'no-store', signal });
    if (response.status >= 500 || TRY_LATER_STATUSES.includes(response.status)) return false;
    return !(await response.text()).includes('"Lost Astronaut"');
  } catch {
    return false;
  }
}

/**
 * A port on this computer serves one program today and another tomorrow, and a browser never drops
 * a worker by itself. So when something else answers there, the worker steps aside for good.
 */
async function pageOnSharedPort(request: Request): Promise<Response> {
  if (!(await isPortTaken())) {
    return (await matchPrecache('index.html')) ?? fetch(request);
  }
  await Promise.all([self.registration.unregister(), caches.delete(cacheNames.precache)]);
  return fetch(request, { cache: 'reload' });
}

/** Taking over deletes the old version's files, which any other open tab may yet ask for. */
async function takeOverIfAlone(replyPort: MessagePort): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const isAlone = tabs.filter(({ url }) => isGamePage(url)).length <= 1;
  replyPort.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

self.addEventListener('fetch', (event) => {
  if (isLoopback && event.request.mode === 'navigate' && isGamePage(event.request.url)) {
    event.respondWith(pageOnSharedPort(event.request));
  }
});
// Pages of every older version send this message, so its form must never change.
self.addEventListener('message', (event) => {
  if (event.data === 'take over') event.waitUntil(takeOverIfAlone(event.ports[0]));
});

setCacheNameDetails({ prefix: 'lost-astronaut' });
// The query names a level or a station, and the one page opens them all.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
// Take control of the page that registered this worker, so that it too works offline.
clientsClaim();
