import { commonestSense, shorten } from './gloss.ts';
import { LENGTHS, packFile, readLines, readWords, writeLines } from './lists.ts';
import { readSenses, type Sense } from './wordnet.ts';

const TITLE =
  'Word, part of speech, meaning. Model-written (review/en-meanings.tsv), or else from WordNet (Copyright Princeton University).';

function wordnetLine(
  word: string,
  senses: Sense[],
  chosenId: string | undefined,
): string | undefined {
  const sense = chosenId ? senses.find(({ id }) => id === chosenId) : commonestSense(senses);
  const meaning = sense && !sense.unfit && shorten(sense.gloss);
  return meaning ? [word, sense.partOfSpeech, meaning].join('\t') : undefined;
}

export function deriveDefinitions(): void {
  const ownLines = new Map(
    readLines('review/en-meanings.tsv').map((line) => [line.split('\t')[0]!, line]),
  );
  const chosen = new Map(
    readWords('review/en-senses.txt').map((entry) => entry.split(':') as [string, string]),
  );
  const answers = LENGTHS.map((length) => readWords(packFile('en', 'answers', length)));
  const senses = readSenses(new Set(answers.flat()));
  const define = (word: string): string | undefined =>
    ownLines.get(word) ?? wordnetLine(word, senses.get(word) ?? [], chosen.get(word));

  LENGTHS.forEach((length, index) => {
    writeLines(
      packFile('en', 'definitions', length),
      TITLE,
      answers[index]!.flatMap((word) => define(word) ?? []),
    );
  });

  const missing = answers.flat().filter((word) => !define(word));
  if (missing.length) throw new Error(`Add to words/review/en-meanings.tsv: ${missing.join(' ')}`);
}
