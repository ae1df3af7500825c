import { AsyncLocalStorage } from 'node:async_hooks';
import { createHmac, timingSafeEqual } from 'node:crypto';
import { passkey } from '@better-auth/passkey';
import { betterAuth, type Auth as Library, type BetterAuthOptions } from 'better-auth';
import { createAuthEndpoint } from 'better-auth/api';
import { setSessionCookie } from 'better-auth/cookies';
import { emailOTP } from 'better-auth/plugins/email-otp';
import { genericOAuth } from 'better-auth/plugins/generic-oauth';
import { parse as parseCookies } from 'hono/utils/cookie';
import * as v from 'valibot';
import { brand } from 'virtual:brand';
import { MAIL_CODE_MINUTES } from '../../core/online.ts';
import { batched } from '../database/batched.ts';
import type { Database } from '../database/database.ts';
import { secretOf } from '../database/secrets.ts';
import type { Caller } from '../http/route.ts';
import type { Settings } from '../settings.ts';

/** The longest that browsers keep a cookie. Each visit renews it. */
const SESSION_SECONDS = 400 * 86_400;

export const PROVIDER_ID = 'provider';

/** Starts a session for a guest or a linked device. Only this server's own routes can reach it. */
const openSession = createAuthEndpoint(
  '/open-session',
  { method: 'POST', body: v.object({ userId: v.string() }), metadata: { SERVER_ONLY: true } },
  async (ctx) => {
    const { internalAdapter } = ctx.context;
    const session = await internalAdapter.createSession(ctx.body.userId);
    const user = (await internalAdapter.findUserById(ctx.body.userId))!;
    await setSessionCookie(ctx, { session, user });
    return {};
  },
);

type Plugins = [
  ReturnType<typeof emailOTP>,
  ReturnType<typeof passkey>,
  ReturnType<typeof genericOAuth>,
  { id: 'tessera'; endpoints: { openSession: typeof openSession } },
];

export interface Auth {
  library: Library<BetterAuthOptions & { plugins: Plugins }>;
  cookieName: string;
  passkeyHost: string;
  /** The code to email that `work` made, if any. Sent by the library, a failure would go unseen. */
  codeMadeBy(work: () => Promise<unknown>): Promise<string | undefined>;
  callerOf(cookie: string | undefined): Promise<Caller | undefined>;
}

function providersOf(settings: Settings): Parameters<typeof genericOAuth>[0]['config'] {
  const { OAUTH_DISCOVERY_URL: discoveryUrl, OAUTH_CLIENT_ID: clientId } = settings;
  const clientSecret = settings.OAUTH_CLIENT_SECRET;
  return clientId
    ? [
        {
          providerId: PROVIDER_ID,
          discoveryUrl,
          clientId,
          clientSecret,
          scopes: ['openid', 'email'],
        },
      ]
    : [];
}

export async function createAuth(db: Database, settings: Settings, siteUrl: string): Promise<Auth> {
  const secret = await secretOf(db.sql, 'sessions');
  // A passkey needs a host's name, and an address will not do.
  const named = new URL(settings.PUBLIC_URL ?? `http://localhost:${new URL(siteUrl).port}`);
  const made = new AsyncLocalStorage<string[]>();
  const addPlayer = async ({ userId }: { userId: string }): Promise<void> =>
    void (await db.sql`insert into player values (${userId}, '') on conflict do nothing`);

  const options: BetterAuthOptions & { plugins: Plugins } = {
    secret,
    baseURL: `${siteUrl}api/auth`,
    database: { db: db.kysely, type: 'postgres', transaction: false },
    logger: { disabled: true },
    telemetry: { enabled: false },
    // Every route has a limit of its own.
    rateLimit: { enabled: false },
    session: { expiresIn: SESSION_SECONDS, freshAge: 0 },
    account: { encryptOAuthTokens: true, accountLinking: { allowDifferentEmails: true } },
    onAPIError: { errorURL: `${siteUrl}?failed#/account` },
    advanced: {
      cookiePrefix: brand.id,
      useSecureCookies: siteUrl.startsWith('https:'),
      ipAddress: { disableIpTracking: true },
    },
    databaseHooks: { session: { create: { before: addPlayer } } },
    plugins: [
      emailOTP({
        expiresIn: MAIL_CODE_MINUTES * 60,
        storeOTP: 'hashed',
        changeEmail: { enabled: true },
        sendVerificationOTP: async ({ otp }) => void made.getStore()?.push(otp),
      }),
      passkey({
        rpID: named.hostname,
        rpName: brand.name,
        origin: named.origin,
        authenticatorSelection: { residentKey: 'required' },
      }),
      genericOAuth({ config: providersOf(settings) }),
      { id: 'tessera', endpoints: { openSession } },
    ],
  };
  const library = betterAuth(options);
  const cookieName = (await library.$context).authCookies.sessionToken.name;

  const lookUp = batched(
    (tokens: string[]) => db.sql<{ caller: Caller | null }>`
      select (select to_json(found) from caller_of(token) found) as caller
      from unnest(${tokens}::text[]) with ordinality as given (token, n) order by n`,
  );

  // The library's own look-up costs more than a judged guess does.
  async function callerOf(cookie = ''): Promise<Caller | undefined> {
    const [token = '', signature = ''] =
      parseCookies(cookie, cookieName)[cookieName]?.split('.') ?? [];
    const given = Buffer.from(signature, 'base64');
    const due = createHmac('sha256', secret).update(token).digest();
    if (given.length !== due.length || !timingSafeEqual(given, due)) return undefined;
    return (await lookUp(token)).caller ?? undefined;
  }

  async function codeMadeBy(work: () => Promise<unknown>): Promise<string | undefined> {
    const codes: string[] = [];
    await made.run(codes, work);
    return codes[0];
  }

  return { library, cookieName, passkeyHost: named.hostname, codeMadeBy, callerOf };
}
