import { fill } from '../ui/text.ts';
import copy from './copy/online-errors.json';
import { signedIn } from './signed-in.ts';

const TIMEOUT_MS = 30_000;

/** A refusal by the server, or `offline` if it gave no answer. */
export class ApiError extends Error {
  readonly code: string;
  /** The whole answer. */
  readonly details: Record<string, unknown>;

  constructor(code: string, details: Record<string, unknown> = {}) {
    super(code);
    [this.code, this.details] = [code, details];
  }
}

/** Calls a route by its path after `/api`. */
export async function api<T>(
  method: 'GET' | 'POST' | 'PUT' | 'DELETE',
  path: string,
  body?: unknown,
): Promise<T> {
  const asker = signedIn.peek()?.id;
  const [isOk, answer] = await fetch(`api${path}`, {
    method,
    signal: AbortSignal.timeout(TIMEOUT_MS),
    ...(body !== undefined && {
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    }),
  })
    .then(async (response) => [response.ok, await response.json()])
    // A proxy's own error page is no answer either.
    .catch(() => [false, { error: 'offline' }]);
  if (isOk) return answer;
  if (answer.error === 'signedOut' && asker === signedIn.peek()?.id) signedIn.save(null);
  throw new ApiError(answer.error, answer);
}

/** Why a call failed, for the player: in a feature's own words for that code, or the usual ones. */
export function explain(error: unknown, own: Record<string, unknown> = {}): string {
  if (!(error instanceof ApiError)) throw error;
  const text = own[error.code] ?? (copy as Record<string, string>)[error.code];
  return fill(
    typeof text === 'string' ? text : copy.failed,
    error.details as Record<string, string>,
  );
}
