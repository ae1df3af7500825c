import * as v from 'valibot';
import { addDays, type Day } from '../../../core/calendar.ts';
import { sameJson } from '../../../core/json.ts';
import { between, daySchema, finite } from '../../../core/schema.ts';
import { circleSchema, type Circle, type Entry } from './circle.ts';
import type { CircleGame } from './games.ts';
import { openLedger, type Ledger } from './ledger.ts';

// What the server and the page both know of a live circle.

export const PHASES = ['quiet', 'play', 'results'] as const;
export const USUAL_HOURS = { playFrom: 8, resultsFrom: 16 };
export const PASSWORD_LENGTH = { least: 6, most: 100 };
/** A reminder comes this many hours before the results, or else as play opens. */
export const REMINDER_LEAD = 2;

const text = v.string();
const texts = v.array(text);

export const hoursSchema = v.object({
  zone: v.pipe(text, v.maxLength(60)),
  playFrom: between(0, 23),
  resultsFrom: between(0, 23),
});

/** A member's own round: name, game, day, value, what it is out of, and tags. */
const round = v.tuple([text, text, text, v.nullable(finite), v.nullable(finite), texts]);

/** A day's ranges, worst first. Places are shares of the question's scale. */
const reveal = v.object({
  day: daySchema,
  question: text,
  answer: text,
  answerAt: finite,
  ranges: v.array(v.object({ player: text, ends: texts, from: finite, to: finite, score: finite })),
});

/** A live circle as one member may see it. */
export const liveSchema = v.object({
  /** Changes whenever the rest does. */
  stamp: text,
  /** The account that it was shown to. */
  viewer: text,
  owner: text,
  /** The id of the circle that went live. */
  source: text,
  /** The rules, names and pasted results. `me` is the viewer's name. */
  circle: circleSchema,
  rounds: v.array(round),
  reveals: v.array(reveal),
  /** With the games that each has played today, and what they wear from the shop. */
  members: v.array(
    v.object({
      id: text,
      name: text,
      played: texts,
      title: v.nullish(text),
      stars: v.nullish(text),
    }),
  ),
  hours: hoursSchema,
  today: daySchema,
  phase: v.picklist(PHASES),
  /** For the owner alone. */
  door: v.nullable(v.object({ invite: v.nullable(text), hasPassword: v.boolean() })),
  wantsBulletin: v.boolean(),
  wantsReminder: v.boolean(),
  pushKey: text,
});

export type Hours = v.InferOutput<typeof hoursSchema>;
export type LiveRound = v.InferOutput<typeof round>;
export type Reveal = v.InferOutput<typeof reveal>;
export type LiveCircle = v.InferOutput<typeof liveSchema>;

/** What an invite or a password shows before joining. */
export interface Doorstep {
  id: string;
  name: string;
  members: number;
  isMember: boolean;
  /** The players in its history whom no member has claimed. */
  unclaimed: string[];
}

const { settings, aliases, apart, entries, edits, undone } = circleSchema.entries;

export const changeSchema = v.partial(
  v.object({ settings, aliases, apart, entries, edits, undone }),
);

export type CircleChange = v.InferOutput<typeof changeSchema>;

/** What `changed` has that `before` lacks. Merged into any copy, it makes the same change there. */
export function changeBetween(before: Circle, changed: Circle): CircleChange {
  const added = <T>(old: T[] = [], all: T[] = []): T[] => {
    const known = new Set(old.map((item) => JSON.stringify(item)));
    return all.filter((item) => !known.has(JSON.stringify(item)));
  };
  return {
    ...(!sameJson(before.settings, changed.settings) && { settings: changed.settings }),
    aliases: added(before.aliases, changed.aliases),
    apart: added(before.apart, changed.apart),
    entries: added(before.entries, changed.entries),
    edits: added(before.edits, changed.edits),
    undone: added(before.undone, changed.undone),
  };
}

/** The circle with its members' rounds among its results, where they outrank pasted ones. */
export function withRounds(circle: Circle, rounds: readonly LiveRound[]): Circle {
  const own = rounds.map(([player, game, day, value, outOf, tags]): Entry => {
    const score = { value, ...(outOf !== null && { outOf }), tags };
    return { player, game, day, ...score, sender: [player, 0], batch: 0 };
  });
  return { ...circle, entries: [...circle.entries, ...own] };
}

/** Rounds enter by themselves, so no day that is over is still waited for. */
export function liveLedger(
  { circle, rounds, today }: { circle: Circle; rounds: readonly LiveRound[]; today: Day },
  games: readonly CircleGame[],
): Ledger {
  const ledger = openLedger(withRounds(circle, rounds), games, undefined, today);
  return { ...ledger, resultsUntil: [ledger.resultsUntil, addDays(today, -1)].sort()[1]! };
}
