import { groupBy } from '../../../core/lists.ts';
import { isPhoneNumber } from './chat/names.ts';
import { pairKey, scoreKey } from './keys.ts';
import type { Ledger, ScoredRound } from './ledger.ts';

/** Two players who may be one. `keep` is the better name of the two. */
export interface Double {
  keep: string;
  other: string;
  because: 'sameResults' | 'likeNames' | 'neverTogether';
}

/** Pairs grow with the square of the players, and a crowd has too many chance matches. */
const MOST_PLAYERS = 40;
const ENOUGH_ROUNDS = 5;

const firstWord = (name: string): string =>
  /\p{L}+/u.exec(name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase())?.[0] ?? '';

function haveLikeNames(one: string, other: string): boolean {
  const [short = '', long = ''] = [firstWord(one), firstWord(other)].sort(
    (a, b) => a.length - b.length,
  );
  return short === long ? short !== '' : short.length >= 3 && long.startsWith(short);
}

function evidence(one: ScoredRound[], other: ScoredRound[]): Double['because'] | null {
  const puzzle = ({ day, game }: ScoredRound): string => day + game.id;
  const scores = new Map(one.map((round) => [puzzle(round), scoreKey(round.score)]));
  const shared = other.filter((round) => scores.has(puzzle(round)));
  if (shared.some((round) => scores.get(puzzle(round)) !== scoreKey(round.score))) return null;
  if (shared.length >= 2 * ENOUGH_ROUNDS) return 'sameResults';
  if (haveLikeNames(one[0]!.player, other[0]!.player)) return 'likeNames';
  const days = new Set(one.map(({ day }) => day));
  const daysTogether = new Set(other.map(({ day }) => day).filter((day) => days.has(day)));
  const regulars = Math.min(one.length, other.length) >= ENOUGH_ROUNDS;
  // A name can change in the middle of a day.
  return regulars && shared.length === 0 && daysTogether.size <= 1 ? 'neverTogether' : null;
}

/** Players who never differ on a puzzle and look like one person under two names. */
export function possibleDoubles(ledger: Ledger, apart: readonly string[]): Double[] {
  const players = [...groupBy(ledger.rounds, ({ player }) => player)].sort(
    ([one, first], [other, second]) =>
      Number(isPhoneNumber(one)) - Number(isPhoneNumber(other)) || second.length - first.length,
  );
  if (players.length > MOST_PLAYERS) return [];
  return players.flatMap(([keep, rounds], index) =>
    players.slice(index + 1).flatMap(([other, theirs]) => {
      const because = apart.includes(pairKey(keep, other)) ? null : evidence(rounds, theirs);
      return because ? [{ keep, other, because }] : [];
    }),
  );
}
