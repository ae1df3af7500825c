import { compareText } from './lists.ts';

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isStrings = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

/** JSON with its keys in order, so that equal data gives equal text. */
export const canonicalJson = (data: unknown): string =>
  JSON.stringify(data ?? null, (_, value: unknown) =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

export const compareJson = (a: unknown, b: unknown): number =>
  compareText(canonicalJson(a), canonicalJson(b));

export const sameJson = (a: unknown, b: unknown): boolean => a === b || compareJson(a, b) === 0;
