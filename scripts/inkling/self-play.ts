// The guesser plays against clues made from a word's description.
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { checkClue } from '../../src/games/inkling/check.ts';
import type { Forbidden } from '../../src/games/inkling/rules/check.ts';
import { CONSTRAINTS, wordsOf, type Constraint } from '../../src/games/inkling/rules/clue.ts';
import type { Ranker } from '../../src/games/inkling/rules/guesser/guesser.ts';
import { FILLER } from '../../src/games/inkling/rules/guesser/reader.ts';
import { consonantsOf } from '../../src/games/inkling/rules/stems.ts';
import { unkindness } from '../shelf/word-lists.ts';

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

/** The obvious words that win alone, and the most obvious of all even if they do not. */
export function chooseBlocked(ranker: Ranker, word: string, phrases: string[]): string[] {
  const candidates = phrases.flatMap((phrase, order) =>
    keywordsOf(phrase).map((key) => {
      const winsAlone = ranker.rank(key)[0] === word;
      const isPart = key.length > 3 && (word.startsWith(key) || word.endsWith(key));
      const isInPhrase = keywordsOf(phrase).length > 1;
      // A short winner is the duller clue, as it scores more.
      const cost = order + key.length / 3 + (isInPhrase ? 1 : 0) + (winsAlone ? 0 : order < 2 ? 1.5 : 6);
      return { key, cost: isPart ? 0 : cost };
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
  const singles = [...new Set(phrases.flatMap(keywordsOf))].filter(isAllowed);
  const pairs = singles.flatMap((first, at) => singles.slice(at + 1).map((next) => `${first} ${next}`));
  const whole = phrases.filter((phrase) => keywordsOf(phrase).length > 1 && isAllowed(phrase));
  const drawn = shuffled(pairs, seededRandom(puzzle.word)).slice(0, PAIRS);

  const free = [...whole, ...drawn, ...singles].filter((clue) => ranker.rank(clue)[0] === puzzle.word);

  function under(constraint?: Constraint): string {
    const constrained = { ...puzzle, constraint };
    const solving =
      constraint === 'no-vowels'
        ? free.map((clue) => wordsOf(consonantsOf(clue)).join(' ')).filter((clue) => solves(ranker, clue, constrained))
        : free.filter((clue) => !constraint || !checkClue(clue, constrained));
    if (solving.length === 0) return '';
    const lengths = solving.map(({ length }) => length).sort((a, b) => a - b);
    const par = lengths[lengths.length >> 1]!;
    // The description's own phrases come first, and read best.
    return `${par} ${solving.find(({ length }) => length <= par + 6)}`;
  }
  return [under(), ...(isForPractice ? CONSTRAINTS.map(under) : [])];
}
