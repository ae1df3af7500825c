import { isDay, type Day } from '../../../core/calendar.ts';
import { isObject, isStrings } from '../../../core/json.ts';
import { remembering } from './chat/remember.ts';
import type { Score } from './games.ts';

export const CIRCLE_VERSION = 1;

/** One player's go at one puzzle. `player` is the name as the chat had it. */
export interface Slot {
  player: string;
  game: string;
  day: Day;
}

export interface Result extends Slot, Score {}

/** A result that was read from a chat. `batch` is the moment of its import. */
export interface Entry extends Result {
  batch: number;
}

/** A result typed in, corrected or (with no score) removed. It outranks any import. */
export interface Edit extends Slot {
  score: Score | null;
  at: number;
}

/** What a name in the chat is shown as. Two names shown alike are one player; null leaves one out. */
export interface Alias {
  from: string;
  to: string | null;
  at: number;
}

export interface Settings {
  name: string;
  /** Null follows the earliest results. */
  start: Day | null;
  bar: number;
  seasonDays: number;
  countingDays: number;
  /** Games that do not count. */
  off: string[];
  at: number;
}

export interface Circle {
  version: typeof CIRCLE_VERSION;
  id: string;
  createdOn: Day;
  settings: Settings;
  /** The chat name of this device's player. */
  me: string | null;
  aliases: Alias[];
  /** Pairs of names that were confirmed to be two people. */
  apart: string[];
  entries: Entry[];
  edits: Edit[];
}

export const MOST = { bar: 999, seasonDays: 366 };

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
  };
}

const isText = (value: unknown): value is string =>
  typeof value === 'string' &&
  value !== '' &&
  value.length <= 200 &&
  !/[\p{Cc}\p{Cs}]/u.test(value);
const isWithin = (value: unknown, least: number, most: number): boolean =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
const isKnownDay = remembering(isDay);
/** A day from which the calendar can count a season either way. */
export const isUsableDay = (value: unknown): value is Day =>
  typeof value === 'string' && isKnownDay(value) && value >= '1970' && value < '3000';
const isListOf = (list: unknown, test: (item: Record<string, unknown>) => boolean): boolean =>
  Array.isArray(list) && list.every((item) => isObject(item) && test(item));

const isSlot = ({ player, game, day }: Record<string, unknown>): boolean =>
  isText(player) && isText(game) && isUsableDay(day);

const isScore = (score: unknown): boolean =>
  isObject(score) &&
  (score.value === null || isWithin(score.value, 0, 86_400)) &&
  (score.outOf === undefined || isWithin(score.outOf, 1, 9999)) &&
  (score.tags === undefined || isStrings(score.tags));

export const isSettings = (value: unknown): value is Settings =>
  isObject(value) &&
  isText(value.name) &&
  (value.start === null || isUsableDay(value.start)) &&
  isWithin(value.bar, 1, MOST.bar) &&
  isWithin(value.seasonDays, 1, MOST.seasonDays) &&
  isWithin(value.countingDays, 1, value.seasonDays as number) &&
  isStrings(value.off) &&
  Number.isFinite(value.at);

export const isCircle = (value: unknown): value is Circle =>
  isObject(value) &&
  value.version === CIRCLE_VERSION &&
  typeof value.id === 'string' &&
  /^[\w-]{1,40}$/.test(value.id) &&
  isUsableDay(value.createdOn) &&
  isSettings(value.settings) &&
  (value.me === null || isText(value.me)) &&
  isStrings(value.apart) &&
  isListOf(
    value.aliases,
    ({ from, to, at }) => isText(from) && (to === null || isText(to)) && Number.isFinite(at),
  ) &&
  isListOf(
    value.entries,
    (entry) => isSlot(entry) && isScore(entry) && Number.isFinite(entry.batch),
  ) &&
  isListOf(
    value.edits,
    (edit) =>
      isSlot(edit) && (edit.score === null || isScore(edit.score)) && Number.isFinite(edit.at),
  );
