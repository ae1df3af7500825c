import { brand } from 'virtual:brand';
import { daysBetween, type Day } from '../../../core/calendar.ts';
import { today } from '../../../ui/clock.ts';
import { formatDay, formatNumber, plural } from '../../../ui/format.ts';
import { fill, upper } from '../../../ui/text.ts';
import copy from '../copy/circle.json';
import { games } from '../games.ts';
import type { Score } from '../rules/circle.ts';
import { isWordGame, type CircleGame } from '../rules/games.ts';
import { isHard } from '../rules/keys.ts';
import type { Ledger } from '../rules/ledger.ts';
import type { Draft } from '../rules/preview.ts';
import { isFinished, type Season } from '../rules/season.ts';

const MOST_NAMED = 6;

const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;

/**
 * Keeps a right-to-left name from trading places with the figures beside it. The first mark is for
 * apps that take a line's direction from its first letter.
 */
export const isolated = (name: string): string =>
  RIGHT_TO_LEFT.test(name) && !RIGHT_TO_LEFT.test(copy.title) ? `\u200e\u2068${name}\u2069` : name;

export function listOf(items: readonly string[], most = MOST_NAMED): string {
  const named =
    items.length > most
      ? [...items.slice(0, most - 1), plural(copy.others, items.length - most + 1)]
      : items;
  return new Intl.ListFormat(brand.language.code).format(named.map(isolated));
}

export const gameTitles = (some: readonly CircleGame[]): string =>
  listOf(
    some.map(({ title }) => title),
    Infinity,
  );

/** Up to two letters, or the last figures of a phone number. */
export function initials(name: string): string {
  const letters = name.replace(/\(.*\)/, '').match(/(?<![\p{L}\p{M}'’])\p{L}/gu);
  if (!letters) return /\d\d$/.exec(name)?.[0] ?? [...name][0] ?? '';
  return upper(letters.slice(0, 2).join(''));
}

export function shortDay(day: Day, options: Intl.DateTimeFormatOptions = {}): string {
  const year = day.startsWith(today().slice(0, 4)) ? undefined : 'numeric';
  return formatDay(day, { day: 'numeric', month: 'short', year, ...options });
}

export const daySpan = (first: Day, last: Day): string =>
  first === last ? shortDay(first) : `${shortDay(first)} – ${shortDay(last)}`;

export const seasonName = ({ number }: Season): string => fill(copy.seasonNumber, { n: number });

export function seasonState(ledger: Ledger, season: Season): string {
  const [{ settings, today }, { first, last }] = [ledger, season];
  if (last < today) return isFinished(ledger, season) ? copy.finalTable : copy.awaitingResults;
  if (today < first) return copy.notBegun;
  return fill(copy.dayOfSeason, { n: daysBetween(first, today) + 1, of: settings.seasonDays });
}

export const seasonLine = (ledger: Ledger, season: Season): string =>
  `${seasonName(season)} · ${seasonState(ledger, season)}`;

export const pointsText = (points: number): string => plural(copy.points, points);

export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** The rows of a Connections grid that are not mistakes. */
const GROUPS = 4;

/** A value in its game's unit: "3 guesses", "1 mistake", "0:52". */
export function valueText({ unit }: CircleGame, value: number | null): string {
  if (value === null) return copy.notSolved;
  if (unit === 'seconds') return clockText(value);
  if (unit === 'points') return formatNumber(value);
  const count = unit === 'rows' ? value - GROUPS : value;
  return count === 0 ? copy.perfect : plural(unit === 'rows' ? copy.mistakes : copy[unit], count);
}

export function scoreText(game: CircleGame, score: Score): string {
  const { value, outOf, tags = [] } = score;
  if (isWordGame(game)) return `${value ?? 'X'}/${game.range[1]}${isHard(score) ? '*' : ''}`;
  return outOf ? [`${value}/${outOf}`, ...tags].join(' ') : valueText(game, value);
}

export const roundText = (game: CircleGame, score: Score): string =>
  `${game.title} ${scoreText(game, score)}`;

export function draftText(draft: Draft): string {
  const game = games.find(({ id }) => id === draft.game);
  return [game ? roundText(game, draft) : draft.game, draft.day && shortDay(draft.day)]
    .filter(Boolean)
    .join(' · ');
}

export const fileName = (...parts: string[]): string =>
  (
    parts
      .join(' ')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join('-');
