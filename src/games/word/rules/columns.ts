import * as v from 'valibot';
import { addDays, daysBetween } from '../../../core/calendar.ts';
import { compareText } from '../../../core/lists.ts';
import type { Round } from '../../../core/round.ts';
import { between, daySchema } from '../../../core/schema.ts';
import { guessesOf, rules, type WordRound } from './game.ts';

// Daily games in columns, which compress far better than records. The words are spelt out, so that
// no word list is needed to read them. Only the time of day is left behind.

/** A century of days. More would only serve to exhaust the reader. */
const MOST_DAYS = 36_600;

const columnsSchema = v.pipe(
  v.object({
    from: daySchema,
    /** What many games have in common. Each repeats its tags, so they must be few. */
    kinds: v.array(
      v.object({
        status: v.string(),
        limit: v.optional(v.number()),
        tags: v.pipe(
          v.array(v.string()),
          v.check((tags) => tags.join().length <= 200),
        ),
        length: between(1, 99),
      }),
    ),
    /** For each game: the days since the one before, its place in `kinds`, and its accents if any. */
    gaps: v.array(between(0, MOST_DAYS)),
    kind: v.array(between(0, MOST_DAYS)),
    shown: v.array(v.string()),
    /** A space between games. Each is its guesses, and then its answer unless it was won. */
    words: v.string(),
  }),
  v.check(
    ({ kinds, gaps, kind, shown, words }) =>
      !gaps.includes(0, 1) &&
      gaps.reduce((sum, gap) => sum + gap, 0) <= MOST_DAYS &&
      kind.every((place) => place < kinds.length) &&
      [kind, shown, words ? words.split(' ') : []].every(({ length }) => length === gaps.length),
  ),
);

function fits(round: Round): boolean {
  if (round.game !== rules.id || round.mode !== 'daily') return false;
  const { answer, shown, from, hint } = (round as WordRound).puzzle;
  const words = [answer, ...guessesOf(round as WordRound)];
  return shown !== '' && !from && !hint && words.every((word) => /^\p{L}+$/u.test(word));
}

function pack(rounds: Round[]): v.InferOutput<typeof columnsSchema> {
  const sorted = (rounds as WordRound[]).toSorted((a, b) => compareText(a.key, b.key));
  const from = sorted[0]?.key ?? '1970-01-01';
  const described = sorted.map(({ status, tags, puzzle }) =>
    JSON.stringify({ status, limit: puzzle.tries, tags, length: [...puzzle.answer].length }),
  );
  const kinds = [...new Set(described)];
  return {
    from,
    kinds: kinds.map((kind) => JSON.parse(kind)),
    gaps: sorted.map(({ key }, n) => daysBetween(sorted[n - 1]?.key ?? from, key)),
    kind: described.map((kind) => kinds.indexOf(kind)),
    shown: sorted.map(({ puzzle }) => puzzle.shown ?? ''),
    words: sorted
      .map(
        (round) => guessesOf(round).join('') + (round.status === 'won' ? '' : round.puzzle.answer),
      )
      .join(' '),
  };
}

function unpack(data: unknown): unknown[] | undefined {
  if (!v.is(columnsSchema, data)) return undefined;
  const games = data.words.split(' ');
  let offset = 0;
  return data.gaps.map((gap, n) => {
    const key = addDays(data.from, (offset += gap));
    const { status, limit, tags, length } = data.kinds[data.kind[n]!]!;
    const words = games[n]!.match(new RegExp(`.{1,${length}}`, 'gu')) ?? [];
    const noon = Date.parse(`${key}T12:00:00Z`);
    return {
      game: rules.id,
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

export const dailyColumns = { game: rules.id, fits, pack, unpack };
