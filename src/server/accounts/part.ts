import * as v from 'valibot';
import type { AccountDetails, AccountPage } from '../../core/online.ts';
import { route, type Caller } from '../http/route.ts';
import type { Part, Services } from '../part.ts';
import type { Auth } from './auth.ts';
import { deviceRoutes } from './devices.ts';
import { emailRoutes } from './email.ts';
import { shownName } from './name.ts';
import { deleteAccount, rowsOwnedBy } from './ownership.ts';
import { passkeyRoutes } from './passkeys.ts';
import { providerRoutes } from './provider.ts';
import { accountOf, withCookies, type AccountTools } from './sign-in.ts';

export function accountsPart(services: Services, auth: Auth, parts: Part[]): Part {
  const { db, settings } = services;
  const tools: AccountTools = { ...services, auth, parts };
  const provider = settings.OAUTH_CLIENT_ID ? settings.OAUTH_NAME : null;

  async function detailsOf(caller: Caller): Promise<AccountDetails> {
    const [details] = await db.sql<AccountDetails>`
      select case when "emailVerified" then email end as email,
        exists (select from account where "userId" = u.id) as "hasProvider",
        (select coalesce(json_agg(json_build_object('id', id, 'since', "createdAt") order by "createdAt"), '[]')
          from passkey where "userId" = u.id) as passkeys,
        (select json_agg(json_build_object('id', id, 'agent', left(coalesce("userAgent", ''), 300),
            'since', "createdAt", 'isThis', id = ${caller.session}) order by "createdAt")
          from session where "userId" = u.id and "expiresAt" > now()) as sessions
      from "user" u where id = ${caller.id}`;
    return { ...details!, ...accountOf(caller) };
  }

  return {
    routes: [
      route({
        method: 'GET',
        path: '/account',
        summary: 'Who is signed in, and the ways to sign in. It renews the session.',
        who: 'anyone',
        async handle({ caller, request: { headers } }) {
          const account = caller ? await detailsOf(caller) : null;
          const page: AccountPage = { account, provider, passkeyHost: auth.passkeyHost };
          if (!caller) return page;
          const renewed = await auth.library.api.getSession({ headers, returnHeaders: true });
          return withCookies(page, renewed.headers);
        },
      }),
      route({
        method: 'PUT',
        path: '/account/name',
        summary: 'Set the name that others see',
        who: 'player',
        input: v.object({ name: shownName }),
        async handle({ caller, input: { name }, asCaller }) {
          await asCaller((sql) => sql`update player set name = ${name} where id = me()`);
          return accountOf({ ...caller, name });
        },
      }),
      route({
        method: 'GET',
        path: '/account/export',
        summary: 'Everything that the server keeps of the account',
        who: 'player',
        rate: { calls: 10, seconds: 600 },
        async handle({ caller, asCaller }) {
          const { record = [], ...rest } = await asCaller((sql) => rowsOwnedBy(sql, caller.id));
          const records = (record as { change: string }[]).map(({ change }) => JSON.parse(change));
          return { account: await detailsOf(caller), records, ...rest };
        },
      }),
      route({
        method: 'DELETE',
        path: '/account',
        summary: 'Delete the account and everything in it',
        who: 'player',
        handle: ({ caller }) => deleteAccount(tools, caller.id),
      }),
      ...[deviceRoutes, emailRoutes, passkeyRoutes, providerRoutes].flatMap((make) => make(tools)),
    ],
    health: () => ({ oauth: provider !== null }),
    async tick() {
      await db.sql`delete from verification where "expiresAt" < now()`;
      await db.sql`delete from link_code where expires_at < ${new Date(services.now())}`;
    },
  };
}
