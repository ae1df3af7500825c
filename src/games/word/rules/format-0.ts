import { attempt } from '../../../core/attempt.ts';
import type { WordGameBrand } from '../../../core/brand.ts';
import { upgradeRound } from '../../../core/format-1.ts';
import { isObject, isStrings } from '../../../core/json.ts';
import { isSpeltWith } from '../../../core/language.ts';
import { cleanName } from '../../../core/names.ts';
import type { Status } from '../../../core/round.ts';
import { wordEntry } from '../entry.ts';
import { rules, type WordRound } from './game.ts';
import type { MadePuzzle } from './made-puzzle.ts';
import { encodeLink, type LinkFormat } from './puzzle-link.ts';

export interface Format0 {
  rounds: WordRound[];
  puzzles: MadePuzzle[];
  /** The remaining fields, unchecked. */
  rest: Record<string, unknown>;
  /** Whether sample games were among the games. They are derived here, so none is kept. */
  hadSamples: boolean;
  /** How many games and puzzles could not be read. */
  unread: number;
}

export function toTime(value: unknown, otherwise: number): number {
  const time = new Date(
    typeof value === 'string' || typeof value === 'number' ? value : NaN,
  ).getTime();
  return Number.isNaN(time) ? otherwise : time;
}

const toKey = (value: unknown): unknown => (typeof value === 'number' ? String(value) : value);

function toWord(value: unknown, { wordLength, language }: LinkFormat): string | undefined {
  const word = typeof value === 'string' ? value.toLowerCase() : '';
  return word.length === wordLength && isSpeltWith(word, language.alphabet) ? word : undefined;
}

const toName = (value: unknown, { language }: LinkFormat): string =>
  typeof value === 'string' ? cleanName(value, language.code) : '';

/** A game saved between its last guess and its result could otherwise never be finished. */
function statusAfter(moves: string[], answer: string, tries: number): Status {
  if (moves.includes(answer)) return 'won';
  return moves.length < tries ? 'playing' : 'lost';
}

function toRound(game: unknown, format: LinkFormat & WordGameBrand): WordRound | undefined {
  const { tries } = format;
  if (!isObject(game) || !isStrings(game.guesses)) return undefined;
  const answer = toWord(game.answer, format);
  if (!answer || !['daily', 'practice', 'custom'].includes(game.mode as string)) return undefined;
  const moves = game.guesses.map((guess) => guess.toLowerCase());
  const status = game.status === 'playing' ? statusAfter(moves, answer, tries) : game.status;
  const from = toName(game.from, format);
  const startedAt = toTime(game.startedAt, 0);
  const round = {
    game: rules.id,
    mode: game.mode,
    key: game.mode === 'custom' ? encodeLink({ word: answer }, format) : toKey(game.key ?? game.id),
    puzzle: { answer, ...(from && { from }) },
    moves,
    limit: Math.max(tries, moves.length),
    status,
    tags: game.hard === true ? ['hard'] : [],
    startedAt,
    finishedAt: status === 'playing' ? null : toTime(game.finishedAt, startedAt),
  };
  return upgradeRound(wordEntry(format), round) as WordRound | undefined;
}

function toPuzzle(puzzle: unknown, format: LinkFormat): MadePuzzle | undefined {
  const word = isObject(puzzle) && toWord(puzzle.word, format);
  if (!word) return undefined;
  const from = toName(puzzle.from, format);
  const code = encodeLink({ word, from }, format);
  return { id: code, code, word, from, createdAt: toTime(puzzle.createdAt, 0) };
}

/** Reads a whole state kept as one JSON text. Friend codes are made anew from their words. */
export function readFormat0(text: string, format: LinkFormat & WordGameBrand): Format0 | 'damaged' {
  const state: unknown = attempt(() => JSON.parse(text));
  if (!isObject(state)) return 'damaged';
  const { games = [], puzzles = [], ...rest } = state;
  if (!Array.isArray(games) || !Array.isArray(puzzles)) return 'damaged';
  const real = games.filter((game) => !(isObject(game) && game.sample === true));
  const rounds = real.flatMap((game) => toRound(game, format) ?? []);
  const made = puzzles.flatMap((puzzle) => toPuzzle(puzzle, format) ?? []);
  const unread = real.length + puzzles.length - rounds.length - made.length;
  return {
    rounds,
    puzzles: made,
    rest,
    hadSamples: real.length < games.length,
    unread,
  };
}
