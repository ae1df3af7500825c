import { daysBetween, type Day } from '../../../core/calendar.ts';
import { compareText, groupBy } from '../../../core/lists.ts';
import type { Circle, Edit, Result, Score, Settings } from './circle.ts';
import type { CircleGame } from './games.ts';
import { isHard, nameResolver, scoreKey, slotKeyIn } from './keys.ts';
import { playersOf, sumOf } from './lists.ts';
import { latest } from './merge.ts';

/** A result that stands, under the name by which its player is shown. */
export interface ScoredRound {
  player: string;
  /** The name to file a correction under. */
  chatName: string;
  game: CircleGame;
  day: Day;
  score: Score;
  points: number;
  /** Different results for the same puzzle, which came later or without a grid. */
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
  today: Day;
  /** The last day that the group's results reach: later days may not be imported yet. */
  resultsUntil: Day;
}

/** This device's rounds, and the name that they go under until a player is marked as "me". */
export interface OwnRounds {
  /** This device's player, the same in every circle. */
  id?: string;
  name: string;
  results: readonly Omit<Result, 'player'>[];
}

/** Everyone whom the circle or `more` names, but for those left out. */
export function playersIn(circle: Circle, more: string[] = []): Player[] {
  const names = new Set([
    ...playersOf(currentResults(circle)),
    ...playersOf(currentEdits(circle)),
    ...more,
  ]);
  return [...groupBy([...names].sort(), nameResolver(circle))].flatMap(([name, chatNames]) =>
    name === null ? [] : { name, chatNames },
  );
}

/** This device's rounds since the circle's start, under its player's name. */
export function myResults(circle: Circle, own?: OwnRounds | null): Result[] {
  if (!own) return [];
  const [player, start] = [circle.me ?? own.name, startOf(circle)];
  const sender: Result['sender'] = [own.id ?? player, circle.meSince ?? 0];
  return own.results
    .filter(({ day }) => day >= start)
    .map((result) => ({ ...result, player, sender }));
}

/** The circle's results after `mine`, less the rounds that a sender has since put under another name. */
export function currentResults(circle: Circle, mine: readonly Result[] = []): Result[] {
  const newest = new Map<string, Result>();
  for (const result of [...circle.entries, ...mine]) {
    if (!result.sender) continue;
    const [id, since] = result.sender;
    if (since >= (newest.get(id)?.sender![1] ?? -Infinity)) newest.set(id, result);
  }
  return [...mine, ...circle.entries].filter(
    ({ sender, player }) => !sender || newest.get(sender[0])!.player === player,
  );
}

export const currentEdits = ({ edits }: Circle): Edit[] => edits.filter(({ undone }) => !undone);

const LONE_RESULT_GAP = 14;

/** The first day of play, `moreDays` included, passing over a stray result weeks before the rest. */
export function startOf(
  { settings, entries, edits, createdOn }: Circle,
  moreDays: Day[] = [],
): Day {
  if (settings.start) return settings.start;
  const slots = [...entries, ...edits.filter(({ score, undone }) => score && !undone)];
  const days = [...new Set([...slots.map(({ day }) => day), ...moreDays])].sort();
  const isFollowed = (day: Day, index: number): boolean =>
    index === days.length - 1 || daysBetween(day, days[index + 1]!) <= LONE_RESULT_GAP;
  return days.find(isFollowed) ?? createdOn;
}

const scoreOf = ({ value, outOf, tags = [] }: Score): Score => ({ value, outOf, tags });

/** A round from the player's own device outranks a posted one, and a grid outranks a line without. */
const hearsay = ({ sender, bare }: Result): number => (sender ? 0 : bare ? 2 : 1);

function standingRounds(
  circle: Circle,
  games: readonly CircleGame[],
  current: readonly Result[],
): ScoredRound[] {
  const shownAs = nameResolver(circle);
  const gameOf = new Map(games.map((game) => [game.id, game]));
  const shownKey = slotKeyIn(circle);
  const results = groupBy(current, shownKey);
  for (const { score, ...slot } of latest(currentEdits(circle), shownKey)) {
    results.set(shownKey(slot), score ? [{ ...slot, ...score }] : []);
  }
  return [...results.values()].flatMap((all): ScoredRound[] => {
    all.sort((one, other) => hearsay(one) - hearsay(other));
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

export function openLedger(
  circle: Circle,
  games: readonly CircleGame[],
  own?: OwnRounds,
  today: Day = '9999-12-31',
): Ledger {
  const { settings } = circle;
  const start = startOf(circle);
  const mine = myResults(circle, own);
  const current = currentResults(circle, mine);
  const rounds = standingRounds(circle, games, current).sort(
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
  // One player's own rounds and a result from a later time zone say nothing of the others' days.
  const inChat = new Set(current.flatMap(({ day, sender }) => (sender ? [] : day)));
  const past = [...days.keys()].filter((day) => day <= today);
  const resultsUntil =
    past.findLast((day) => inChat.has(day) || days.get(day)!.length > 1) ?? past.at(-1) ?? start;
  return { settings, start, players, me, rounds, days, today, resultsUntil };
}
