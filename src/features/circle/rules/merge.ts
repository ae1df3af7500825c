import { compareText, groupBy } from '../../../core/lists.ts';
import type { Circle, Entry, Result } from './circle.ts';
import { isHard, scoreKey, slotKey, slotKeyIn } from './keys.ts';

const PLACES = 64;

export const batchesOf = ({ batch, again = [] }: Entry): number[] => [batch, ...again];

export const entryKey = (result: Result): string =>
  `${slotKey(result)}\n${scoreKey(result)}\n${isHard(result)}${result.bare}${result.sender}`;

const union = (...lists: (number[] | undefined)[]): number[] =>
  [...new Set(lists.flatMap((list) => list ?? []))].sort((one, other) => one - other);

const later = <T extends { at: number }>(one: T, other: T): T =>
  (one.at - other.at || compareText(JSON.stringify(one), JSON.stringify(other))) < 0 ? other : one;

/** The latest of each key, in order of key. */
export const latest = <T extends { at: number }>(
  items: readonly T[],
  keyOf: (item: T) => string,
): T[] =>
  [...groupBy(items, keyOf)]
    .sort(([one], [other]) => compareText(one, other))
    .map(([, alike]) => alike.reduce(later));

/** Writes the order of a player's results for one puzzle into their batches, where sorting keeps it. */
export function withPlaces(circle: Circle, entries: readonly Entry[]): Entry[] {
  const keyOf = slotKeyIn(circle);
  const counts = new Map<string, number>();
  return entries.map((entry) => {
    const key = `${entry.batch} ${keyOf(entry)}`;
    const place = counts.get(key) ?? 0;
    counts.set(key, Math.min(place + 1, PLACES - 1));
    return place === 0 ? entry : { ...entry, batch: entry.batch + place / PLACES };
  });
}

/** A record with no list of undone imports is from before places were written down. */
const placedEntries = (circle: Circle): Entry[] =>
  circle.undone ? circle.entries : withPlaces(circle, circle.entries);

/** Every different result once, with the imports that still hold it, earliest first. */
function joinEntries(entries: Entry[], undone: Set<number>): Entry[] {
  const joined: [string, Entry][] = [];
  for (const [key, alike] of groupBy(entries, entryKey)) {
    const [batch, ...again] = union(...alike.map(batchesOf)).filter(
      (one) => !undone.has(Math.floor(one)),
    );
    if (batch === undefined) continue;
    const { player, game, day, value, outOf, tags, bare, sender } = alike[0]!;
    const entry: Entry = {
      player,
      game,
      day,
      value,
      ...(outOf && { outOf }),
      ...(tags?.length && { tags }),
      ...(bare && { bare }),
      ...(sender && { sender }),
      batch,
      ...(again.length > 0 && { again }),
    };
    joined.push([key, entry]);
  }
  return joined
    .sort(([key, one], [otherKey, other]) => one.batch - other.batch || compareText(key, otherKey))
    .map(([, entry]) => entry);
}

/** Two copies of one circle as one. In all but `me`, no order or repeat of merges matters. */
export function mergeCircles(mine: Circle | undefined, theirs: Circle): Circle {
  if (!mine) return theirs;
  const undone = union(mine.undone, theirs.undone);
  const meSince = Math.max(mine.meSince ?? 0, theirs.meSince ?? 0);
  const [chosen, other] = [mine, theirs].filter((copy) => (copy.meSince ?? 0) === meSince);
  return {
    version: mine.version,
    id: mine.id,
    createdOn: [mine.createdOn, theirs.createdOn].sort()[0]!,
    settings: later(mine.settings, theirs.settings),
    me: chosen?.me ?? other?.me ?? null,
    ...(meSince > 0 && { meSince }),
    aliases: latest([...mine.aliases, ...theirs.aliases], ({ from }) => from),
    apart: [...new Set([...mine.apart, ...theirs.apart])].sort(),
    entries: joinEntries([...placedEntries(mine), ...placedEntries(theirs)], new Set(undone)),
    edits: latest([...mine.edits, ...theirs.edits], slotKey),
    undone,
  };
}
