import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { ROOT } from './fixtures.ts';

/** Recorded by scripts/record-release.ts. */
export const RELEASED = join(ROOT, 'test/released/863dacb');

export const recorded = (name) => JSON.parse(readFileSync(join(RELEASED, name), 'utf8'));

/** Writes the released site into `dir`. */
export function unpackReleasedSite(dir) {
  const files = unzipSync(readFileSync(join(RELEASED, 'site.zip')));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), bytes);
  }
  return dir;
}

/** Gives the page's origin the recorded player's storage, exactly as the release left it. */
export const restoreReleasedDevice = (page) =>
  page.evaluate(
    (device) =>
      new Promise((resolve) => {
        Object.assign(localStorage, device.localStorage);
        const opening = indexedDB.open('tessera');
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore('records');
          for (const [key, value] of Object.entries(device.records)) store.put(value, key);
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    recorded('device.json'),
  );
