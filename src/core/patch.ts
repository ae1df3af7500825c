/** How JSON changed: `[value]` replaces it, `[]` removes it, and an object patches its parts. */
export type Patch = [unknown?] | { [key: string]: Patch };

type Parts = Record<string, unknown>;

const isNested = (value: unknown): value is Parts => typeof value === 'object' && value !== null;

const PLAIN_KEY = /^\w*$/;

function withEntry(entries: string, key: string | number, patch: string): string {
  if (!patch) return entries;
  const name = typeof key === 'number' || PLAIN_KEY.test(key) ? `"${key}"` : JSON.stringify(key);
  return `${entries}${entries && ','}${name}:${patch}`;
}

/** Written as text at once, since a room does this for every player after every move. */
function entriesOf(before: Parts, after: Parts): string {
  let entries = '';
  if (Array.isArray(after)) {
    for (let at = 0; at < after.length; at++)
      if (before[at] !== after[at]) entries = withEntry(entries, at, diff(before[at], after[at]));
    return withEntry(entries, 'length', diff(before.length, after.length));
  }
  let unmatched = 0;
  for (const key in before) if (before[key] !== undefined) unmatched++;
  for (const key in after) {
    const was = before[key];
    if (was !== undefined) unmatched--;
    if (was !== after[key]) entries = withEntry(entries, key, diff(was, after[key]));
  }
  if (unmatched > 0)
    for (const key in before) if (!(key in after)) entries = withEntry(entries, key, '[]');
  return entries;
}

/**
 * The JSON of the patch that turns `before` into `after`, or no text if they are the same.
 * Shared parts are not looked into.
 */
export function diff(before: unknown, after: unknown): string {
  if (before === after) return '';
  if (after === undefined) return '[]';
  if (!isNested(before) || !isNested(after) || Array.isArray(before) !== Array.isArray(after))
    return `[${JSON.stringify(after)}]`;
  const entries = entriesOf(before, after);
  return entries && `{${entries}}`;
}

/** A copy with the patch applied, which shares the parts that it leaves alone. */
export function patched<T>(value: T, patch: Patch): T {
  if (Array.isArray(patch)) return patch[0] as T;
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Parts;
  for (const [key, part] of Object.entries(patch)) {
    const next = patched(copy[key], part);
    if (next === undefined) Reflect.deleteProperty(copy, key);
    else copy[key] = next;
  }
  return copy as T;
}
