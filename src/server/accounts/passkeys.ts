import * as v from 'valibot';
import { brand } from 'virtual:brand';
import { notFound, refuse, route, type Route } from '../http/route.ts';
import { accountOf, refusing, signedIn, withCookies, type AccountTools } from './sign-in.ts';

const MOST_PASSKEYS = 20;

/** The library checks the rest. */
const credential = v.looseObject({ id: v.string(), response: v.looseObject({}) });

const refused = refusing(
  'wrongPasskey',
  'The passkey is not known here, or could not be verified.',
);

export function passkeyRoutes(tools: AccountTools): Route[] {
  const { db, auth } = tools;
  const { api } = auth.library;
  return [
    route({
      method: 'POST',
      path: '/account/passkeys/options',
      summary: 'The WebAuthn options for making a passkey',
      who: 'player',
      async handle({ caller, request: { headers } }) {
        const held = await db.sql`select 1 from passkey where "userId" = ${caller.id}`;
        if (held.length >= MOST_PASSKEYS)
          refuse(409, 'full', `An account has at most ${MOST_PASSKEYS} passkeys.`);
        const name = caller.name || brand.name;
        const made = await api.generatePasskeyRegistrationOptions({ headers, returnHeaders: true });
        // A guest's address is a placeholder, which a password manager should not show.
        const user = { ...made.response.user, name, displayName: name };
        return withCookies({ ...made.response, user }, made.headers);
      },
    }),
    route({
      method: 'POST',
      path: '/account/passkeys',
      summary: 'Add a passkey',
      who: 'player',
      input: credential,
      async handle({ caller, input, request: { headers } }) {
        await api.verifyPasskeyRegistration({ body: { response: input }, headers }).catch(refused);
        return accountOf({ ...caller, isRecoverable: true });
      },
    }),
    route({
      method: 'DELETE',
      path: '/account/passkeys/:id',
      summary: 'Remove a passkey',
      who: 'player',
      async handle({ caller, params }) {
        const [gone] = await db.sql`
          delete from passkey where id = ${params.id} and "userId" = ${caller.id} returning 1`;
        if (!gone) notFound('passkey');
      },
    }),
    route({
      method: 'POST',
      path: '/account/passkey-sign-in/options',
      summary: 'The WebAuthn options for signing in',
      who: 'anyone',
      async handle() {
        // Without the caller's cookie, so that any account's passkey is offered.
        const headers = new Headers();
        const made = await api.generatePasskeyAuthenticationOptions({
          headers,
          returnHeaders: true,
        });
        return withCookies(made.response, made.headers);
      },
    }),
    route({
      method: 'POST',
      path: '/account/passkey-sign-in',
      summary: 'Sign in with a passkey',
      who: 'anyone',
      input: credential,
      async handle({ caller, input, request: { headers } }) {
        const body = { response: input as never };
        const verified = api.verifyPasskeyAuthentication({ body, headers, returnHeaders: true });
        return signedIn(tools, caller, await verified.catch(refused));
      },
    }),
  ];
}
