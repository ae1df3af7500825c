import { vi } from 'vitest';

/** Loads the site's own store afresh on `device`, as a page load would. */
export async function loadPage(device) {
  vi.resetModules();
  vi.stubGlobal('BroadcastChannel', undefined);
  const { storage } = device.open('other');
  Object.defineProperty(globalThis, 'localStorage', { get: storage, configurable: true });
  const page = {
    ...(await import('../../src/store/index.ts')),
    ...(await import('../../src/store/history.ts')),
    ...(await import('../../src/store/player.ts')),
    ...(await import('../../src/store/settings.ts')),
    ...(await import('../../src/games/word/saved.ts')),
    ...(await import('../../src/games/word/saved-extras.ts')),
    ...(await import('../../src/games/word/samples.ts')),
    troubles: [],
  };
  page.store.onTrouble((trouble) => page.troubles.push(trouble));
  return page;
}
