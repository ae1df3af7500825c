import * as v from 'valibot';
import { brand } from 'virtual:brand';
import { between, daySchema } from '../../core/schema.ts';
import { STAKE, type Book } from '../../features/shop/rules/book.ts';
import { circlesOf, lockAsMember } from '../circles/access.ts';
import { HEAVY_RATE } from '../circles/limits.ts';
import { holdSync } from '../circles/rounds.ts';
import { route } from '../http/route.ts';
import type { Part, Services } from '../part.ts';
import { place, readOffer, readWagers, settle } from './wagers.ts';

export function bookPart({ db, now }: Services): Part {
  if (!brand.features.circle || !brand.features.shop || brand.familySafe) return {};
  return {
    routes: [
      route({
        method: 'GET',
        path: '/book',
        summary: 'Tomorrow’s odds in each of the caller’s circles, and the caller’s wagers',
        who: 'player',
        rate: HEAVY_RATE,
        async handle({ caller, asCaller }): Promise<Book> {
          await settle(db.sql, now(), caller.id);
          const circles = [];
          for (const id of await asCaller(circlesOf))
            circles.push(await readOffer(db.sql, id, now()));
          return { circles, wagers: await asCaller((sql) => readWagers(sql, caller.id)) };
        },
      }),
      route({
        method: 'PUT',
        path: '/circles/:id/wager',
        summary: 'Stake pebbles on who will score most tomorrow',
        who: 'player',
        rate: HEAVY_RATE,
        input: v.object({
          on: daySchema,
          pick: v.pipe(v.string(), v.maxLength(100)),
          stake: between(STAKE.least, STAKE.most),
        }),
        handle: ({ caller, params: { id }, input }) =>
          db.transaction(async (sql) => {
            await holdSync(sql, caller.id);
            await lockAsMember(sql, id!, caller);
            await place(sql, id!, caller.id, input, now());
          }),
      }),
    ],
    tick: () => settle(db.sql, now()),
  };
}
