import { accountKinds } from '../../app/wiring/account-kinds.ts';
import { attempt } from '../../core/attempt.ts';
import { sameJson } from '../../core/json.ts';
import { kindOfKey } from '../../core/kind.ts';
import { MOST_RECORD_BYTES, type SyncAnswer } from '../../core/online.ts';
import { checkEntry, mergeEntries, type Entry } from '../../store/entry.ts';
import type { Change } from '../../store/exchange.ts';
import type { Sql } from '../database/database.ts';

/** Ten years of every game, played daily and in practice, is about a third of each. */
export const ACCOUNT_LIMITS = { records: 150_000, bytes: 200_000_000 };

const kinds = new Map(accountKinds.map((kind) => [kind.name, kind]));

export interface Merged {
  /** The records that changed, as they now stand. */
  changed: Change[];
  refused: SyncAnswer<Change>['refused'];
  /** The number of the account's last change, before and after. */
  seqs: [before: number, after: number];
}

interface Total {
  last_seq: number;
  records: number;
  bytes: number;
}

const textOf = (key: string, { rev, data, after }: Entry): string =>
  JSON.stringify({ key, rev, data, ...(after && { after }) });

/** Joins changes into an account by the store's own merges. Doing so twice is harmless. */
export async function mergeChanges(sql: Sql, player: string, changes: Change[]): Promise<Merged> {
  const [{ last_seq: before, ...total }] = (await sql`
    insert into record_total (player) values (${player})
    on conflict (player) do update set player = excluded.player
    returning last_seq, records, bytes`) as [Total & Record<string, unknown>];
  const rows = await sql<{ key: string; change: string }>`
    select key, change from record
    where player = ${player} and key = any (${changes.map(({ key }) => key)}::text[])`;
  const texts = new Map(rows.map(({ key, change }) => [key, change]));
  const changed = new Map<string, Change>();

  function take({ key, ...offered }: Change): Merged['refused'][number]['reason'] | 'taken' {
    const kind = kindOfKey(kinds, key);
    if (!kind) return 'unknown';
    const theirs = checkEntry(key, { v: 1, ...offered }, kind);
    if (typeof theirs === 'string') return 'damaged';
    const held = texts.get(key);
    const ours: Entry | undefined = held && { v: 1, ...JSON.parse(held) };
    const joined = mergeEntries(kind.merge, ours, theirs)!;
    if (ours?.rev === joined.rev && sameJson(ours.data, joined.data)) return 'taken';
    const text = textOf(key, joined);
    const growth = Buffer.byteLength(text) - Buffer.byteLength(held ?? '');
    if (Buffer.byteLength(text) > MOST_RECORD_BYTES) return 'tooLarge';
    if (!held && total.records >= ACCOUNT_LIMITS.records) return 'full';
    if (growth > 0 && total.bytes + growth > ACCOUNT_LIMITS.bytes) return 'full';
    total.records += Number(!held);
    total.bytes += growth;
    texts.set(key, text);
    changed.set(key, { key, rev: joined.rev, data: joined.data, after: joined.after });
    return 'taken';
  }

  const refused = changes.flatMap((change) => {
    // Data can pass a schema and still be too deep to write, or make no sense to a merge.
    const outcome = attempt(() => take(change)) ?? 'damaged';
    return outcome === 'taken' ? [] : { key: change.key, reason: outcome };
  });
  const keys = [...changed.keys()];
  if (keys.length > 0) {
    await sql`
      with counted as (
        update record_total
        set last_seq = ${before + keys.length}, records = ${total.records}, bytes = ${total.bytes}
        where player = ${player})
      insert into record
      select ${player}, key, ${before}::bigint + place, change
      from unnest(${keys}::text[], ${keys.map((key) => texts.get(key))}::text[])
        with ordinality as given (key, change, place)
      on conflict (player, key) do update set seq = excluded.seq, change = excluded.change`;
  }
  return { changed: [...changed.values()], refused, seqs: [before, before + keys.length] };
}
