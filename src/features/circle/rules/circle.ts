import * as v from 'valibot';
import { isDay, type Day } from '../../../core/calendar.ts';
import { between, finite, matching } from '../../../core/schema.ts';
import { memoize } from './memoize.ts';

export const CIRCLE_VERSION = 1;
export const MOST = { bar: 999, seasonDays: 366 };

const isKnownDay = memoize(isDay);
/** A day from which the calendar can count a season either way. */
export const isUsableDay = (value: unknown): value is Day =>
  typeof value === 'string' && isKnownDay(value) && value >= '1970' && value < '3000';

const day = v.custom<Day>(isUsableDay);
const text = v.pipe(v.string(), v.maxLength(200), v.regex(/^[^\p{Cc}\p{Cs}]+$/u));
const texts = v.array(v.string());

/** How a round went, in the game's unit. `value` is null for a loss. */
const score = v.object({
  value: v.nullable(between(0, 86_400)),
  outOf: v.optional(between(1, 9999)),
  tags: v.optional(v.pipe(texts, v.readonly())),
});

/** One player's go at one puzzle. `player` is the name as the chat had it. */
const slot = v.object({ player: text, game: text, day });

const result = v.object({
  ...slot.entries,
  ...score.entries,
  /** It was posted without its grid. */
  bare: v.optional(v.literal(true)),
  /** It is a sender's own round: their id, and when they said which player they are. */
  sender: v.optional(v.tuple([text, finite])),
});

const entry = v.object({
  ...result.entries,
  /** The moment of its import. A fraction puts a player's second result after their first. */
  batch: finite,
  /** Later imports that held it too. */
  again: v.optional(v.array(finite)),
});

/** A result typed in, corrected or (with no score) removed. It outranks any import. */
const edit = v.object({
  ...slot.entries,
  score: v.nullable(score),
  at: finite,
  /** It was undone, and stays only to outrank copies of what it undid. */
  undone: v.optional(v.literal(true)),
});

/** What a name in the chat is shown as. Two names shown alike are one player; null leaves one out. */
const alias = v.object({ from: text, to: v.nullable(text), at: finite });

const settings = v.pipe(
  v.object({
    name: text,
    /** Null follows the earliest results. */
    start: v.nullable(day),
    bar: between(1, MOST.bar),
    seasonDays: between(1, MOST.seasonDays),
    countingDays: between(1, MOST.seasonDays),
    /** Games that do not count. */
    off: texts,
    /** Seasons up to this day are finished, whatever results are missing. */
    closedUntil: v.optional(day),
    at: finite,
  }),
  v.check(({ countingDays, seasonDays }) => countingDays <= seasonDays),
);

export const circleSchema = v.object({
  version: v.literal(CIRCLE_VERSION),
  id: matching(/^[\w-]{1,40}$/),
  createdOn: day,
  settings,
  /** The chat name of this device's player. */
  me: v.nullable(text),
  meSince: v.optional(finite),
  aliases: v.array(alias),
  /** Pairs of names that were confirmed to be two people. */
  apart: texts,
  entries: v.array(entry),
  edits: v.array(edit),
  /** Imports that were undone, so that a merge does not bring them back. */
  undone: v.optional(v.array(finite)),
});

export type Score = v.InferOutput<typeof score>;
export type Slot = v.InferOutput<typeof slot>;
export type Result = v.InferOutput<typeof result>;
export type Entry = v.InferOutput<typeof entry>;
export type Edit = v.InferOutput<typeof edit>;
export type Alias = v.InferOutput<typeof alias>;
export type Settings = v.InferOutput<typeof settings>;
export type Circle = v.InferOutput<typeof circleSchema>;

export const isCircle = (data: unknown): data is Circle => v.is(circleSchema, data);

export function newCircle(id: string, name: string, createdOn: Day): Circle {
  return {
    version: CIRCLE_VERSION,
    id,
    createdOn,
    settings: { name, start: null, bar: 55, seasonDays: 30, countingDays: 22, off: [], at: 0 },
    me: null,
    aliases: [],
    apart: [],
    entries: [],
    edits: [],
    undone: [],
  };
}
