import * as v from 'valibot';
import { addDays, weekday, type Day } from '../../../../core/calendar.ts';
import type { Kind } from '../../../../core/kind.ts';
import { nameSchema } from '../../../../core/round-schema.ts';
import { between, daySchema, finite, type Schema } from '../../../../core/schema.ts';

export const MOST_WORDS = 200;
export const TITLE_LIMIT = 60;
export const TEXT_LIMIT = 200;
export const BANDS = ['today', 'practice', 'stats', 'create', 'friend', 'b'] as const;

export type PackWord = [word: string, hint: string, meaning: string];

export interface Pack {
  /** Stays through edits, so players keep their boards and results still find the pack. */
  id: string;
  title: string;
  band: (typeof BANDS)[number];
  tries: number;
  /** The first word's day, when they come one a day. */
  from?: Day;
  weekends: boolean;
  realWords: boolean;
  familySafe: boolean;
  words: PackWord[];
  /** The code under which the game's server collects its results. */
  inbox?: string;
}

/** One player's finished words: the guesses that each took, or 0 for a miss. */
export interface PackResult {
  pack: string;
  player: string;
  name: string;
  scores: [word: string, guesses: number][];
}

export type MadePack = Pack & { savedAt: number };

const text = (limit: number): Schema<string> => v.pipe(v.string(), v.maxLength(limit * 2));

const packFields = {
  id: nameSchema,
  title: text(TITLE_LIMIT),
  band: v.picklist(BANDS),
  tries: between(1, 10),
  from: v.optional(
    v.pipe(
      daySchema,
      v.check((day) => day < '9000'),
    ),
  ),
  weekends: v.boolean(),
  realWords: v.boolean(),
  familySafe: v.boolean(),
  words: v.pipe(
    v.array(v.tuple([text(10), text(TEXT_LIMIT), text(TEXT_LIMIT)])),
    v.minLength(1),
    v.maxLength(MOST_WORDS),
  ),
  inbox: v.optional(nameSchema),
};

export const packSchema: Schema<Pack> = v.object(packFields);

export const resultSchema: Schema<PackResult> = v.object({
  pack: nameSchema,
  player: nameSchema,
  name: text(24),
  scores: v.array(v.tuple([text(10), between(0, 10)])),
});

export const packKind: Kind<MadePack> = {
  name: 'pack',
  schema: v.object({ ...packFields, savedAt: finite }),
  merge: 'latest',
  scope: 'account',
  idOf: ({ id }) => id,
};

/** Joins two results of one player, in either order: a word's best score stands. */
export function joinResults(a: PackResult, b: PackResult): PackResult {
  const worstFirst = [...a.scores, ...b.scores].sort((x, y) => (y[1] || 99) - (x[1] || 99));
  const scores = [...new Map(worstFirst)].sort(([x], [y]) => (x < y ? -1 : 1));
  return { ...a, name: a.name > b.name ? a.name : b.name, scores };
}

export const packResultKind: Kind<PackResult> = {
  name: 'pack-result',
  schema: resultSchema,
  merge: joinResults,
  scope: 'account',
  idOf: ({ pack, player }) => `${pack}/${player}`,
};

/** The day on which each word opens; none when they come all at once. */
export function openingDays({ from, weekends, words }: Pack): Day[] {
  const days: Day[] = [];
  for (let day = from; day && days.length < words.length; day = addDays(day, 1)) {
    if (weekends || weekday(day) < 5) days.push(day);
  }
  return days;
}

/** The words that were missed most, and then those that took the most guesses. */
export function hardestWords(
  { words, tries }: Pack,
  results: PackResult[],
): { word: string; solved: number; played: number }[] {
  const players = results.map(({ scores }) => new Map(scores));
  return words
    .map(([word]) => {
      const scores = players.flatMap((player) => player.get(word) ?? []);
      const cost = scores.reduce((sum, score) => sum + (score || tries + 1), 0) / scores.length;
      return { word, solved: scores.filter(Boolean).length, played: scores.length, cost };
    })
    .filter(({ cost }) => cost > 1)
    .sort((a, b) => a.solved / a.played - b.solved / b.played || b.cost - a.cost);
}
