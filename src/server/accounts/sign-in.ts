import { isAPIError } from 'better-auth/api';
import type { Account } from '../../core/online.ts';
import { jsonResponse } from '../http/api.ts';
import { refuse, type Caller } from '../http/route.ts';
import type { Part, Services } from '../part.ts';
import type { Auth } from './auth.ts';
import { absorbGuest } from './ownership.ts';

/** What each group of account routes is made from. */
export interface AccountTools extends Services {
  auth: Auth;
  parts: Part[];
}

export const accountOf = ({ id, name, isRecoverable }: Caller): Account => ({
  id,
  name,
  isRecoverable,
});

/** JSON with the cookies that the library set. */
export function withCookies(value: unknown, headers: Headers): Response {
  const response = jsonResponse(JSON.stringify(value));
  for (const cookie of headers.getSetCookie()) response.headers.append('set-cookie', cookie);
  return response;
}

/** Puts the library's refusal in this server's words. Any other failure passes. */
export const refusing =
  (code: string, message: string) =>
  (error: unknown): never => {
    if (isAPIError(error)) refuse(400, code, message);
    throw error;
  };

/** Finishes any way of signing in. A guest who was here before joins the account, with all they had. */
export async function signedIn(
  tools: AccountTools,
  before: Caller | undefined,
  { headers }: { headers: Headers },
): Promise<Response> {
  const cookie = headers.getSetCookie().map((line) => line.split(';')[0]);
  const caller = (await tools.callerOf(cookie.join('; ')))!;
  if (before && before.id !== caller.id && !before.isRecoverable)
    await absorbGuest(tools, before.id, caller);
  else if (before && before.session !== caller.session)
    await tools.db.sql`delete from session where id = ${before.session}`;
  return withCookies(accountOf(caller), headers);
}
