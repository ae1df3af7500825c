declare const self: ServiceWorkerGlobalScope;

/** Written by the build. Files are relative to the site's folder, each with its least size. */
declare const BUILD: {
  id: string;
  /** Also in the page, which proves that a fetched page belongs to this build. */
  pageStamp: string;
  hash: string;
  /** The daily game and its screens, cached before this worker takes over. */
  first: Record<string, number>;
  later: Record<string, number>;
};

const { scope } = self.registration;
// The scope is in the name, so that two games on one origin never touch each other's caches.
const FAMILY = `${BUILD.id} ${scope} `;
const CACHE = FAMILY + BUILD.hash;
const SIZES = new Map(Object.entries({ ...BUILD.first, ...BUILD.later }));
const PAGE = './';
const WAS_ACTIVE = 'cache-marks/active';
const WANTS_LATER = 'cache-marks/later';

const family = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(FAMILY));

async function fromAnyBuild(file: string): Promise<Response | undefined> {
  for (const cacheName of (await family()).reverse()) {
    const found = await caches.match(file, { cacheName, ignoreVary: true });
    if (found) return found;
  }
}

/** A file under assets/ has its content's hash in its name, so any build's copy is the same. */
const isHashed = (file: string): boolean => file.startsWith('assets/');

/** Some hosts answer a missing file with the page itself. */
const isFound = (response: Response): boolean =>
  response.status === 200 && !response.headers.get('content-type')?.includes('text/html');

/** A half-uploaded file arrives with no error, and once cached would be kept by every build. */
const isWhole = async (file: string, response: Response): Promise<boolean> =>
  isFound(response) && (await response.clone().blob()).size >= (SIZES.get(file) ?? 0);

async function download(file: string): Promise<Response> {
  const response = await fetch(file, { cache: isHashed(file) ? 'default' : 'no-cache' });
  // The browser's own cache may be what holds the bad copy.
  return (await isWhole(file, response)) ? response : fetch(file, { cache: 'reload' });
}

async function keep(cache: Cache, file: string): Promise<void> {
  if (await cache.match(file, { ignoreVary: true })) return;
  const response = (isHashed(file) && (await fromAnyBuild(file))) || (await download(file));
  if (!(await isWhole(file, response))) throw new Error(`${file} is missing or cut off.`);
  await cache.put(file, response);
}

async function keepPage(cache: Cache): Promise<void> {
  const response = await fetch(PAGE, { cache: 'no-cache' });
  const html = await response.text();
  if (!html.includes(BUILD.pageStamp) || !html.includes('</html>')) {
    throw new Error('The page is cut off, or from another build.');
  }
  // The host's own headers, such as a frame policy, stay; the body is no longer compressed.
  const headers = new Headers(response.headers);
  headers.delete('content-encoding');
  headers.delete('content-length');
  await cache.put(PAGE, new Response(html, { headers }));
}

async function keepLater(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.put(WANTS_LATER, new Response());
  await Promise.allSettled(Object.keys(BUILD.later).map((file) => keep(cache, file)));
}

/** Fails unless every file arrives whole, and the running version then carries on. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all([
    keepPage(cache),
    ...Object.keys(BUILD.first).map((file) => keep(cache, file)),
  ]);
  if (await fromAnyBuild(WANTS_LATER)) await keepLater();
}

/** The build before this one stays, for a page of it that is still open and asks for a chunk. */
async function activate(): Promise<void> {
  const names = await family();
  for (const [age, name] of names.entries()) {
    if (name === CACHE) continue;
    const wasActive = await (await caches.open(name)).delete(WAS_ACTIVE);
    // A younger cache may belong to a version that is being installed right now.
    if (!wasActive && age < names.indexOf(CACHE)) await caches.delete(name);
  }
  await (await caches.open(CACHE)).put(WAS_ACTIVE, new Response());
  await self.clients.claim();
}

/** The host no longer has this build, so the next reload must open the one that replaced it. */
async function giveWay(): Promise<void> {
  const { registration } = self;
  await registration.update();
  (registration.installing ?? registration.waiting)?.postMessage({ type: 'SKIP_WAITING' });
}

async function afterMiss(file: string, response: Response): Promise<void> {
  // The browser emptied the cache but kept this worker.
  if (file === PAGE) return install();
  if (!isFound(response)) return giveWay();
  if (SIZES.has(file) && (await isWhole(file, response)))
    await (await caches.open(CACHE)).put(file, response);
}

async function answer(event: FetchEvent, file: string): Promise<Response> {
  // A cache that cannot be read must not take the site down with it.
  const cached = await caches
    .match(file, { cacheName: CACHE, ignoreVary: true })
    .then((found) => found ?? (isHashed(file) ? fromAnyBuild(file) : undefined))
    .catch(() => {});
  if (cached) return cached;
  const response = await (isHashed(file) ? download(file) : fetch(event.request));
  event.waitUntil(afterMiss(file, response.clone()).catch(() => {}));
  return response;
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data?.type === 'CACHE_LATER') event.waitUntil(keepLater());
});

self.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const file = url.slice(scope.length).replace(/[?#].*/s, '');
  if (file === '' || file === 'index.html') event.respondWith(answer(event, PAGE));
  else if (isHashed(file) || SIZES.has(file)) event.respondWith(answer(event, file));
});

export {};
