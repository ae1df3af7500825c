export * from '../../scripts/seed-history.ts';

/** Every raw value in the site's database, by key. */
export function storedRecords(page, id = 'tessera') {
  return page.evaluate(
    (name) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open(name);
        opening.onerror = () => reject(opening.error);
        opening.onupgradeneeded = () => opening.result.createObjectStore('records');
        opening.onsuccess = () => {
          const store = opening.result.transaction('records').objectStore('records');
          const [keys, values] = [store.getAllKeys(), store.getAll()];
          values.onerror = () => reject(values.error);
          values.onsuccess = () => {
            opening.result.close();
            const all = keys.result.map((key, n) => [key, values.result[n]]);
            // The rest is the list of changes.
            resolve(Object.fromEntries(all.filter(([key]) => String(key).includes('/'))));
          };
        };
      }),
    id,
  );
}
