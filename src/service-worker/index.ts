declare const self: ServiceWorkerGlobalScope;

/** Written by the build. Files are relative to the site's folder. */
declare const BUILD: {
  id: string;
  /** Also in the page, which proves that a fetched page belongs to this build. */
  pageStamp: string;
  hash: string;
  /** The daily game and its screens, cached before this worker takes over. */
  first: string[];
  later: string[];
};

const { scope } = self.registration;
// The scope is in the name, so that two games on one origin never touch each other's caches.
const FAMILY = `${BUILD.id} ${scope} `;
const CACHE = FAMILY + BUILD.hash;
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
const isSound = (response: Response): boolean =>
  response.status === 200 && !response.headers.get('content-type')?.includes('text/html');

async function keep(cache: Cache, file: string): Promise<void> {
  if (await cache.match(file, { ignoreVary: true })) return;
  const response = isHashed(file)
    ? ((await fromAnyBuild(file)) ?? (await fetch(file)))
    : await fetch(file, { cache: 'no-cache' });
  if (!isSound(response)) throw new Error(`${file} is missing.`);
  await cache.put(file, response);
}

async function keepPage(cache: Cache): Promise<void> {
  const html = await (await fetch(PAGE, { cache: 'no-cache' })).text();
  if (!html.includes(BUILD.pageStamp) || !html.includes('</html>')) {
    throw new Error('The page is cut off, or from another build.');
  }
  await cache.put(
    PAGE,
    new Response(html, { headers: { 'content-type': 'text/html; charset=utf-8' } }),
  );
}

async function keepLater(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.put(WANTS_LATER, new Response());
  await Promise.allSettled(BUILD.later.map((file) => keep(cache, file)));
}

/** Fails unless every file arrives whole, and the running version then carries on. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all([keepPage(cache), ...BUILD.first.map((file) => keep(cache, file))]);
  if (await fromAnyBuild(WANTS_LATER)) await keepLater();
}

/** The build before this one stays, for a page of it that is still open and asks for a chunk. */
async function activate(): Promise<void> {
  const others = (await family()).filter((name) => name !== CACHE);
  const wereActive = await Promise.all(
    others.map((cacheName) => caches.match(WAS_ACTIVE, { cacheName })),
  );
  const previous = wereActive.findLastIndex(Boolean);
  await Promise.all(others.slice(0, Math.max(0, previous)).map((name) => caches.delete(name)));
  await (await caches.open(CACHE)).put(WAS_ACTIVE, new Response());
  await self.clients.claim();
}

async function answer(event: FetchEvent, file: string): Promise<Response> {
  // A cache that cannot be read must not take the site down with it.
  const cached = await caches
    .match(file, { cacheName: CACHE, ignoreVary: true })
    .then((found) => found ?? (isHashed(file) ? fromAnyBuild(file) : undefined))
    .catch(() => {});
  if (cached) return cached;
  const response = await fetch(event.request);
  if (file !== PAGE && isSound(response)) {
    const copy = response.clone();
    event.waitUntil(
      caches
        .open(CACHE)
        .then((cache) => cache.put(file, copy))
        .catch(() => {}),
    );
  }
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
  else if (isHashed(file) || BUILD.first.includes(file) || BUILD.later.includes(file)) {
    event.respondWith(answer(event, file));
  }
});

export {};
