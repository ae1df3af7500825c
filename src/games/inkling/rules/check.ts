import { lengthOf, longestClue, normalised, wordsOf, type Constraint } from './clue.ts';
import { disguisesOf } from './disguises.ts';
import type { Lexicon } from './lexicon.ts';
import { hasVowel } from './stems.ts';

/** What a clue is checked against. */
export interface Forbidden {
  word: string;
  blocked: readonly string[];
  constraint?: Constraint;
}

export type ClueRefusal =
  | { kind: 'empty' | 'vowel' | 'manyWords' }
  | { kind: 'tooLong'; most: number }
  | { kind: 'answer' | 'blocked'; word: string }
  /** An emoji or a letter of another alphabet, which could say anything. */
  | { kind: 'sign'; sign: string };

/** Digits and signs may be letters, gaps or padding, so a clue is cut up in each way. */
function tokenings(text: string): string[][] {
  const bare = text.replace(/(?<=\p{L}{2})'s\b|(?<=\b(?:s?he|we|i|it|you|they))'(?:ll|d)\b/gu, '');
  return [/\p{L}+/gu, /[\p{L}\d]+/gu, /[\p{L}\d@$!|+*]+/gu].map((token) => bare.match(token) ?? []);
}

const runsOf = (tokens: string[]): string[][] =>
  tokens.flatMap((_, from) => tokens.slice(from + 1).map((_, n) => tokens.slice(from, from + n + 2)));

/** Why a clue may not be played, or null. It is the same in the page, the package and the server. */
export function refusalOf(clue: string, puzzle: Forbidden, lexicon: Lexicon): ClueRefusal | null {
  const most = longestClue(puzzle.constraint);
  if (lengthOf(clue) > most) return { kind: 'tooLong', most };
  const text = normalised(clue);
  const cuts = [...new Map(tokenings(text).map((cut) => [cut.join(' '), cut])).values()];
  const runs = cuts.flatMap(runsOf);
  for (const [index, word] of [puzzle.word, ...puzzle.blocked].entries()) {
    const { saidBy, spelledBy } = disguisesOf(wordsOf(word).join(''), lexicon);
    if (cuts.flat().some(saidBy) || runs.some(spelledBy))
      return { kind: index === 0 ? 'answer' : 'blocked', word };
  }
  const [sign] = /[^ -~£€°]/u.exec(text) ?? [];
  if (sign) return { kind: 'sign', sign };
  const words = wordsOf(text);
  if (words.length === 0) return { kind: 'empty' };
  if (puzzle.constraint === 'no-vowels' && hasVowel(text)) return { kind: 'vowel' };
  if (puzzle.constraint === 'one-word' && words.length > 1) return { kind: 'manyWords' };
  return null;
}
