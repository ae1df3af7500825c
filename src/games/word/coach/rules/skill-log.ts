import { isObject } from '../../../../core/json.ts';
import { isOver } from '../../../../core/round.ts';
import { guessesOf, type WordRound } from '../../rules/game.ts';
import { TOP_SCORE } from './scores.ts';

/** The chart shows this many games, so its cost does not grow with the history. */
export const CHARTED_GAMES = 30;
const KEPT_SCORES = 2 * CHARTED_GAMES;
/** Raise this when the scoring changes, and every device works its scores out again. */
const VERSION = 1;

/** Scores that the search has found, the latest last. All of it can be worked out again. */
export interface SkillLog {
  version: number;
  scores: [game: string, skill: number][];
}

/** The guesses are part of the name, since restoring a backup can replace a game. */
export const gameId = (round: WordRound): string =>
  [round.mode, round.key, ...guessesOf(round)].join(' ');

const isScore = (pair: unknown): pair is [string, number] =>
  Array.isArray(pair) &&
  typeof pair[0] === 'string' &&
  Number.isInteger(pair[1]) &&
  pair[1] >= 0 &&
  pair[1] <= TOP_SCORE;

export function readScores(log: unknown): Map<string, number> {
  const isCurrent = isObject(log) && log.version === VERSION && Array.isArray(log.scores);
  return new Map(isCurrent ? (log.scores as unknown[]).filter(isScore) : []);
}

export function withScores(log: unknown, added: ReadonlyMap<string, number>): SkillLog {
  const older = [...readScores(log)].filter(([game]) => !added.has(game));
  return { version: VERSION, scores: [...older, ...added].slice(-KEPT_SCORES) };
}

export const endOf = ({ finishedAt, startedAt }: WordRound): number => finishedAt ?? startedAt;

/** The latest games that show the player's own skill, oldest first. */
export function chartedGames(rounds: readonly WordRound[], wordLength: number): WordRound[] {
  return rounds
    .filter(
      (round) =>
        isOver(round) &&
        round.score > 0 &&
        round.puzzle.answer.length === wordLength &&
        !round.tags.includes('hinted'),
    )
    .sort((a, b) => endOf(a) - endOf(b))
    .slice(-CHARTED_GAMES);
}
