import { sameJson } from '../../../core/json.ts';
import { withoutTilde } from './chat/names.ts';
import type { Circle, Result, Score, Settings, Slot } from './circle.ts';
import { nameResolver, pairKey, slotKey } from './keys.ts';
import { batchesOf, entryKey, mergeCircles, withPlaces } from './merge.ts';

// Each change is a small copy that is merged in, so that it outranks older copies wherever they meet.

/** A result notes no more imports than this, or weekly exports of a whole chat would swell it. */
const MOST_IMPORTS = 8;

const merged = (circle: Circle, change: Partial<Circle>): Circle =>
  mergeCircles(circle, { ...circle, entries: [], undone: [], ...change });

/** A moment later than any in the circle, even where a device's clock is behind. */
function after({ settings, aliases, edits, meSince = 0 }: Circle, now: number): number {
  const next = Math.max(now, meSince + 1);
  return [settings, ...aliases, ...edits].reduce((next, { at }) => Math.max(next, at + 1), next);
}

const importsOf = ({ entries }: Circle): Set<number> =>
  new Set(entries.flatMap(batchesOf).map(Math.floor));

export const lastBatch = (circle: Circle): number =>
  [...importsOf(circle), ...(circle.undone ?? [])].reduce((one, other) => Math.max(one, other), 0);

/** Adds results as one import. One that holds nothing new leaves no trace. */
export function addResults(circle: Circle, results: readonly Result[], now: number): Circle {
  const held = new Map(circle.entries.map((entry) => [entryKey(entry), batchesOf(entry).length]));
  if (results.every((result) => held.has(entryKey(result)))) return circle;
  const batch = Math.max(now, lastBatch(circle) + 1);
  const added = results.flatMap((result) => {
    const key = entryKey(result);
    if ((held.get(key) ?? 0) >= MOST_IMPORTS) return [];
    held.set(key, MOST_IMPORTS);
    return { ...result, batch, again: undefined };
  });
  return merged(circle, { entries: withPlaces(circle, added) });
}

/** Takes out the results that no other import holds. */
export const undoImport = (circle: Circle, batch: number): Circle =>
  merged(circle, { undone: [batch] });

/** Types in or corrects a result, or removes it when `score` is null. */
export const setResult = (
  circle: Circle,
  { player, game, day }: Slot,
  score: Score | null,
  now: number,
): Circle => merged(circle, { edits: [{ player, game, day, score, at: after(circle, now) }] });

/** Renames, merges (`to` is another player's name), splits off or (with null) leaves out. */
export function showAs(
  circle: Circle,
  chatNames: readonly string[],
  to: string | null,
  now: number,
): Circle {
  const at = after(circle, now);
  return merged(circle, { aliases: chatNames.map((from) => ({ from, to, at })) });
}

export const keepApart = (circle: Circle, one: string, other: string): Circle =>
  merged(circle, { apart: [pairKey(one, other)] });

/** Makes each name a player of its own, unless the scorekeeper has said whose it is. */
export function separateNamesakes(circle: Circle, names: readonly string[]): Circle {
  if (names.length === 0) return circle;
  const aliases = names.map((name) => ({ from: name, to: name, at: 0 }));
  return merged(circle, { aliases, apart: names.map((name) => pairKey(name, withoutTilde(name))) });
}

export const setMe = (circle: Circle, me: string | null, now: number): Circle =>
  me === circle.me ? circle : merged(circle, { me, meSince: after(circle, now) });

export const changeSettings = (circle: Circle, change: Partial<Settings>, now: number): Circle =>
  merged(circle, { settings: { ...circle.settings, ...change, at: after(circle, now) } });

/** Takes back whatever turned `before` into `changed`, and keeps what has happened since. */
export function revert(circle: Circle, before: Circle, changed: Circle, now: number): Circle {
  const at = after(circle, now);
  const isNewIn = <T>(old: T[]): ((item: T) => boolean) => {
    const known = new Set(old.map((item) => JSON.stringify(item)));
    return (item) => !known.has(JSON.stringify(item));
  };
  const shownAs = nameResolver(before);
  const earlierEdits = new Map(before.edits.map((edit) => [slotKey(edit), edit]));
  const [earlierImports, kept] = [importsOf(before), new Set(changed.entries.map(entryKey))];
  const reverted = merged(circle, {
    settings: sameJson(changed.settings, before.settings)
      ? circle.settings
      : { ...before.settings, at },
    aliases: changed.aliases
      .filter(isNewIn(before.aliases))
      .map(({ from }) => ({ from, to: shownAs(from), at })),
    edits: changed.edits.filter(isNewIn(before.edits)).map((edit) => ({
      ...(earlierEdits.get(slotKey(edit)) ?? { ...edit, undone: true as const }),
      at,
    })),
    undone: [...importsOf(changed)].filter((batch) => !earlierImports.has(batch)),
  });
  const lost = before.entries.filter((entry) => !kept.has(entryKey(entry)));
  return addResults(
    before.me === changed.me ? reverted : setMe(reverted, before.me, now),
    lost,
    now,
  );
}
