import { isObject, isStrings } from '../../../core/json.ts';
import type { Round, Rules } from '../../../core/round.ts';
import {
  checkFind,
  huntRules,
  isFind,
  isHuntRound,
  type Find,
  type Hunt,
  type HuntMove,
  type HuntRefusal,
} from '../../hunt/rules/hunt.ts';
import { isPangram, LETTER_COUNT, SHORTEST, type Board } from './boards.ts';
import { STREAK_SHARE } from './ranks.ts';

const PANGRAM_BONUS = 7;
export const RACE_SECONDS = 180;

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
}

export type State = Hunt<Puzzle>;

export type Refusal =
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

function check(state: State, find: Find, isWord: (word: string) => boolean): Refusal | null {
  const { letters, answers } = state.puzzle;
  const { word } = find;
  const stranger = [...word].find((letter) => !letters.includes(letter));
  if (stranger) return { kind: 'stranger', letter: stranger };
  if (word.length < SHORTEST) return { kind: 'short' };
  if (!word.includes(letters[0]!)) return { kind: 'centre', letter: letters[0]! };
  const unknown = !answers.includes(word) && !isWord(word);
  return checkFind(state, find) ?? (unknown ? { kind: 'unknown' } : null);
}

/** A race is won by a score above nothing that the rival does not beat. */
function result({ puzzle, finds, ended }: State): Pick<Round, 'status' | 'score' | 'outOf'> {
  const score = totalScore(answersAmong(finds, puzzle));
  const outOf = totalScore(puzzle.answers);
  if (score === outOf) return { status: 'won', score, outOf };
  const needed = puzzle.seconds ? totalScore(rivalWords(puzzle)) : STREAK_SHARE * outOf;
  const won = score > 0 && score >= needed;
  if (won && (ended || puzzle.daily)) return { status: 'won', score, outOf };
  return { status: ended ? 'lost' : 'playing', score, outOf };
}

export function spellboundRules(
  isWord: (word: string) => boolean,
): Rules<Puzzle, State, HuntMove, Refusal> {
  return huntRules((state, find) => check(state, find, isWord), result);
}

const isRival = (rival: unknown): boolean =>
  isObject(rival) &&
  typeof rival.name === 'string' &&
  Array.isArray(rival.finds) &&
  rival.finds.every(isFind);

export function isSound(round: Round): boolean {
  if (!isHuntRound(round, LETTER_COUNT)) return false;
  const { answers, rival } = round.puzzle as Record<string, unknown>;
  return isStrings(answers) && answers.length > 0 && (rival === undefined || isRival(rival));
}

/** A player's timed run, as a friend will race against it. */
export const runOf = ({ puzzle, finds }: State): Rival['finds'] =>
  finds
    .filter(({ word }) => puzzle.answers.includes(word))
    .map(({ word, at = 0 }) => ({ word, at }));
