import { seededRandom, shuffled, type Random } from '../../src/core/random.ts';
import { POINTS, totalScore, wordsWithin } from '../../src/games/scramble/rules/game.ts';
import type { Puzzle } from '../../src/games/scramble/rules/schedule.ts';

/** With fewer everyday words than this, a minute feels empty. */
export const FEWEST_WORDS = 30;

export const anagramKey = (word: string): string => [...word].sort().join('');

/** Whether the letters, read in rows of three or down the columns, give something away. */
export function showsAWord(
  { letters, answer }: Pick<Puzzle, 'letters' | 'answer'>,
  isUnkind: (word: string) => boolean,
): boolean {
  const columns = [0, 3, 6, 1, 4, 7, 2, 5, 8].map((at) => letters[at]).join('');
  return [letters, columns].some((line) =>
    [...line].some((_, at) =>
      [3, 4, 5, 6]
        .filter((length) => at + length <= line.length)
        .map((length) => line.slice(at, at + length))
        .some((run) => answer.includes(run) || isUnkind(run)),
    ),
  );
}

function scrambled(answer: string, isUnkind: (word: string) => boolean, random: Random): string {
  const letters = shuffled([...answer], random).join('');
  return showsAWord({ letters, answer }, isUnkind) ? scrambled(answer, isUnkind, random) : letters;
}

/** The nine-letter word alone is always half of the target, and so two stars. */
const HIGHEST_TARGET = 2 * POINTS.at(-1)!;

/** Richer letters ask for more, but slowly: a minute only holds so many words. */
const targetOf = (words: string[]): number =>
  Math.min(HIGHEST_TARGET, 5 * Math.round((18 + 1.6 * Math.sqrt(totalScore(words))) / 5));

/** Adds a day after the `released` ones for each answer whose letters have not been dealt. */
export function dealScramble(
  released: readonly Puzzle[],
  answers: readonly string[],
  everyday: readonly string[],
  isUnkind: (word: string) => boolean,
): Puzzle[] {
  const random = seededRandom('scramble');
  const days = [...released];
  const dealt = new Set(days.map(({ answer }) => anagramKey(answer)));
  for (const answer of shuffled(answers.toSorted(), random)) {
    const words = wordsWithin(answer, everyday);
    if (dealt.has(anagramKey(answer)) || words.length < FEWEST_WORDS) continue;
    dealt.add(anagramKey(answer));
    days.push({ letters: scrambled(answer, isUnkind, random), answer, target: targetOf(words) });
  }
  return days;
}
