import { daysBetween, type Day } from '../../../core/calendar.ts';
import { isHard, latest, scoreKey, slotKey } from './changes.ts';
import type { Circle, Result, Settings } from './circle.ts';
import type { Game, Score } from './games.ts';

/** A result that stands, under the name by which its player is shown. */
export interface ScoredRound {
  player: string;
  /** The name to file a correction under. */
  chatName: string;
  game: Game;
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
  heardUntil: Day;
}

/** This device's rounds, and the name that they go under until a player is marked as "me". */
export interface OwnRounds {
  name: string;
  results: readonly Omit<Result, 'player'>[];
}

export const compareText = (one: string, other: string): number =>
  one < other ? -1 : Number(one > other);

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function nameResolver({ aliases }: Circle): (chatName: string) => string | null {
  const shown = new Map(aliases.map(({ from, to }) => [from, to]));
  return (chatName) => (shown.has(chatName) ? shown.get(chatName)! : chatName);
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

function standingRounds(
  circle: Circle,
  games: readonly Game[],
  own: readonly Result[],
): ScoredRound[] {
  const shownAs = nameResolver(circle);
  const gameOf = new Map(games.map((game) => [game.id, game]));
  const shownKey = (slot: Omit<Result, keyof Score>): string =>
    slotKey({ ...slot, player: shownAs(slot.player) ?? '' });
  const results = groupBy([...own, ...circle.entries], shownKey);
  for (const { score, ...slot } of latest(circle.edits, shownKey)) {
    results.set(shownKey(slot), score ? [{ ...slot, ...score }] : []);
  }
  return [...results.values()].flatMap((all): ScoredRound[] => {
    if (all.length === 0) return [];
    const [same = [], ...others] = groupBy(all, scoreKey).values();
    const {
      player: chatName,
      game: id,
      day,
      value,
      outOf,
      tags = [],
    } = same.find(isHard) ?? same[0]!;
    const [player, game] = [shownAs(chatName), gameOf.get(id)];
    if (player === null || !game) return [];
    const score = { value, outOf, tags };
    const rivals = others.map(([rival]) => ({
      value: rival!.value,
      outOf: rival!.outOf,
      tags: rival!.tags,
    }));
    return [{ player, chatName, game, day, score, points: game.points(score), rivals }];
  });
}

export function openLedger(circle: Circle, games: readonly Game[], own?: OwnRounds): Ledger {
  const { settings } = circle;
  const start = startOf(circle);
  const shownAs = nameResolver(circle);
  const myName = circle.me ?? own?.name ?? '';
  const mine = (own?.results ?? [])
    .filter(({ day }) => day >= start)
    .map((result) => ({ ...result, player: myName }));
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
      const sum = played.reduce((total, { points }) => total + points, 0);
      return { player, day, rounds: played, sum, points: Math.min(sum, settings.bar) };
    });
    days.set(day, playerDays);
  }

  const chatNames = new Set(
    [...mine, ...circle.entries, ...circle.edits].map(({ player }) => player),
  );
  const namesOf = groupBy([...chatNames].sort(), shownAs);
  const players = [...new Set(rounds.map(({ player }) => player))]
    .sort()
    .map((name) => ({ name, chatNames: namesOf.get(name)! }));
  const me = players.find(({ name }) => name === shownAs(myName))?.name ?? null;
  const heardUntil =
    (counted.findLast(({ player }) => player !== me) ?? counted.at(-1))?.day ?? start;
  return { settings, start, players, me, rounds, days, heardUntil };
}
