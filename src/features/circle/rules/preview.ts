import { addDays, type Day } from '../../../core/calendar.ts';
import { scoreKey } from './changes.ts';
import type { ChatResult } from './chat/read.ts';
import { isUsableDay, type Circle, type Result } from './circle.ts';
import type { CircleGame } from './games.ts';
import { slotKeyIn } from './ledger.ts';

/** A result that may still lack its player or its day. */
export type Draft = Omit<Result, 'player' | 'day'> & { player: string | null; day: Day | null };

export function toDraft(result: ChatResult, games: readonly CircleGame[]): Draft {
  const { player, game, number, tries, hard, outOf, date } = result;
  const day = number === null ? date : games.find(({ id }) => id === game)?.dayOf?.(number);
  const tags = hard ? ['hard'] : (result.tags ?? []);
  const draft: Draft = { player, game, day: day ?? null, value: tries };
  if (outOf) draft.outOf = outOf;
  if (tags.length > 0) draft.tags = tags;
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

/** What importing the drafts would do. */
export function preview(circle: Circle, drafts: readonly Draft[], today: Day): Preview {
  const sorted: Preview = { fresh: [], known: [], conflicting: [], impossible: [], incomplete: [] };
  const shownKey = slotKeyIn(circle);
  const typed = circle.edits.flatMap(({ score, ...slot }) =>
    score ? [{ ...slot, ...score }] : [],
  );
  /** The different scores of each slot. One whose result was removed has none. */
  const scores = new Map<string, Set<string>>(
    circle.edits.map((edit) => [shownKey(edit), new Set()]),
  );
  function note(result: Result): 'fresh' | 'known' | 'conflicting' {
    const [slot, score] = [shownKey(result), scoreKey(result)];
    const others = scores.get(slot);
    if (others?.has(score)) return 'known';
    if (!others?.add(score)) scores.set(slot, new Set([score]));
    return others ? 'conflicting' : 'fresh';
  }
  for (const result of [...circle.entries, ...typed]) note(result);
  // Somewhere east of here it is tomorrow already.
  const latestDay = addDays(today, 1);
  for (const draft of drafts) {
    if (!isComplete(draft)) sorted.incomplete.push(draft);
    else if (draft.day > latestDay || !isUsableDay(draft.day)) sorted.impossible.push(draft);
    else sorted[note(draft)].push(draft);
  }
  return sorted;
}
