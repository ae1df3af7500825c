import { ECDH } from 'node:crypto';
import * as v from 'valibot';
import { generateRequestDetails, generateVAPIDKeys } from 'web-push';
import { attempt } from '../../core/attempt.ts';
import { matching } from '../../core/schema.ts';
import { secretOf } from '../database/secrets.ts';
import type { Services } from '../part.ts';
import { readEnv, urlSetting } from '../settings.ts';

const TIMEOUT_MS = 10_000;

/** Chrome's, Firefox's, Safari's and Edge's. */
const KNOWN_SERVICES =
  /^https:\/\/(fcm\.googleapis\.com|[a-z\d-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

const settingsSchema = v.object({
  PUSH_ORIGINS: v.optional(
    v.pipe(
      v.string(),
      v.transform((list) => list.split(/[\s,]+/).filter(Boolean)),
      v.array(urlSetting('https', 'http')),
    ),
  ),
});

export const subscriptionSchema = v.object({
  endpoint: v.pipe(v.string(), v.maxLength(2000)),
  keys: v.object({
    p256dh: v.pipe(
      matching(/^[\w-]{87}$/),
      v.check(
        (key) => Boolean(attempt(() => ECDH.convertKey(key, 'prime256v1', 'base64url'))),
        'is not a P-256 key',
      ),
    ),
    auth: matching(/^[\w-]{22}$/),
  }),
});

export type Subscription = v.InferOutput<typeof subscriptionSchema>;

/** A browser names the endpoint, so the server must not call just any. */
export function isPushService(endpoint: string, ownOrigins: readonly string[]): boolean {
  if (!/^https?:/.test(endpoint) || !URL.canParse(endpoint)) return false;
  const { origin, username, password } = new URL(endpoint);
  return !username && !password && (KNOWN_SERVICES.test(origin) || ownOrigins.includes(origin));
}

export interface Pusher {
  publicKey: string;
  allows(endpoint: string): boolean;
  /** Resolves to false if the subscription is dead, and throws if it may work later. */
  send(
    to: Subscription,
    message: { title: string; body: string },
    seconds: number,
  ): Promise<boolean>;
}

export async function createPusher({ db, env, settings, siteUrl }: Services): Promise<Pusher> {
  const { PUSH_ORIGINS = [] } = readEnv(settingsSchema, env);
  const ownOrigins = PUSH_ORIGINS.map((address) => new URL(address).origin);
  const keys: ReturnType<typeof generateVAPIDKeys> = JSON.parse(
    await secretOf(db.sql, 'vapid', () => JSON.stringify(generateVAPIDKeys())),
  );
  const subject = siteUrl.startsWith('https:')
    ? siteUrl
    : `mailto:${settings.MAIL_FROM ?? `no-reply@${new URL(siteUrl).hostname}`}`;
  const allows = (endpoint: string): boolean => isPushService(endpoint, ownOrigins);
  return {
    publicKey: keys.publicKey,
    allows,
    async send(to, message, seconds) {
      if (!allows(to.endpoint)) return false;
      const options = { vapidDetails: { subject, ...keys }, TTL: seconds };
      const { method, headers, body } = generateRequestDetails(
        to,
        JSON.stringify(message),
        options,
      );
      const response = await fetch(to.endpoint, {
        ...{ method, headers, body: new Uint8Array(body), redirect: 'manual' },
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      await response.body?.cancel();
      const { ok, status } = response;
      if (ok || status === 404 || status === 410) return ok;
      throw Object.assign(new Error('The push service refused.'), { code: status });
    },
  };
}
