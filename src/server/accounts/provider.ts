import { refuse, route, type Route } from '../http/route.ts';
import { PROVIDER_ID } from './auth.ts';
import { refusing, withCookies, type AccountTools } from './sign-in.ts';

/** The operator's OpenID Connect provider. */
export function providerRoutes({ auth, settings, siteUrl }: AccountTools): Route[] {
  const { api, handler } = auth.library;
  const back = {
    callbackURL: `${siteUrl}?signed-in#/account`,
    errorCallbackURL: `${siteUrl}?failed#/account`,
  };
  return [
    route({
      method: 'POST',
      path: '/account/provider',
      summary: 'The address at which to sign in with the provider, or to add it to the account',
      who: 'anyone',
      async handle({ caller, request: { headers } }) {
        if (!settings.OAUTH_CLIENT_ID) refuse(404, 'notFound', 'This server has no provider.');
        const body = { provider: PROVIDER_ID, disableRedirect: true, ...back };
        const begun = caller
          ? api.linkSocialAccount({ body, headers, returnHeaders: true })
          : api.signInSocial({ body, headers, returnHeaders: true });
        const made = await begun.catch(refusing('noProvider', 'The provider is not answering.'));
        return withCookies({ url: made.response.url }, made.headers);
      },
    }),
    route({
      method: 'GET',
      path: `/auth/callback/${PROVIDER_ID}`,
      summary: 'Where the provider sends the player back',
      who: 'anyone',
      isCrossSite: true,
      // Behind a proxy, the request's own address is not the one that the library knows.
      handle: ({ request: { url, headers } }) =>
        handler(
          new Request(`${siteUrl}api/auth/callback/${PROVIDER_ID}${new URL(url).search}`, {
            headers,
          }),
        ),
    }),
  ];
}
