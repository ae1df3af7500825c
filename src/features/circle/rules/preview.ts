import { addDays, type Day } from '../../../core/calendar.ts';
import { groupBy } from '../../../core/lists.ts';
import type { Found } from './chat/read.ts';
import { isUsableDay, type Circle, type Entry, type Result } from './circle.ts';
import type { CircleGame } from './games.ts';
import { scoreKey, slotKeyIn } from './keys.ts';
import { currentEdits, currentResults } from './ledger.ts';

/** A result that may still lack its player or its day. */
export type Draft = Omit<Result, 'player' | 'day'> & { player: string | null; day: Day | null };

export function toDraft(result: Found, games: readonly CircleGame[]): Draft {
  const { player, game, number, tries, hard, outOf, date } = result;
  const day = number === null ? date : games.find(({ id }) => id === game)?.dayOf?.(number);
  const tags = hard ? ['hard'] : (result.tags ?? []);
  const draft: Draft = { player, game, day: day ?? null, value: tries };
  if (outOf) draft.outOf = outOf;
  if (tags.length > 0) draft.tags = tags;
  if (result.bare) draft.bare = true;
  return draft;
}

export interface Preview {
  fresh: Result[];
  known: Result[];
  /** Results for a puzzle that already has another from the same player. */
  conflicting: Result[];
  /** Results whose puzzle has not come yet: a slip in the number, or another game. */
  impossible: Result[];
  incomplete: Draft[];
}

const isComplete = (draft: Draft): draft is Result => draft.player !== null && draft.day !== null;

const heldResults = (circle: Circle): Result[] => [
  ...currentResults(circle),
  ...currentEdits(circle).flatMap(({ score, ...slot }) => (score ? { ...slot, ...score } : [])),
];

/** Equal for the same score on a puzzle from one player, under whichever name. */
export function resultKeyIn(circle: Circle): (result: Result) => string {
  const keyOf = slotKeyIn(circle);
  return (result) => `${keyOf(result)}\n${scoreKey(result)}`;
}

/** Counts the different results that neither the circle nor `more` has. */
export function newResultCounter(
  circle: Circle,
  more: Result[] = [],
): (results: Result[]) => number {
  const keyOf = resultKeyIn(circle);
  let known: Set<string> | undefined;
  const isNew = (key: string): boolean =>
    !(known ??= new Set([...heldResults(circle), ...more].map(keyOf))).has(key);
  return (results) => new Set(results.map(keyOf).filter(isNew)).size;
}

/** How many results `after` has that `before` lacks, under the names as they now are. */
export function countNew(before: Circle | undefined, after: Circle): number {
  const earlier = { ...after, entries: before?.entries ?? [], edits: before?.edits ?? [] };
  return newResultCounter(earlier)(heldResults(after));
}

/** Each import with the results that it was the first to bring, latest first. */
export function importsIn(circle: Circle): [batch: number, Entry[]][] {
  const firsts = [...groupBy(circle.entries, resultKeyIn(circle)).values()].map(
    ([first]) => first!,
  );
  return [...groupBy(firsts, ({ batch }) => Math.floor(batch))].sort(
    ([one], [other]) => other - one,
  );
}

/** What importing the drafts would do. */
export function preview(circle: Circle, drafts: readonly Draft[], today: Day): Preview {
  const sorted: Preview = { fresh: [], known: [], conflicting: [], impossible: [], incomplete: [] };
  const shownKey = slotKeyIn(circle);
  /** The different scores of each slot. One whose result was removed has none. */
  const scores = new Map<string, Set<string>>(
    currentEdits(circle).map((edit) => [shownKey(edit), new Set()]),
  );
  function note(result: Result): 'fresh' | 'known' | 'conflicting' {
    const [slot, score] = [shownKey(result), scoreKey(result)];
    const others = scores.get(slot);
    if (others?.has(score)) return 'known';
    if (!others?.add(score)) scores.set(slot, new Set([score]));
    return others ? 'conflicting' : 'fresh';
  }
  for (const result of heldResults(circle)) note(result);
  // Somewhere east of here it is tomorrow already.
  const latestDay = addDays(today, 1);
  for (const draft of drafts) {
    if (!isComplete(draft)) sorted.incomplete.push(draft);
    else if (draft.day > latestDay || !isUsableDay(draft.day)) sorted.impossible.push(draft);
    else sorted[note(draft)].push(draft);
  }
  return sorted;
}
