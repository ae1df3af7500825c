import type { SiteBrand } from '../../core/brand.ts';
import { addDays, type Day } from '../../core/calendar.ts';
import { foldWord, type Language } from '../../core/language.ts';
import { dailyAnswer, type Schedule } from '../../core/schedule.ts';
import { packWords } from '../../core/word-pack.ts';

// What a site needs besides when its words have a range of lengths.

type Range = Pick<SiteBrand, 'wordLength' | 'maxWordLength'>;

/** Each costs the first page about a third of a byte. */
const DAYS_COVERED = 400;

export const isRange = ({ wordLength, maxWordLength }: Range): boolean =>
  maxWordLength > wordLength;

/** One digit a day. The run moves on monthly, so that a daily rebuild gives the same page. */
export function comingLengths(
  schedule: Schedule,
  language: Language,
  today: Day,
): { firstDay: Day; lengths: string } {
  // A player may be a time zone behind, and still on yesterday's game.
  const firstDay = addDays(`${today.slice(0, 8)}01`, -2);
  const lengthAt = (_: unknown, index: number): number =>
    foldWord(dailyAnswer(addDays(firstDay, index), schedule), language).length;
  return { firstDay, lengths: Array.from({ length: DAYS_COVERED }, lengthAt).join('') };
}

/** The accepted guesses, packed apart for each length, so that a day fetches only its own. */
export function rangeDictionaries(guesses: string[], range: Range): Record<number, string> {
  const dictionaries: Record<number, string> = {};
  for (let length = range.wordLength; length <= range.maxWordLength; length++)
    dictionaries[length] = packWords(guesses.filter((word) => word.length === length));
  return dictionaries;
}
