import * as v from 'valibot';
import { guessesOf, type WordRound } from '../../rules/game.ts';
import { TOP_SCORE } from './scores.ts';

/** The chart shows this many games, so its cost does not grow with the history. */
export const CHARTED_GAMES = 30;
const KEPT_SCORES = 2 * CHARTED_GAMES;
/** Raise this when the scoring changes, and every device works its scores out again. */
const VERSION = 1;

/** Scores that the search has found, the latest last. All of it can be worked out again. */
const skillLog = v.object({
  version: v.literal(VERSION),
  scores: v.array(
    v.tuple([v.string(), v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(TOP_SCORE))]),
  ),
});
type SkillLog = v.InferOutput<typeof skillLog>;

/** The guesses are part of the name, since restoring a backup can replace a game. */
export const gameId = (round: WordRound): string =>
  [round.mode, round.key, ...guessesOf(round)].join(' ');

export const readScores = (log: unknown): Map<string, number> =>
  new Map(v.is(skillLog, log) ? log.scores : []);

export function withScores(log: unknown, added: ReadonlyMap<string, number>): SkillLog {
  const older = [...readScores(log)].filter(([game]) => !added.has(game));
  return { version: VERSION, scores: [...older, ...added].slice(-KEPT_SCORES) };
}

export const endOf = ({ finishedAt, startedAt }: WordRound): number => finishedAt ?? startedAt;

export const canBeScored = ({ score, puzzle }: WordRound, wordLength: number): boolean =>
  score > 0 && puzzle.answer.length === wordLength;

const wasPlayedOut = ({ status, score, puzzle }: WordRound): boolean =>
  status === 'won' || score >= puzzle.tries;

/** The latest games that show the player's own skill, oldest first. */
export function chartedGames(rounds: readonly WordRound[], wordLength: number): WordRound[] {
  return rounds
    .filter(
      (round) =>
        wasPlayedOut(round) && canBeScored(round, wordLength) && !round.tags.includes('hinted'),
    )
    .sort((a, b) => endOf(a) - endOf(b))
    .slice(-CHARTED_GAMES);
}
