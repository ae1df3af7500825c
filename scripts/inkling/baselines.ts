// What the shipped guesser is compared with. Both have its descriptions, and skip a clue's own words.
import { wordsOf } from '../../src/games/inkling/rules/clue.ts';
import { ruledOutBy } from '../../src/games/inkling/rules/guesser/guesser.ts';
import { FILLER, keyOf } from '../../src/games/inkling/rules/guesser/reader.ts';
import { readClues, readPool } from './files.ts';
import { dot, embed } from './teacher.ts';
import { sentenceOf } from './vectors.ts';

/** The pool, best first, for each clue. */
export type Contender = (clues: string[]) => Promise<string[][]>;

const pool = [...readPool()];

function ranked(clue: string, scores: number[]): string[] {
  const said = ruledOutBy(clue);
  return [...pool.keys()]
    .sort((a, b) => scores[b]! - scores[a]!)
    .map((n) => pool[n]![0])
    .filter((word) => !said.has(word));
}

/** Stems shared with a description, each weighed by its rarity. */
export const wordOverlap: Contender = async (clues) => {
  const keysOf = (text: string): string[] => wordsOf(text).filter((word) => !FILLER.has(word)).map(keyOf);
  const described = pool.map(([, phrases]) => new Set(keysOf(phrases.join(' '))));
  return clues.map((clue) => {
    const scores = pool.map(() => 0);
    for (const key of keysOf(clue)) {
      const having = [...pool.keys()].filter((n) => described[n]!.has(key));
      for (const n of having) scores[n]! += Math.log(pool.length / having.length);
    }
    return ranked(clue, scores);
  });
};

/**
 * The whole sentence model: a clue's likeness to a word, to its description and to the closest of
 * its phrases, in the mix that does best on the tuning clues.
 */
export const wholeModel: Contender = async (clues) => {
  const names = await embed(pool.map(([word]) => word));
  const descriptions = await embed(pool.map((entry) => sentenceOf(...entry)));
  const phrases = await embed(pool.flatMap(([, each]) => each));
  const byWord = pool.map(([, each]) => phrases.splice(0, each.length));
  const likenesses = async (texts: string[]): Promise<number[][][]> =>
    (await embed(texts)).map((clue) =>
      byWord.map((own, n) => [
        dot(clue, descriptions[n]!),
        dot(clue, names[n]!),
        Math.max(...own.map((phrase) => dot(clue, phrase))),
      ]),
    );
  const rank = (texts: string[], all: number[][][], [name, phrase]: number[]): string[][] =>
    all.map((rows, n) => ranked(texts[n]!, rows.map(([a, b, c]) => a! + name! * b! + phrase! * c!)));

  const tuning = readClues('tuning');
  const texts = tuning.map(({ clue }) => clue);
  const known = await likenesses(texts);
  const shares = [0, 0.25, 0.5, 0.75, 1, 1.5, 2];
  const [best] = shares
    .flatMap((name) => shares.map((phrase) => [name, phrase]))
    .map((mix) => ({ mix, hits: rank(texts, known, mix).filter(([first], n) => first === tuning[n]!.word).length }))
    .sort((a, b) => b.hits - a.hits);
  return rank(clues, await likenesses(clues), best!.mix);
};
