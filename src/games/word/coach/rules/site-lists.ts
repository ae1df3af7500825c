import { foldWord, type Language } from '../../../../core/language.ts';
import { currentAnswers, type Schedule } from '../../../../core/schedule.ts';

/** A site's words as its coach knows them: the same at build time and in the page. */
export function coachLists(
  schedule: Schedule,
  dictionary: readonly string[],
  avoided: readonly string[],
  language: Pick<Language, 'code' | 'fold'>,
): { answers: string[]; guesses: string[] } {
  const unsaid = new Set(avoided);
  return {
    answers: currentAnswers(schedule)
      .map((word) => foldWord(word, language))
      .sort(),
    guesses: dictionary.filter((word) => !unsaid.has(word)),
  };
}
