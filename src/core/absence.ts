import type { Player, Table } from './room-game.ts';

/** A locked phone or a tunnel should not cost a game. */
export const PATIENCE_MS = 30_000;

/** For each player who is not at the table, the moment from which nobody need wait for them. */
export type Absences = Readonly<Record<string, number>>;

export function absencesAt(
  before: Absences,
  players: readonly Player[],
  { present, left }: Table,
  at: number,
): Absences {
  const absent = players.filter(({ id }) => !present.includes(id));
  return Object.fromEntries(
    absent.map(({ id }) => [
      id,
      Math.min(before[id] ?? Infinity, left.includes(id) ? at : at + PATIENCE_MS),
    ]),
  );
}

export const isGone = (absences: Absences, id: string, now: number): boolean =>
  now >= (absences[id] ?? Infinity);

/** The first of these moments that is still to come. */
export function nextMoment(moments: readonly number[], now: number): number | undefined {
  const coming = moments.filter((moment) => moment > now);
  return coming.length > 0 ? Math.min(...coming) : undefined;
}
