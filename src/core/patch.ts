/** How JSON changed: `[value]` replaces it, `[]` removes it, and an object patches its parts. */
export type Patch = [unknown?] | { [key: string]: Patch };

type Parts = Record<string, unknown>;

const isNested = (value: unknown): value is Parts => typeof value === 'object' && value !== null;

/** The patch that turns `before` into `after`, if they differ. Shared parts are not looked into. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!isNested(before) || !isNested(after) || Array.isArray(before) !== Array.isArray(after))
    return [after];
  let patch: Record<string, Patch> | undefined;
  if (Array.isArray(after)) {
    for (let at = 0; at < after.length; at++) {
      const part = diff(before[at], after[at]);
      if (part) (patch ??= {})[at] = part;
    }
    if (before.length !== after.length) (patch ??= {}).length = [after.length];
    return patch;
  }
  for (const key in after) {
    const part = diff(before[key], after[key]);
    if (part) (patch ??= {})[key] = part;
  }
  for (const key in before) if (!(key in after)) (patch ??= {})[key] = [];
  return patch;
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
