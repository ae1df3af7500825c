import { roundOf } from '../../../core/play.ts';
import type { Round } from '../../../core/round.ts';
import { roundsOf } from '../../../host/rounds.ts';
import type { CircleDay } from '../rules/circle.ts';
import { rules, type Move, type Puzzle } from '../rules/game.ts';

/** A day as this device keeps it, for the shelf, the streak and Stats. */
export function roundFor(
  { day, clue, isSetter, scored }: CircleDay,
  at: number,
): Round<Puzzle, Move> {
  const played = { id: 'played', by: '', at, move: { played: true as const } };
  const score = scored === undefined ? [] : [{ id: `${at}`, by: '', at: at + 1, move: { scored } }];
  const log = { puzzle: { clue, isSetter }, turns: [played, ...score], seenAt: at + 1 };
  return roundOf(rules, { mode: 'daily', key: day, ...log });
}

/** Notes each day that the player took part in, and its score again whenever that has changed. */
export async function noteDays(days: readonly CircleDay[]): Promise<void> {
  const rounds = roundsOf(rules);
  for (const day of days.filter(({ isSetter, guess }) => isSetter || guess)) {
    const kept = await rounds.read('daily', day.day);
    const logs = kept ? [kept, ...(kept.others ?? [])] : [];
    const own = logs.find(({ puzzle }) => 'clue' in puzzle && puzzle.clue === day.clue);
    const noted = own?.turns.flatMap(({ move }) => ('scored' in move ? move.scored : [])).at(-1);
    if (own && (day.scored === undefined || day.scored === noted)) continue;
    await rounds.save(roundFor(day, Math.max(Date.now(), (own?.seenAt ?? 0) + 1)));
  }
}
