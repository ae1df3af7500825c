import { vi } from 'vitest';

export const notify = vi.fn();

/** Loads the site's own store afresh on `device`, as a page load would. */
export async function loadPage(device) {
  vi.resetModules();
  vi.doMock('../../src/ui/notices.ts', () => ({ notify, reportMissingPart: notify }));
  vi.stubGlobal('BroadcastChannel', undefined);
  const { storage } = device.open('other');
  Object.defineProperty(globalThis, 'localStorage', { get: storage, configurable: true });
  const page = {
    ...(await import('../../src/store/index.ts')),
    ...(await import('../../src/store/player.ts')),
    ...(await import('../../src/store/settings.ts')),
    ...(await import('../../src/games/word/saved.ts')),
    ...(await import('../../src/games/word/made-puzzles.ts')),
    ...(await import('../../src/host/rounds.ts')),
    ...(await import('../../src/app/migrations.ts')),
    troubles: [],
  };
  page.store.onFault((trouble) => page.troubles.push(trouble));
  return page;
}

/** A visit, once its migrations are done. */
export async function visit(device) {
  const page = await loadPage(device);
  await page.startMigrations();
  await page.wordRounds.list();
  await page.store.refresh();
  await device.rest();
  return page;
}
