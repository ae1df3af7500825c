declare const self: ServiceWorkerGlobalScope;

// The scope is in the name, so that two games on one origin never touch each other's caches.
const FAMILY = `${BUILD.id} ${self.registration.scope} `;
const WAS_ACTIVE = 'cache-marks/active';

export const CACHE = FAMILY + BUILD.hash;

/** The build before this one stays, for a page of it that is still open and asks for a chunk. */
export async function dropOldCaches(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  for (const [age, name] of names.entries()) {
    if (name === CACHE) continue;
    const wasActive = await (await caches.open(name)).delete(WAS_ACTIVE);
    // A younger cache may belong to a version that is being installed right now.
    if (!wasActive && age < names.indexOf(CACHE)) await caches.delete(name);
  }
  await (await caches.open(CACHE)).put(WAS_ACTIVE, new Response());
}
