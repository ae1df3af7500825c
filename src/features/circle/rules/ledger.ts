import { daysBetween, type Day } from '../../../core/calendar.ts';
import { compareText, groupBy } from '../../../core/lists.ts';
import { isHard, latest, scoreKey, slotKey } from './changes.ts';
import type { Circle, Result, Score, Settings, Slot } from './circle.ts';
import type { CircleGame } from './games.ts';
import { playersOf, sumOf } from './lists.ts';

/** A result that stands, under the name by which its player is shown. */
export interface ScoredRound {
  player: string;
  /** The name to file a correction under. */
  chatName: string;
  game: CircleGame;
  day: Day;
  score: Score;
  points: number;
  /** Different results for the same puzzle that came later. */
  rivals: Score[];
}

export interface PlayerDay {
  player: string;
  day: Day;
  rounds: ScoredRound[];
  /** The rounds added up, before the bar. */
  sum: number;
  points: number;
}

export interface Player {
  name: string;
  chatNames: string[];
}

/** Everything that follows from a circle's record. */
export interface Ledger {
  settings: Settings;
  start: Day;
  players: Player[];
  me: string | null;
  /** Every round that stands, counted or not, by day. */
  rounds: ScoredRound[];
  /** The counted rounds of each day that has any, from the start on, in order of day. */
  days: Map<Day, PlayerDay[]>;
  /** The last day on which the group is known to have played: later days may not be imported yet. */
  resultsUntil: Day;
}

/** This device's rounds, and the name that they go under until a player is marked as "me". */
export interface OwnRounds {
  name: string;
  results: readonly Omit<Result, 'player'>[];
}

export function nameResolver({ aliases }: Circle): (chatName: string) => string | null {
  const shown = new Map(aliases.map(({ from, to }) => [from, to]));
  return (chatName) => (shown.has(chatName) ? shown.get(chatName)! : chatName);
}

/** The same for every name of one player. */
export function slotKeyIn(circle: Circle): (slot: Slot) => string {
  const shownAs = nameResolver(circle);
  return ({ player, game, day }) => slotKey({ player: shownAs(player) ?? player, game, day });
}

/** Everyone whom the circle or `more` names, but for those left out. */
export function playersIn(circle: Circle, more: string[] = []): Player[] {
  const names = new Set([...playersOf(circle.entries), ...playersOf(circle.edits), ...more]);
  return [...groupBy([...names].sort(), nameResolver(circle))].flatMap(([name, chatNames]) =>
    name === null ? [] : { name, chatNames },
  );
}

/** This device's rounds since the circle's start, under its player's name. */
export function myResults(circle: Circle, own?: OwnRounds | null): Result[] {
  if (!own) return [];
  const [player, start] = [circle.me ?? own.name, startOf(circle)];
  return own.results.filter(({ day }) => day >= start).map((result) => ({ ...result, player }));
}

const LONE_RESULT_GAP = 14;

/** The first day of play, `moreDays` included, passing over a stray result weeks before the rest. */
export function startOf(
  { settings, entries, edits, createdOn }: Circle,
  moreDays: Day[] = [],
): Day {
  if (settings.start) return settings.start;
  const slots = [...entries, ...edits.filter(({ score }) => score)];
  const days = [...new Set([...slots.map(({ day }) => day), ...moreDays])].sort();
  const isFollowed = (day: Day, index: number): boolean =>
    index === days.length - 1 || daysBetween(day, days[index + 1]!) <= LONE_RESULT_GAP;
  return days.find(isFollowed) ?? createdOn;
}

const scoreOf = ({ value, outOf, tags = [] }: Score): Score => ({ value, outOf, tags });

function standingRounds(
  circle: Circle,
  games: readonly CircleGame[],
  own: readonly Result[],
): ScoredRound[] {
  const shownAs = nameResolver(circle);
  const gameOf = new Map(games.map((game) => [game.id, game]));
  const shownKey = slotKeyIn(circle);
  const results = groupBy([...own, ...circle.entries], shownKey);
  for (const { score, ...slot } of latest(circle.edits, shownKey)) {
    results.set(shownKey(slot), score ? [{ ...slot, ...score }] : []);
  }
  return [...results.values()].flatMap((all): ScoredRound[] => {
    const [same, ...others] = groupBy(all, scoreKey).values();
    if (!same) return [];
    const first = same.find(isHard) ?? same[0]!;
    const { player: chatName, day } = first;
    const [player, game, score] = [shownAs(chatName), gameOf.get(first.game), scoreOf(first)];
    if (player === null || !game) return [];
    const rivals = others.map(([rival]) => scoreOf(rival!));
    return [{ player, chatName, game, day, score, points: game.points(score), rivals }];
  });
}

export function openLedger(circle: Circle, games: readonly CircleGame[], own?: OwnRounds): Ledger {
  const { settings } = circle;
  const start = startOf(circle);
  const mine = myResults(circle, own);
  const rounds = standingRounds(circle, games, mine).sort(
    (one, other) =>
      compareText(one.day, other.day) ||
      compareText(one.player, other.player) ||
      games.indexOf(one.game) - games.indexOf(other.game),
  );

  const counted = rounds.filter(({ day, game }) => day >= start && !settings.off.includes(game.id));
  const days = new Map<Day, PlayerDay[]>();
  for (const [day, ofDay] of groupBy(counted, (round) => round.day)) {
    const playerDays = [...groupBy(ofDay, (round) => round.player)].map(([player, played]) => {
      const sum = sumOf(played);
      return { player, day, rounds: played, sum, points: Math.min(sum, settings.bar) };
    });
    days.set(day, playerDays);
  }

  const playing = new Set(playersOf(rounds));
  const players = playersIn(circle, playersOf(mine))
    .filter(({ name }) => playing.has(name))
    .sort((one, other) => compareText(one.name, other.name));
  const myName = nameResolver(circle)(circle.me ?? own?.name ?? '');
  const me = players.find(({ name }) => name === myName)?.name ?? null;
  const resultsUntil =
    (counted.findLast(({ player }) => player !== me) ?? counted.at(-1))?.day ?? start;
  return { settings, start, players, me, rounds, days, resultsUntil };
}
