import { isDay } from '../../../core/calendar.ts';
import { isObject, isStrings } from '../../../core/json.ts';
import { isSpeltWith } from '../../../core/language.ts';
import { cleanText, NAME_LIMIT } from '../../../core/names.ts';
import { isRound } from '../../../core/round-merge.ts';
import type { Status } from '../../../core/round.ts';
import { GAME, isWordRound, type WordRound } from './game.ts';
import { encodeLink, type LinkFormat } from './puzzle-link.ts';

export interface MadePuzzle {
  id: string;
  /** What follows `#/p/` in its link. */
  code: string;
  word: string;
  from: string;
  createdAt: number;
}

export interface LooseState {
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
  typeof value === 'string' ? cleanText(value, NAME_LIMIT, language.code) : '';

/** A game saved between its last guess and its result could otherwise never be finished. */
function statusAfter(moves: string[], answer: string, tries: number): Status {
  if (moves.includes(answer)) return 'won';
  return moves.length < tries ? 'playing' : 'lost';
}

function toRound(game: unknown, format: LinkFormat, tries: number): WordRound | undefined {
  if (!isObject(game) || !isStrings(game.guesses)) return undefined;
  const answer = toWord(game.answer, format);
  if (!answer || !['daily', 'practice', 'custom'].includes(game.mode as string)) return undefined;
  if (game.mode === 'daily' && !isDay(game.key)) return undefined;
  const moves = game.guesses.map((guess) => guess.toLowerCase());
  if (game.status === 'won' && moves.length === 0) return undefined;
  const status = game.status === 'playing' ? statusAfter(moves, answer, tries) : game.status;
  const from = toName(game.from, format);
  const startedAt = toTime(game.startedAt, 0);
  const round = {
    game: GAME,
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
  return isRound(round) && isWordRound(round) ? (round as WordRound) : undefined;
}

function toPuzzle(puzzle: unknown, format: LinkFormat): MadePuzzle | undefined {
  const word = isObject(puzzle) && toWord(puzzle.word, format);
  if (!word) return undefined;
  const from = toName(puzzle.from, format);
  const code = encodeLink({ word, from }, format);
  return { id: code, code, word, from, createdAt: toTime(puzzle.createdAt, 0) };
}

/** Reads a whole state kept as one JSON text. Friend codes are made anew from their words. */
export function readLooseState(
  text: string,
  format: LinkFormat,
  tries: number,
): LooseState | 'damaged' {
  let state: unknown;
  try {
    state = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  if (!isObject(state)) return 'damaged';
  const { games = [], puzzles = [], ...rest } = state;
  if (!Array.isArray(games) || !Array.isArray(puzzles)) return 'damaged';
  const real = games.filter((game) => !(isObject(game) && game.sample === true));
  const rounds = real.flatMap((game) => toRound(game, format, tries) ?? []);
  const made = puzzles.flatMap((puzzle) => toPuzzle(puzzle, format) ?? []);
  const unread = real.length + puzzles.length - rounds.length - made.length;
  return { rounds, puzzles: made, rest, hadSamples: real.length < games.length, unread };
}
