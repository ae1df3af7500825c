// The guesser plays against clues made from a word's description.
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { checkClue } from '../../src/games/inkling/check.ts';
import type { Forbidden } from '../../src/games/inkling/rules/check.ts';
import { CONSTRAINTS, wordsOf, type Constraint } from '../../src/games/inkling/rules/clue.ts';
import type { Ranker } from '../../src/games/inkling/rules/guesser/guesser.ts';
import type { Model } from '../../src/games/inkling/rules/guesser/model.ts';
import { createReader, FILLER } from '../../src/games/inkling/rules/guesser/reader.ts';
import { consonantsOf } from '../../src/games/inkling/rules/stems.ts';
import { unkindness } from '../shelf/word-lists.ts';
import { dot, unit } from './teacher.ts';

export const BLOCKED = 5;
/** How many pairs of words are tried as clues. */
const PAIRS = 24;
/** Words that are no clue alone, whatever they happen to win. */
const WEAK = new Set(
  `off out not all own one two its big long small very down over under like after before between no up
  make makes made eats goes gets keeps holds just only first last every without through`.split(/\s+/),
);

const isUnkind = unkindness();

/** Whether the game would take this clue, and its guesser find the word at once. */
export function solves(ranker: Ranker, clue: string, puzzle: Forbidden): boolean {
  const { unknown, clipped } = ranker.read(clue);
  const isRead = unknown.length === 0 && (clipped.length === 0 || puzzle.constraint === 'no-vowels');
  return isRead && ranker.rank(clue)[0] === puzzle.word && !checkClue(clue, puzzle);
}

const keywordsOf = (phrase: string): string[] =>
  wordsOf(phrase).filter(
    (word) => /^[a-z]{3,}$/.test(word) && !FILLER.has(word) && !WEAK.has(word) && !isUnkind(word),
  );

/** How alike two words are to the guesser, from about 0 to 1. */
export type Likeness = (one: string, other: string) => number;

export function likenessIn({ vocabulary, vectors, dimensions }: Model): Likeness {
  const read = createReader(vocabulary);
  function vectorOf(word: string): Float32Array {
    const from = read(word).terms[0]![0]! * dimensions;
    return unit(Float32Array.from(vectors.subarray(from, from + dimensions), (level) => level - 7.5));
  }
  return (one, other) => dot(vectorOf(one), vectorOf(other));
}

/** The words of a description that are most obvious, with those that win alone well ahead. */
export function chooseBlocked(ranker: Ranker, likeness: Likeness, word: string, phrases: string[]): string[] {
  const candidates = phrases.flatMap((phrase, order) =>
    keywordsOf(phrase).map((key) => {
      const isPart = key.length > 3 && (word.startsWith(key) || word.endsWith(key));
      // Out of its phrase, a word such as `undecided` for FENCE would puzzle a player.
      const alike = likeness(word, key);
      const isFragment = key !== phrase && order > 1 && alike < 0.25;
      const obviousness = 6 * alike + 6 / (1 + order / 2) - (isFragment ? 4 : 0) + (isPart ? 9 : 0);
      // A short winner is the duller clue, as it scores more.
      const dullness = ranker.rank(key)[0] === word ? 5 - key.length / 5 : 0;
      return { key, cost: -obviousness - dullness };
    }),
  );
  const blocked: string[] = [];
  for (const { key } of candidates.sort((a, b) => a.cost - b.cost))
    if (blocked.length < BLOCKED && !checkClue(key, { word, blocked })) blocked.push(key);
  return blocked;
}

/** For no constraint and then, for practice, for each in turn: `par reference`, or nothing if no clue solves. */
export function selfPlay(ranker: Ranker, puzzle: Forbidden, phrases: string[], isForPractice: boolean): string[] {
  const isAllowed = (clue: string): boolean => !wordsOf(clue).some(isUnkind) && !checkClue(clue, puzzle);
  const pairsOf = (parts: string[], gap: string): string[] =>
    parts.flatMap((second, at) => parts.slice(0, at).map((first) => first + gap + second));
  const singles = [...new Set(phrases.flatMap(keywordsOf))].filter(isAllowed);
  const intact = phrases.filter((phrase) => keywordsOf(phrase).length > 0 && isAllowed(phrase));
  // In the order in which they read well as a reference.
  const free = [
    ...intact.filter((phrase) => keywordsOf(phrase).length > 1),
    ...pairsOf(intact.slice(0, 5), ', '),
    ...shuffled(pairsOf(singles, ' '), seededRandom(puzzle.word)).slice(0, PAIRS),
    ...singles,
  ].filter((clue) => ranker.rank(clue)[0] === puzzle.word);

  function under(constraint?: Constraint): string {
    const constrained = { ...puzzle, constraint };
    const solving =
      constraint === 'no-vowels'
        ? free.map((clue) => wordsOf(consonantsOf(clue)).join(' ')).filter((clue) => solves(ranker, clue, constrained))
        : free.filter((clue) => !constraint || !checkClue(clue, constrained));
    if (solving.length === 0) return '';
    const lengths = solving.map(({ length }) => length).sort((a, b) => a - b);
    const par = lengths[lengths.length >> 1]!;
    return `${par} ${solving.find(({ length }) => length <= Math.max(par, 25))}`;
  }
  return [under(), ...(isForPractice ? CONSTRAINTS.map(under) : [])];
}
