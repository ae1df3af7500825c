const requested = new Map<string, Promise<unknown>>();

function request(href: string): Promise<unknown> {
  const link = Object.assign(document.createElement('link'), { href });
  const isSheet = href.endsWith('.css');
  link.rel = isSheet ? 'stylesheet' : 'modulepreload';
  const loading = new Promise((resolve, reject) => {
    // A module's failure is left to `import()`; a sheet is tried again next time.
    if (!isSheet) return resolve(link);
    link.onload = resolve;
    link.onerror = () => {
      requested.delete(href);
      reject(new Error(href));
    };
  });
  requested.set(href, loading);
  document.head.append(link);
  return loading;
}

/**
 * Vite wraps each `import()` in a call to this, with the files that the chunk needs. It takes the
 * place of Vite's own, which adds 0.6 kB to the first load.
 */
export async function __vitePreload<T>(
  load: () => Promise<T>,
  files: string[] = [],
  base?: string,
): Promise<T> {
  const addresses = files.map((file) => new URL(file, base).href);
  await Promise.all(addresses.map((href) => requested.get(href) ?? request(href)));
  return load();
}
