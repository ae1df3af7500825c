import * as v from 'valibot';
import type { Game } from '../../../core/game.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Result } from '../../../core/round.ts';
import { between, finite } from '../../../core/schema.ts';
import {
  huntRules,
  lettersSchema,
  RECENT_ROUNDS,
  type Find,
  type Hunt,
  type HuntData,
  type HuntMove,
  type HuntRefusal,
} from '../../hunt/rules/hunt.ts';
import {
  isPangram,
  LETTER_COUNT,
  newBoard,
  SHORTEST,
  type Board,
  type WordIndex,
} from './boards.ts';
import { STREAK_SHARE } from './ranks.ts';
import { dailyBoard, dailyLetters } from './schedule.ts';

const PANGRAM_BONUS = 7;
export const RACE_SECONDS = 180;
/** Practice keeps clear of the daily boards from yesterday's until this many days on. */
const DAYS_KEPT_CLEAR = 32;

/** The other side of a race: a run made beforehand and replayed against the clock. */
export interface Rival {
  /** A friend's name, or a bot's level. */
  name: string;
  finds: Required<Find>[];
}

export interface Puzzle extends Board {
  /** A daily board is won at the streak's rank, and can be played on until midnight. */
  daily?: true;
  seconds?: number;
  rival?: Rival;
  /** A live match that one side walked out of, which the scores do not decide. */
  walkover?: 'won' | 'lost';
}

export type State = Hunt<Puzzle>;

export interface Data extends HuntData {
  schedule: readonly string[];
  index: WordIndex;
}

export type Why =
  HuntRefusal | { kind: 'short' | 'unknown' } | { kind: 'stranger' | 'centre'; letter: string };

export const wordScore = (word: string): number =>
  (word.length === SHORTEST ? 1 : word.length) + (isPangram(word) ? PANGRAM_BONUS : 0);

export const totalScore = (words: readonly string[]): number =>
  words.reduce((sum, word) => sum + wordScore(word), 0);

/** The everyday words among `finds`. The rest are bonus words, which score nothing. */
export const answersAmong = (finds: readonly Find[], { answers }: Board): string[] =>
  finds.map(({ word }) => word).filter((word) => answers.includes(word));

export function rivalWords(puzzle: Puzzle, seconds = Infinity): string[] {
  return answersAmong(puzzle.rival?.finds.filter(({ at }) => at <= seconds) ?? [], puzzle);
}

export function checkWord(
  { letters, answers }: Board,
  word: string,
  { isWord }: HuntData,
): Why | null {
  const stranger = [...word].find((letter) => !letters.includes(letter));
  if (stranger) return { kind: 'stranger', letter: stranger };
  if (word.length < SHORTEST) return { kind: 'short' };
  if (!word.includes(letters[0]!)) return { kind: 'centre', letter: letters[0]! };
  return answers.includes(word) || isWord(word) ? null : { kind: 'unknown' };
}

/** A race is won by a score above nothing that the rival does not beat. */
function score({ puzzle, finds }: State, hasEnded: boolean): Result {
  const score = totalScore(answersAmong(finds, puzzle));
  const outOf = totalScore(puzzle.answers);
  const needed = puzzle.seconds ? totalScore(rivalWords(puzzle)) : STREAK_SHARE * outOf;
  const isWon = score === outOf || (score > 0 && score >= needed && (hasEnded || puzzle.daily));
  const status = puzzle.walkover ?? (isWon ? 'won' : hasEnded ? 'lost' : 'playing');
  return { status, score, outOf, tags: [], ...(puzzle.daily && { goesOn: true }) };
}

const rival = v.optional(
  v.object({ name: v.string(), finds: v.array(v.object({ word: v.string(), at: finite })) }),
);

export const rules: Game<Puzzle, State, HuntMove<Puzzle>, Data, Why> = {
  id: 'spellbound',
  puzzle: v.object({
    letters: lettersSchema(LETTER_COUNT),
    answers: v.pipe(v.array(v.string()), v.nonEmpty()),
    daily: v.optional(v.literal(true)),
    seconds: v.optional(between(1, 9999)),
    rival,
    walkover: v.optional(v.picklist(['won', 'lost'])),
  }),
  daily: ({ schedule, index }, { number }) => ({
    ...dailyBoard(number, schedule, index),
    daily: true,
  }),
  deal({ schedule, index }, seed, { number }, recent) {
    const coming = Array.from({ length: DAYS_KEPT_CLEAR }, (_, days) =>
      dailyLetters(number - 1 + days, schedule),
    );
    const played = recent.slice(0, RECENT_ROUNDS).map(({ letters }) => letters);
    return newBoard(index, [...played, ...coming], seededRandom(seed));
  },
  ...huntRules<Puzzle, Data, Why>({
    setUp: v.object({ rival }),
    needsStart: ({ seconds }) => seconds !== undefined,
    checkWord,
    score,
  }),
};

/** A player's timed run, as a friend will race against it. */
export const runOf = ({ puzzle, finds }: State): Rival['finds'] =>
  finds
    .filter(({ word }) => puzzle.answers.includes(word))
    .map(({ word, at = 0 }) => ({ word, at }));
