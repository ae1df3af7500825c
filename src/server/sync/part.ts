import * as v from 'valibot';
import { MOST_RECORD_BYTES, SYNC_PAGE } from '../../core/online.ts';
import { finite, matching } from '../../core/schema.ts';
import type { Change } from '../../store/exchange.ts';
import { shownName } from '../accounts/name.ts';
import type { Sql } from '../database/database.ts';
import { EPOCH, secretOf } from '../database/secrets.ts';
import { jsonResponse } from '../http/api.ts';
import { refuse, route, type Caller } from '../http/route.ts';
import type { Part, Services } from '../part.ts';
import { mergeChanges, type Merged } from './merge.ts';

const MOST_KEY_BYTES = 2000;
const NAME_KEY = 'setting/name';

const input = v.object({
  /** The account that the device believes it is in. */
  account: v.string(),
  /** `<epoch>.<number of the last change seen>`, or empty to begin. */
  cursor: matching(/^([\w-]{1,60}\.\d{1,15})?$/),
  changes: v.pipe(
    v.array(
      v.object({
        key: v.string(),
        rev: finite,
        after: v.optional(finite),
        data: v.nonOptional(v.unknown()),
      }),
    ),
    v.maxLength(SYNC_PAGE.records),
  ),
});

/** What an index can hold, and a text column give back as it came. */
const isFitKey = ({ key }: Change): boolean =>
  Buffer.byteLength(key) <= MOST_KEY_BYTES && !/[\p{Cc}\p{Cs}]/u.test(key);

const pageAfter = (sql: Sql, seq: number): Promise<{ seq: number; change: string }[]> => sql`
  select seq, change from (
    select seq, change, sum(octet_length(change)) over (order by seq) - octet_length(change) as above
    from (select seq, change from record where player = me() and seq > ${seq}
      order by seq limit ${SYNC_PAGE.records}) first) sized
  where above < ${SYNC_PAGE.bytes} order by seq`;

export async function syncPart({ db }: Services, features: Part[]): Promise<Part> {
  const epoch = await secretOf(db.sql, EPOCH);

  async function takeIn(sql: Sql, caller: Caller, changes: Change[]): Promise<Merged> {
    const merged = await mergeChanges(sql, caller.id, changes.filter(isFitKey));
    for (const { key } of changes.filter((change) => !isFitKey(change)))
      merged.refused.push({ key, reason: 'tooLarge' });
    const name = v.safeParse(shownName, merged.changed.find(({ key }) => key === NAME_KEY)?.data);
    if (name.success) await sql`update player set name = ${name.output} where id = me()`;
    if (merged.changed.length > 0)
      for (const part of features) await part.onSynced?.(sql, caller, merged.changed);
    return merged;
  }

  async function lastSeq(sql: Sql): Promise<Omit<Merged, 'changed'>> {
    const [total] = await sql<{ seq: number }>`
      select last_seq as seq from record_total where player = me()`;
    return { refused: [], seqs: [total?.seq ?? 0, total?.seq ?? 0] };
  }

  return {
    routes: [
      route({
        method: 'POST',
        path: '/sync',
        summary: 'Send changed records, and get those that changed after the cursor',
        who: 'player',
        input,
        mostBytes: SYNC_PAGE.bytes + MOST_RECORD_BYTES + 100_000,
        handle: ({ caller, input: { account, cursor, changes }, asCaller }) => {
          if (account !== caller.id)
            refuse(409, 'otherAccount', 'account: is not the one that is signed in.');
          return asCaller(async (sql) => {
            const { refused, seqs } = await (changes.length > 0
              ? takeIn(sql, caller, changes)
              : lastSeq(sql));
            const [era, seen = 0] = cursor.split('.');
            const isAfresh = cursor !== '' && (era !== epoch || Number(seen) > seqs[0]);
            const from = isAfresh ? 0 : Number(seen);
            const page = from < seqs[1] ? await pageAfter(sql, from) : [];
            const upTo = page.at(-1)?.seq ?? from;
            const rest = { cursor: `${epoch}.${upTo}`, hasMore: upTo < seqs[1], isAfresh, refused };
            const listed = page.map(({ change }) => change).join();
            return jsonResponse(`{"changes":[${listed}],${JSON.stringify(rest).slice(1)}`);
          });
        },
      }),
    ],
    async beforeAbsorb(sql, guest, account) {
      const rows = await sql<{ change: string }>`
        delete from record where player = ${guest} returning change`;
      await sql`delete from record_total where player = ${guest}`;
      await mergeChanges(
        sql,
        account.id,
        rows.map(({ change }) => JSON.parse(change)),
      );
    },
  };
}
