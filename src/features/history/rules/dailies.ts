import { addDays, daysBetween, isDay, type Day } from '../../../core/calendar.ts';
import { isObject, isStrings } from '../../../core/json.ts';
import type { Round } from '../../../core/round.ts';
import { GAME, type WordRound } from '../../../games/word/rules/game.ts';

/** What many games have in common. */
type Kind = Pick<WordRound, 'status' | 'limit' | 'tags'> & { length: number };

/**
 * Daily word games in columns, which compress far better than records. The words are spelt out,
 * so that no word list is needed to read them. Only the time of day is left behind.
 */
export interface Dailies {
  from: Day;
  kinds: Kind[];
  /** For each game: the days since the one before, its place in `kinds`, and its accents if any. */
  gaps: number[];
  kind: number[];
  shown: string[];
  /** A space between games. Each is its guesses, and then its answer unless it was won. */
  words: string;
}

/** A century of days. More would only serve to exhaust the reader. */
const MOST_DAYS = 36_600;
const ROUND_FIELDS = 'game mode key puzzle moves limit status tags startedAt finishedAt'.split(' ');

const hasOnly = (record: object, fields: string[]): boolean =>
  Object.keys(record).every((field) => fields.includes(field));

export const isWordDaily = (round: Round): round is WordRound =>
  round.game === GAME && round.mode === 'daily';

/** Whether the columns can hold all of this round. Any other travels as it is. */
export function fitsColumns(round: Round): round is WordRound {
  if (!isWordDaily(round)) return false;
  const { puzzle, moves, status } = round;
  return (
    hasOnly(round, ROUND_FIELDS) &&
    hasOnly(puzzle, ['answer', 'shown']) &&
    puzzle.shown !== '' &&
    [puzzle.answer, ...moves].every((word) => /^\p{L}+$/u.test(word)) &&
    (status !== 'won' || moves.at(-1) === puzzle.answer)
  );
}

export function toColumns(rounds: readonly WordRound[]): Dailies {
  const sorted = rounds.toSorted((a, b) => daysBetween(b.key, a.key));
  const from = sorted[0]?.key ?? '1970-01-01';
  const described = sorted.map(({ status, limit, tags, puzzle }) =>
    JSON.stringify({ status, limit, tags, length: [...puzzle.answer].length }),
  );
  const kinds = [...new Set(described)];
  return {
    from,
    kinds: kinds.map((kind) => JSON.parse(kind)),
    gaps: sorted.map(({ key }, n) => daysBetween(sorted[n - 1]?.key ?? from, key)),
    kind: described.map((kind) => kinds.indexOf(kind)),
    shown: sorted.map(({ puzzle }) => puzzle.shown ?? ''),
    words: sorted
      .map(({ moves, status, puzzle }) => moves.join('') + (status === 'won' ? '' : puzzle.answer))
      .join(' '),
  };
}

const isCount = (value: unknown, most: number): boolean =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;

/** Every game of a kind repeats its tags, so a long list of them would swell the history. */
const isKind = (kind: unknown): boolean =>
  isObject(kind) &&
  isCount(kind.length, 99) &&
  kind.length !== 0 &&
  isStrings(kind.tags) &&
  kind.tags.join().length <= 200;

function isDailies(data: unknown): data is Dailies {
  if (!isObject(data)) return false;
  const { from, kinds, gaps, kind, shown, words } = data;
  return (
    isDay(from) &&
    typeof words === 'string' &&
    Array.isArray(kinds) &&
    kinds.every(isKind) &&
    Array.isArray(gaps) &&
    gaps.every((gap, n) => isCount(gap, MOST_DAYS) && (gap > 0 || n === 0)) &&
    gaps.reduce((sum, gap) => sum + gap, 0) <= MOST_DAYS &&
    Array.isArray(kind) &&
    kind.every((place) => isCount(place, kinds.length - 1)) &&
    isStrings(shown) &&
    [kind, shown, words ? words.split(' ') : []].every(({ length }) => length === gaps.length)
  );
}

/** The rounds, still to be checked like any others, or null when the columns do not add up. */
export function fromColumns(data: unknown): unknown[] | null {
  if (!isDailies(data)) return null;
  const games = data.words.split(' ');
  let offset = 0;
  return data.gaps.map((gap, n) => {
    const key = addDays(data.from, (offset += gap));
    const { status, limit, tags, length } = data.kinds[data.kind[n]!]!;
    const words = games[n]!.match(new RegExp(`.{1,${length}}`, 'gu')) ?? [];
    const noon = Date.parse(`${key}T12:00:00Z`);
    return {
      game: GAME,
      mode: 'daily',
      key,
      puzzle: { answer: words.at(-1), ...(data.shown[n] && { shown: data.shown[n] }) },
      moves: status === 'won' ? words : words.slice(0, -1),
      ...(limit !== undefined && { limit }),
      status,
      tags,
      startedAt: noon,
      finishedAt: status === 'playing' ? null : noon,
    };
  });
}
