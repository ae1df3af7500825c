import * as v from 'valibot';
import type { Day } from '../../../core/calendar.ts';
import { compareJson } from '../../../core/json.ts';
import type { Kind } from '../../../core/kind.ts';
import { compareText } from '../../../core/lists.ts';
import { isOver, type Round } from '../../../core/round.ts';
import { between, daySchema, matching, moment } from '../../../core/schema.ts';
import { goodOf, PRESTIGE_AFTER, type Item } from './goods.ts';

export const EARNED = { played: 5, won: 10 };

const lineSchema = v.object({
  id: matching(/^[\w-]{1,60}$/),
  at: moment,
  /** Rounds up to this day may pay for it. */
  day: daySchema,
  cost: between(1, 1_000_000),
  /** What was bought. A line with none is a wager, which the server made. */
  item: v.optional(matching(/^[a-z]{1,30}$/)),
  settled: v.optional(v.object({ at: moment, payout: between(0, 100_000_000) })),
});

export type Line = v.InferOutput<typeof lineSchema>;

/** A line changes only by being settled. */
export const joinLines = (a: Line, b: Line): Line =>
  (Number(!a.settled) - Number(!b.settled) || compareJson(a, b)) <= 0 ? a : b;

export const ledgerKind: Kind<Line> = {
  name: 'ledger',
  schema: lineSchema,
  merge: joinLines,
  scope: 'account',
  idOf: ({ id }) => id,
};

export type Earning = Pick<Round, 'key' | 'status' | 'score' | 'tags'>;

export interface Purse {
  balance: number;
  /** The purchases that stand, in order. */
  bought: Line[];
  /** Those that the balance could not cover once every device's were counted. They cost nothing. */
  unpaid: Line[];
  /** A new line's day and time must be at least these. */
  latest: { day: Day; at: number };
}

function worthOf(round: Earning): number {
  if (round.tags.includes('late') || (!isOver(round) && round.score === 0)) return 0;
  return round.status === 'won' ? EARNED.won : EARNED.played;
}

const total = (amounts: number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

/**
 * Replays the ledger against the daily rounds. No balance is stored, so every device comes to the
 * same one, and pebbles that two of them spent apart go to whatever came first. A wager that the
 * server took always stands, and undoes the latest purchases if it must.
 */
export function purseOf(daily: readonly Earning[], ledger: readonly Line[]): Purse {
  const lines = ledger.toSorted((a, b) => a.at - b.at || compareText(a.id, b.id));
  const income = (day: Day, at: number): number =>
    total(daily.map((round) => (round.key <= day ? worthOf(round) : 0))) +
    total(lines.map(({ settled }) => (settled && settled.at <= at ? settled.payout : 0)));
  const [bought, unpaid]: [Line[], Line[]] = [[], []];
  let [staked, day] = [0, ''];
  const spent = (): number => staked + total(bought.map(({ cost }) => cost));
  for (const line of lines) {
    if (line.item !== 'star' && bought.some(({ item }) => item === line.item)) continue;
    if (line.item) bought.push(line);
    else staked += line.cost;
    day = [day, line.day].sort()[1]!;
    const funds = income(day, line.at);
    while (spent() > funds && bought.length > 0) unpaid.push(bought.pop()!);
  }
  const latest = {
    day: daily.reduce((last, { key }) => (key > last ? key : last), day),
    at: lines.reduce((last, { at, settled }) => Math.max(last, at, settled?.at ?? 0), 0),
  };
  return { balance: Math.max(0, income(latest.day, Infinity) - spent()), bought, unpaid, latest };
}

export const countOf = ({ bought }: Purse, wanted: string): number =>
  bought.filter(({ item }) => item === wanted).length;

export function whyNotBuy(purse: Purse, item: Item): 'owned' | 'locked' | 'tooDear' | undefined {
  const { kind, price, isPrestige } = goodOf(item);
  if (kind !== 'star' && countOf(purse, item) > 0) return 'owned';
  if (isPrestige && purse.bought.length - countOf(purse, 'star') < PRESTIGE_AFTER) return 'locked';
  return price > purse.balance ? 'tooDear' : undefined;
}

/** When a new line is made: after all that the purse was worked out from, whatever the clock says. */
export const stampAfter = ({ latest }: Purse, day: Day, now: number): Purse['latest'] => ({
  day: [day, latest.day].sort()[1]!,
  at: Math.max(now, latest.at + 1),
});
