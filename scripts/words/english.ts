import { looksLikeParticiple, looksPluralOrPast } from './inflection.ts';
import { LENGTHS, packFile, readWords, sortedOfLength, writeLines } from './lists.ts';
import { DIALECTS, letterpressEnglish, scowl } from './sources.ts';

/** The rarest SCOWL level that answers come from. Longer words are plentiful, so the bar is higher. */
const ANSWER_LEVEL: Record<number, number> = { 4: 35, 5: 35, 6: 20, 7: 20, 8: 20 };

const ORIGIN = 'Made by scripts/words/derive.ts; sources and licences are in words/README.md.';

export function deriveEnglish(): void {
  const stems = new Set(scowl(50, DIALECTS));
  const unkind = readWords('unkind.txt');
  const excluded = new Set([...readWords('review/en-excluded.txt'), ...unkind]);
  const added = readWords('review/en-added.txt');
  const dictionary = [
    ...letterpressEnglish(),
    ...scowl(70, DIALECTS),
    ...readWords('review/en-guesses.txt'),
  ];

  for (const length of LENGTHS) {
    const candidates = scowl(ANSWER_LEVEL[length]!)
      .filter((word) => !excluded.has(word) && !looksPluralOrPast(word, stems))
      .filter((word) => length <= 5 || !looksLikeParticiple(word, stems));
    const answers = sortedOfLength([...candidates, ...added], length);
    const guesses = sortedOfLength([...dictionary, ...answers], length);
    writeLines(packFile('en', 'answers', length), ['Everyday answers.', ORIGIN], answers);
    writeLines(packFile('en', 'guesses', length), ['Accepted guesses.', ORIGIN], guesses);
  }
}
