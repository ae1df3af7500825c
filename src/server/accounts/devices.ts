import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { LINK_CODE_MINUTES } from '../../core/online.ts';
import { digestOf, randomCode, tidyCode } from '../codes.ts';
import { notFound, refuse, route, type Route } from '../http/route.ts';
import { SIGNED_OUT } from '../http/sockets.ts';
import { accountOf, signedIn, withCookies, type AccountTools } from './sign-in.ts';

const CODE_LENGTH = 8;

/** Guests, linked devices and their sessions. */
export function deviceRoutes(tools: AccountTools): Route[] {
  const { db, auth, now } = tools;
  const openSession = (userId: string, { headers }: Request): Promise<{ headers: Headers }> =>
    auth.library.api.openSession({ body: { userId }, headers, returnHeaders: true });

  const endSession = (player: string, id: string): Promise<unknown[]> => db.sql`
    with ended as (delete from session where id = ${id} and "userId" = ${player} returning id)
    select pg_notify(${SIGNED_OUT}, id) from ended`;

  return [
    route({
      method: 'POST',
      path: '/account/guest',
      summary: 'Make a guest account, unless already signed in',
      who: 'anyone',
      rate: { calls: 200, seconds: 3600 },
      async handle({ caller, request }) {
        if (caller) return accountOf(caller);
        const id = randomUUID();
        // The library wants an address for everyone, and `.invalid` can never get mail.
        await db.sql`insert into "user" values (${id}, '', ${`${id}@guest.invalid`}, false)`;
        return signedIn(tools, undefined, await openSession(id, request));
      },
    }),
    route({
      method: 'POST',
      path: '/account/link-code',
      summary: 'Make a single-use code that links another device, in place of any earlier one',
      who: 'player',
      rate: { calls: 30, seconds: 600 },
      async handle({ caller }) {
        const code = randomCode(CODE_LENGTH);
        const expiry = new Date(now() + LINK_CODE_MINUTES * 60_000);
        await db.sql`
          insert into link_code values (${digestOf(code)}, ${caller.id}, ${caller.session}, ${expiry})
          on conflict ("userId") do update
          set digest = excluded.digest, session = excluded.session, expires_at = excluded.expires_at`;
        return { code };
      },
    }),
    route({
      method: 'POST',
      path: '/account/link',
      summary: 'Sign in with a code from another device',
      who: 'anyone',
      rate: { calls: 120, seconds: 600, byAddress: true },
      input: v.object({ code: v.pipe(v.string(), v.maxLength(40)) }),
      async handle({ caller, input, request }) {
        const [link] = await db.sql<{ userId: string }>`
          delete from link_code
          where digest = ${digestOf(tidyCode(input.code))} and expires_at > ${new Date(now())}
          returning "userId"`;
        if (!link) refuse(400, 'wrongCode', 'The code is wrong, used or expired.');
        return signedIn(tools, caller, await openSession(link.userId, request));
      },
    }),
    route({
      method: 'DELETE',
      path: '/account/sessions/:id',
      summary: 'Sign another device out',
      who: 'player',
      async handle({ caller, params }) {
        if ((await endSession(caller.id, params.id!)).length === 0) notFound('session');
      },
    }),
    route({
      method: 'POST',
      path: '/account/sign-out',
      summary: 'End this session',
      who: 'anyone',
      async handle({ caller, request: { headers } }) {
        if (caller) await endSession(caller.id, caller.session);
        const cleared = await auth.library.api.signOut({ headers, returnHeaders: true });
        return withCookies({}, cleared.headers);
      },
    }),
  ];
}
