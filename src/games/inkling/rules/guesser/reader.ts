import { groupBy } from '../../../../core/lists.ts';
import { wordsOf } from '../clue.ts';
import { consonantsOf, halvings, hasVowel, unaffixed, uninflected } from '../stems.ts';

/** Words that say nothing of the answer. */
export const FILLER: ReadonlySet<string> = new Set(
  `a an the it its is are was were be been am of to in on at by as and or but if so that this these
  those with for from into onto you your we our they their them he she his her him i my me us has
  have had do does did will would could should may might who which what when how there than then
  thing things something someone stuff very often usually also some such vs etc eg s
  ca wo used`.split(/\s+/),
);

/** A word without its vowels is read as this many words at most. */
const MOST_READINGS = 3;
/** A clue with more words than this gets one reading of each, which bounds its cost. */
const MANY_WORDS = 6;

/** One word of a clue: the places in the vocabulary of what it may mean. */
export type Term = number[];

export interface Reading {
  terms: Term[];
  /** Words that the guesser cannot read at all. */
  unknown: string[];
  /** Words that it reads only by putting vowels back. */
  clipped: string[];
}

/** The same for `spots`, `spotted` and `spotty`. It need not be a word. */
export const keyOf = (word: string): string =>
  word
    .replace(/(?<=..[^s])s$/, '')
    .replace(/(?<=[aeiouy].*\w)(?<=...)(ing|ed|er|y|ie)$/, '')
    .replace(/(?<=...)e$/, '')
    .replace(/(?<=..)([^aeiou])\1$/, '$1')
    .replace(/our$/, 'or');

export function createReader(vocabulary: readonly string[]): (clue: string) => Reading {
  const places = new Map(vocabulary.map((word, place) => [word, place]));
  const byConsonants = groupBy(vocabulary, consonantsOf);

  const find = (word: string): number | undefined =>
    [word, ...uninflected(word)].map((form) => places.get(form)).find((at) => at !== undefined);

  /** A coinage such as `unclogger` or `seadog` is read by its parts. */
  function partsOf(word: string): number[] {
    const stems = [word, ...uninflected(word)].flatMap(unaffixed);
    const ways = [[word], ...stems.map((stem) => [stem]), ...halvings(word)];
    const found = ways.map((parts) => parts.map(find));
    return found.find((parts): parts is number[] => !parts.includes(undefined)) ?? [];
  }

  function withVowels(word: string): Term {
    if (hasVowel(word) || word.length < 2) return [];
    const stems = [word, word.replace(/(?<=..)(s|d|ng)$/, ''), word.replace(/(.)\1(d|ng)$/, '$1')];
    return [...new Set(stems)]
      .flatMap((stem) => byConsonants.get(stem) ?? [])
      .map((meant) => places.get(meant)!)
      .sort((a, b) => a - b)
      .slice(0, MOST_READINGS);
  }

  return (clue) => {
    const reading: Reading = { terms: [], unknown: [], clipped: [] };
    for (const word of new Set(wordsOf(clue))) {
      if (FILLER.has(word)) continue;
      const parts = partsOf(word);
      const meanings = parts.length > 0 ? [] : withVowels(word);
      reading.terms.push(...parts.map((place) => [place]));
      if (meanings.length > 0) {
        reading.terms.push(meanings);
        reading.clipped.push(word);
      } else if (parts.length === 0) reading.unknown.push(word);
    }
    if (reading.terms.length > MANY_WORDS) reading.terms = reading.terms.map(([first]) => [first!]);
    return reading;
  };
}
