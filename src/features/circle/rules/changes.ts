import type { Alias, Circle, Entry, Result, Score, Settings, Slot } from './circle.ts';

export const slotKey = ({ player, game, day }: Slot): string => `${day}\n${game}\n${player}`;

/** Hard mode is left out: a recap omits it from the very result whose share text has it. */
export const scoreKey = ({ value, outOf, tags = [] }: Score): string =>
  tags.reduce((key, tag) => (tag === 'hard' ? key : `${key},${tag}`), `${value},${outOf}`);

export const resultKey = (result: Result): string => `${slotKey(result)}\n${scoreKey(result)}`;

export const isHard = ({ tags }: Score): boolean => tags?.includes('hard') ?? false;

/** Every different result once, in the order in which they were first seen. */
function joinEntries(kept: readonly Entry[], added: readonly Entry[]): Entry[] {
  const joined = new Map<string, Entry>();
  for (const entry of [...kept, ...added]) {
    const key = resultKey(entry);
    const first = joined.get(key);
    if (!first) joined.set(key, entry);
    else if (isHard(entry) && !isHard(first)) joined.set(key, { ...first, tags: entry.tags });
  }
  return [...joined.values()];
}

/** The latest of each key. The earlier in the list stands where two are as recent. */
export function latest<T extends { at: number }>(
  items: readonly T[],
  keyOf: (item: T) => string,
): T[] {
  const newest = new Map<string, T>();
  for (const item of items) {
    const key = keyOf(item);
    if (item.at > (newest.get(key)?.at ?? -Infinity)) newest.set(key, item);
  }
  return [...newest.values()];
}

const joinAliases = (aliases: Alias[]): Alias[] => latest(aliases, ({ from }) => from);

/** A moment later than any in the circle, even where a device's clock is behind. */
function after({ settings, aliases, edits }: Circle, now: number): number {
  return [settings, ...aliases, ...edits].reduce((next, { at }) => Math.max(next, at + 1), now);
}

export const lastBatch = ({ entries }: Circle): number =>
  entries.reduce((last, { batch }) => Math.max(last, batch), 0);

export function addResults(circle: Circle, results: readonly Result[], now: number): Circle {
  const batch = Math.max(now, lastBatch(circle) + 1);
  const added = results.map((result) => ({ ...result, batch }));
  return { ...circle, entries: joinEntries(circle.entries, added) };
}

export const undoImport = (circle: Circle, batch: number): Circle => ({
  ...circle,
  entries: circle.entries.filter((entry) => entry.batch !== batch),
});

/** Types in or corrects a result, or removes it for good when `score` is null. */
export function setResult(
  circle: Circle,
  { player, game, day }: Slot,
  score: Score | null,
  now: number,
): Circle {
  const edit = { player, game, day, score, at: after(circle, now) };
  return { ...circle, edits: latest([...circle.edits, edit], slotKey) };
}

/** Renames, merges (`to` is another player's name), splits off or (with null) leaves out. */
export function showAs(
  circle: Circle,
  chatNames: readonly string[],
  to: string | null,
  now: number,
): Circle {
  const at = after(circle, now);
  const added = chatNames.map((from) => ({ from, to, at }));
  return { ...circle, aliases: joinAliases([...circle.aliases, ...added]) };
}

export function changeSettings(circle: Circle, change: Partial<Settings>, now: number): Circle {
  return { ...circle, settings: { ...circle.settings, ...change, at: after(circle, now) } };
}

/** Two copies of one circle as one. Nothing is lost, and merging again changes nothing. */
export function mergeCircles(mine: Circle | undefined, theirs: Circle): Circle {
  const base = mine ?? theirs;
  return {
    ...base,
    settings: theirs.settings.at > base.settings.at ? theirs.settings : base.settings,
    me: base.me ?? theirs.me,
    aliases: joinAliases([...base.aliases, ...theirs.aliases]),
    apart: [...new Set([...base.apart, ...theirs.apart])],
    entries: joinEntries(base.entries, theirs.entries),
    edits: latest([...base.edits, ...theirs.edits], slotKey),
  };
}
