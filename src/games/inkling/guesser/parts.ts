import { brand } from 'virtual:brand';
import sizes from '../data/guesser.json';

const urls = import.meta.glob<string>('../data/guesser-*.bin', {
  query: '?url',
  import: 'default',
  eager: true,
});
const PARTS = Object.values(urls).map((url, n) => ({ url, size: sizes[n]! }));

export const MODEL_BYTES: number = sizes.reduce((sum, size) => sum + size);

/**
 * A cache of its own, so that the model outlives the site's builds. A page without caches, as on
 * plain HTTP, keeps the parts for the visit alone.
 */
const cache = Promise.resolve()
  .then(() => caches.open(`guesser ${brand.id} ${new URL('.', location.href)}`))
  .catch(() => undefined);
const unsaved = new Map<string, Blob>();

async function kept(url: string): Promise<Blob | undefined> {
  return unsaved.get(url) ?? (await (await cache)?.match(url))?.blob();
}

async function keep(url: string, part: Blob): Promise<void> {
  unsaved.set(url, part);
  await (await cache)?.put(url, new Response(part)).then(
    () => unsaved.delete(url),
    () => {},
  );
}

/** The model's parts, with a gap for each that is still to be fetched. */
export const keptParts = (): Promise<(Blob | undefined)[]> =>
  Promise.all(PARTS.map(({ url }) => kept(url)));

export const bytesIn = (parts: (Blob | undefined)[]): number =>
  parts.reduce((sum, part) => sum + (part?.size ?? 0), 0);

/** Fetches the missing parts and keeps each as it arrives. Rejects when one fails. */
export async function download(
  onProgress: (bytes: number) => void,
  signal: AbortSignal,
): Promise<void> {
  const store = await cache;
  for (const request of (await store?.keys()) ?? [])
    if (!PARTS.some(({ url }) => new Request(url).url === request.url)) await store!.delete(request);
  let bytes = bytesIn(await keptParts());
  for (const { url, size } of PARTS) {
    if (await kept(url)) continue;
    const response = await fetch(url, { signal, cache: 'no-store' });
    const part = await response.blob();
    // Some hosts answer a missing file with a page, and a half-uploaded one with no error.
    if (!response.ok || part.size !== size) throw new Error(`${url} is missing or cut off.`);
    await keep(url, part);
    onProgress((bytes += size));
  }
}
