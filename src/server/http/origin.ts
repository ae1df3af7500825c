import type { IncomingHttpHeaders } from 'node:http';

/** Whether a browser says that a page of another site made the request. Other clients say nothing. */
export function isFromElsewhere(headers: IncomingHttpHeaders, publicUrl?: string): boolean {
  const { origin, host, 'sec-fetch-site': site = 'none' } = headers;
  if (site !== 'same-origin' && site !== 'none') return true;
  if (origin === undefined) return false;
  return publicUrl ? origin !== new URL(publicUrl).origin : origin.split('://')[1] !== host;
}
