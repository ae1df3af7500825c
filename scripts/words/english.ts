import { terms } from '../../src/core/offensive-terms/en.ts';
import { isOffensiveWord } from '../../src/core/offensive.ts';
import { looksLikeParticiple, looksPluralOrPast, regularForms } from './inflection.ts';
import { LENGTHS, readWords, sortedOfLength, writeLines, writePack } from './lists.ts';
import { DIALECTS, letterpressEnglish, scowl } from './sources.ts';

/** The rarest SCOWL level that answers come from. Longer words are plentiful, so the bar is higher. */
const ANSWER_LEVEL: Record<number, number> = { 4: 35, 5: 35, 6: 20, 7: 20, 8: 20 };

/** Reviewed words with their real inflections, and every slur or obscenity in the dictionary. */
function unkindWords(dictionary: ReadonlySet<string>): string[] {
  const reviewed = readWords('review/en-unkind.txt').flatMap((entry) =>
    entry.endsWith('!')
      ? [entry.slice(0, -1)]
      : [entry, ...regularForms(entry).filter((form) => dictionary.has(form))],
  );
  const offensive = [...dictionary].filter((word) => isOffensiveWord(word));
  return [...new Set([...reviewed, ...offensive, ...terms.words])].sort();
}

export function deriveEnglish(): void {
  const dictionary = new Set([
    ...letterpressEnglish(),
    ...scowl(70, DIALECTS),
    ...readWords('review/en-guesses.txt'),
  ]);
  const unkind = unkindWords(dictionary);
  writeLines('unkind.txt', 'Offensive or unkind words: never an answer in any game.', unkind);

  const stems = new Set(scowl(50, DIALECTS));
  const excluded = new Set([...readWords('review/en-excluded.txt'), ...unkind]);
  const added = readWords('review/en-added.txt');
  for (const length of LENGTHS) {
    const candidates = sortedOfLength(scowl(ANSWER_LEVEL[length]!), length)
      .filter((word) => !excluded.has(word) && !looksPluralOrPast(word, stems))
      .filter((word) => length <= 5 || !looksLikeParticiple(word, stems));
    const answers = sortedOfLength([...candidates, ...added], length);
    // The Letterpress package filters out rude words, but they are fair guesses.
    const guesses = sortedOfLength([...dictionary, ...unkind, ...answers], length);
    writePack('en', length, answers, guesses);
  }
}
