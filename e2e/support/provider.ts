import { generateKeyPairSync, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';

const CLIENT = 'game';
const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** An OpenID Connect provider on loopback, at which one person is always signed in. */
export async function startProvider() {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const person = { sub: '1', email: 'player@example.com', email_verified: true, name: 'Player' };
  let nonce;

  function idToken() {
    const iat = Math.floor(Date.now() / 1000);
    const claims = { ...person, iss: issuer, aud: CLIENT, iat, exp: iat + 600, nonce };
    const signed = `${encoded({ alg: 'RS256', kid: 'key' })}.${encoded(claims)}`;
    return `${signed}.${sign('sha256', Buffer.from(signed), privateKey).toString('base64url')}`;
  }

  const documents = {
    '/discovery': () => ({
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      jwks_uri: `${issuer}/keys`,
      id_token_signing_alg_values_supported: ['RS256'],
    }),
    '/keys': () => ({
      keys: [{ ...publicKey.export({ format: 'jwk' }), kid: 'key', alg: 'RS256' }],
    }),
    '/token': () => ({ access_token: 'access', token_type: 'Bearer', id_token: idToken() }),
  };
  const server = createServer((request, response) => {
    const { pathname, searchParams: asked } = new URL(request.url, issuer);
    if (pathname !== '/authorize') {
      response.setHeader('content-type', 'application/json');
      return response.end(JSON.stringify(documents[pathname]?.() ?? {}));
    }
    nonce = asked.get('nonce') ?? undefined;
    const location = `${asked.get('redirect_uri')}?code=code&state=${asked.get('state')}`;
    response.writeHead(302, { location }).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;
  return {
    env: {
      OAUTH_NAME: 'School',
      OAUTH_DISCOVERY_URL: `${issuer}/discovery`,
      OAUTH_CLIENT_ID: CLIENT,
      OAUTH_CLIENT_SECRET: 'secret',
    },
    stop: () => server.close().closeAllConnections(),
  };
}
