import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { refuse, type Rate } from './route.ts';

/** Counts a call against a key, and refuses one too many. Each instance keeps its own count. */
export type Limiter = (key: string) => Promise<unknown>;

export function createLimiter({ calls, seconds }: Rate, factor: number): Limiter {
  const counts = new RateLimiterMemory({ points: calls * factor, duration: seconds });
  return (key) =>
    counts.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
      const wait = Math.ceil(msBeforeNext / 1000);
      refuse(429, 'tooMany', `Too many requests. Try again in ${wait} seconds.`, { wait });
    });
}

/** Each trusted proxy adds one address to the header; whatever stands before those is hearsay. */
export function addressOf({ headers, socket }: IncomingMessage, proxies: number): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
  return (proxies > 0 && forwarded.at(-proxies)?.trim()) || (socket.remoteAddress ?? '');
}
