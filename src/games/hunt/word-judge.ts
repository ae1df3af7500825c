import { isBarred } from 'virtual:family-safe';
import type { Refusal } from '../../core/game.ts';
import type { Session } from '../../host/session.ts';
import { loadDictionary, type IsWord } from './dictionary.ts';
import type { HuntData, HuntMove } from './rules/hunt.ts';

export interface JudgeOptions<Why> {
  onAccept(word: string): void;
  onRefuse(word: string, refusal: Why): void;
  /** The word waits for the dictionary, or the dictionary `failed` to load. */
  onWait(word: string, failed: boolean): void;
}

/**
 * Gives the function that enters a word. One that `data` does not know waits for the full
 * dictionary, and then counts from the moment at which it was entered.
 */
export function createJudge<Data extends HuntData, Why extends Refusal>(
  session: Session<unknown, unknown, HuntMove, Data, Why | { kind: 'notStarted' | 'started' }>,
  data: Data,
  options: JudgeOptions<Why | { kind: 'over' | 'offensive' }>,
): (word: string) => void {
  let dictionary: IsWord | null = null;
  const load = async (): Promise<void> => void (dictionary = await loadDictionary());
  const isWord: IsWord = (word) => data.isWord(word) || (dictionary?.(word) ?? false);
  void load();

  function judge(word: string, enteredAt?: number): void {
    // A word that the puzzle itself lists stays in, as a day's answer does.
    if (isBarred(word) && !data.isWord(word)) return options.onRefuse(word, { kind: 'offensive' });
    const now = session.now();
    const refusal = session.play({ word }, { ...data, isWord }, enteredAt);
    if (!refusal) return options.onAccept(word);
    if (refusal.kind !== 'unknown' || dictionary) return options.onRefuse(word, refusal as never);
    options.onWait(word, enteredAt !== undefined);
    if (enteredAt === undefined) void load().then(() => judge(word, now));
  }

  return (word) => judge(word);
}
