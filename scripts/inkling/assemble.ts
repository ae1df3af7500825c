import { readFileSync } from 'node:fs';
import type { Model } from '../../src/games/inkling/rules/guesser/model.ts';
import { createReader } from '../../src/games/inkling/rules/guesser/reader.ts';
import { readPool } from './files.ts';
import { hubFile } from './teacher.ts';
import { distil } from './vectors.ts';
import { chooseVocabulary } from './vocabulary.ts';
import { readMeanings, type Meaning } from './wordnet.ts';

const textOf = ({ gloss, synonyms, kinds }: Meaning): string =>
  [gloss, ...synonyms, ...kinds].join(' ');

/** All of the guesser's model but its network. */
export async function assemble(dimensions: number): Promise<Omit<Model, 'network'>> {
  const [descriptions, meanings] = [readPool(), readMeanings()];
  const vocabulary = await chooseVocabulary(meanings);
  const read = createReader(vocabulary);
  const placesIn = (text: string): number[] =>
    read(text).terms.flatMap((term) => (term.length === 1 ? term : []));

  // A word is linked to those in its definition, and to those whose definitions have it.
  const linked = [...descriptions.keys()].map((word) => {
    const nouns = meanings.get(word)?.filter(({ part }) => part === 'n') ?? [];
    return new Set(nouns.slice(0, 2).map(textOf).flatMap(placesIn));
  });
  vocabulary.forEach((word, place) => {
    for (const meaning of meanings.get(word)?.slice(0, 2) ?? [])
      for (const named of placesIn(textOf(meaning))) linked[named]?.add(place);
  });

  const pieces = new Set(readFileSync(await hubFile('vocab.txt'), 'utf8').split('\n'));
  return {
    vocabulary,
    dimensions,
    vectors: await distil({ vocabulary, meanings, pieces, pool: descriptions }, dimensions),
    pool: [...descriptions].map(([word, phrases], place) => ({
      word,
      phrases: phrases.map(placesIn),
      linked: [...linked[place]!].filter((other) => other !== place).sort((a, b) => a - b),
    })),
  };
}
