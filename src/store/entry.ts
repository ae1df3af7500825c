import * as v from 'valibot';
import { compareJson, isObject, sameJson } from '../core/json.ts';
import type { Kind } from '../core/kind.ts';
import { finite } from '../core/schema.ts';

/** What is kept under each key. */
export interface Entry {
  /** The version of this wrapping. */
  v: 1;
  /** Grows with each write, even when the clock is set back. */
  rev: number;
  /** Null once the record is removed. */
  data: unknown;
  /** The revision of the removal after which the record was made again. */
  after?: number;
  /** In the database: its place in the list of changes. */
  seq?: number;
  /** Outside the database: whether this is a copy of what the database holds. */
  saved?: boolean;
}

export type Unreadable = 'damaged' | 'newer';

/** Gives the entry in a stored value, or nothing when that value must be left alone. */
export type Decode = (key: string, raw: unknown) => Entry | undefined;

/** An unreadable record stays where it is, and its successor takes its key plus this mark. */
export const BESIDE = '\t';

export const recordKey = (slot: string): string => slot.replace(/\t+$/, '');

const wrapping = v.object({
  v: v.literal(1),
  rev: finite,
  after: v.optional(finite),
  data: v.nonOptional(v.unknown()),
});

/** A record whose kind has not loaded is checked only for its wrapping. */
export function checkEntry(key: string, raw: unknown, kind?: Kind): Entry | Unreadable {
  if (!v.is(wrapping, raw))
    return isObject(raw) && typeof raw.v === 'number' && raw.v > 1 ? 'newer' : 'damaged';
  const { data } = raw;
  if (!kind || data === null) return raw;
  const isSound =
    v.is(kind.schema, data) && (!kind.idOf || key === `${kind.name}/${kind.idOf(data)}`);
  return isSound ? raw : 'damaged';
}

/** The revision of the last removal that an entry knows of. */
export const lastRemoval = (entry?: Entry): number =>
  entry?.data === null ? entry.rev : (entry?.after ?? 0);

const later = (a: Entry, b: Entry): Entry =>
  (a.rev - b.rev || compareJson(a.data, b.data)) > 0 ? a : b;

/** Joins two copies of a record. A removal outranks every change that did not know of it. */
export function mergeEntries(merge: Kind['merge'], a?: Entry, b?: Entry): Entry | undefined {
  if (!a || !b) return a ?? b;
  if (merge === 'latest') return later(a, b);
  const newer =
    lastRemoval(a) - lastRemoval(b) || Number(b.data === null) - Number(a.data === null);
  if (newer !== 0) return newer > 0 ? a : b;
  if (sameJson(a.data, b.data)) return later(a, b);
  return { ...later(a, b), data: merge(a.data, b.data), saved: false };
}
