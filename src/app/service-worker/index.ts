import { clientsClaim, copyResponse, type WorkboxPlugin } from 'workbox-core';
import { registerRoute, setCatchHandler } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { CACHE, dropOldCaches } from './caches.ts';
import { showReminders } from './reminders.ts';

declare const self: ServiceWorkerGlobalScope;

/** By name, since some hosts have no folder index. */
const PAGE = 'index.html';
const WANTS_LATER = 'cache-marks/later';
const SIZES = new Map(Object.entries({ ...BUILD.first, ...BUILD.later, ...BUILD.asked }));

const fileOf = ({ url }: Request): string =>
  url.replace(self.registration.scope, '').replace(/[?#].*/s, '');

/** A file under assets/ has its content's hash in its name, so any build's copy is the same. */
const isHashed = (request: Request): boolean => fileOf(request).startsWith('assets/');

/** Some hosts answer a missing file with the page itself. */
const isFound = (response: Response): boolean =>
  response.status === 200 && !response.headers.get('content-type')?.includes('text/html');

const cacheFirst = (plugin: WorkboxPlugin): CacheFirst =>
  new CacheFirst({
    cacheName: CACHE,
    // The browser's own cache may hold a copy from the middle of an upload.
    fetchOptions: { cache: 'no-cache' },
    matchOptions: { ignoreVary: true },
    plugins: [plugin],
  });

const files = cacheFirst({
  async cachedResponseWillBeUsed({ request, cachedResponse }) {
    if (cachedResponse || !isHashed(request)) return cachedResponse;
    const older = await caches.match(request, { ignoreVary: true });
    if (older && SIZES.has(fileOf(request)))
      await (await caches.open(CACHE)).put(request, older.clone());
    return older;
  },
  // A half-uploaded file arrives with no error, and once cached would be kept by every build.
  async cacheWillUpdate({ request, response, event }) {
    if (event.type === 'fetch' && !isFound(response)) await giveWay();
    const { size } = await response.clone().blob();
    return isFound(response) && size >= (SIZES.get(fileOf(request)) ?? Infinity) ? response : null;
  },
});

const page = cacheFirst({
  cacheKeyWillBeUsed: async () => PAGE,
  // A browser will not show a page that a worker fetched through a redirect.
  fetchDidSucceed: async ({ response }) =>
    response.redirected ? copyResponse(response) : response,
  async cacheWillUpdate({ response }) {
    const html = await response.clone().text();
    return html.includes(BUILD.pageStamp) && html.includes('</html>') ? response : null;
  },
  // The browser emptied the cache but kept this worker.
  cacheDidUpdate: async ({ event }) => void (event.type === 'fetch' && (await install(event))),
});

async function keep(event: ExtendableEvent, request: string): Promise<void> {
  await Promise.all((request === PAGE ? page : files).handleAll({ event, request }));
  if (!(await caches.match(request, { cacheName: CACHE, ignoreVary: true })))
    throw new Error(`${request} is missing, cut off or from another build.`);
}

async function keepLater(event: ExtendableEvent): Promise<void> {
  await (await caches.open(CACHE)).put(WANTS_LATER, new Response());
  await Promise.allSettled(Object.keys(BUILD.later).map((file) => keep(event, file)));
}

/** Fails unless every file arrives whole, and the running version then carries on. */
async function install(event: ExtendableEvent): Promise<void> {
  // The browser has just had the page under the folder's name, and need not download it again.
  await Promise.allSettled(page.handleAll({ event, request: './' }));
  await Promise.all([PAGE, ...Object.keys(BUILD.first)].map((file) => keep(event, file)));
  if (await caches.match(WANTS_LATER)) await keepLater(event);
}

/** The host no longer has this build, so the next reload must open the one that replaced it. */
async function giveWay(): Promise<void> {
  const { registration } = self;
  await registration.update();
  (registration.installing ?? registration.waiting)?.postMessage({ type: 'SKIP_WAITING' });
}

self.addEventListener('install', (event) => event.waitUntil(install(event)));
self.addEventListener('activate', (event) => event.waitUntil(dropOldCaches()));
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data?.type === 'CLAIM') event.waitUntil(self.clients.claim());
  if (event.data?.type === 'CACHE_LATER') event.waitUntil(keepLater(event));
});
clientsClaim();
if (SITE.isOnline) showReminders();

registerRoute(
  ({ request }) => ['', PAGE].includes(fileOf(request)),
  ({ event }) => page.handle({ event, request: PAGE }),
);
registerRoute(({ request }) => isHashed(request) || SIZES.has(fileOf(request)), files);
// A cache that cannot be read must not take the site down with it.
setCatchHandler(({ request }) => fetch(request));
