import type { HttpBindings } from '@hono/node-server';
import { Hono, type Context } from 'hono';
import { Unreachable } from '../database/engine.ts';
import type { Services } from '../part.ts';
import { readInput } from './input.ts';
import { isFromElsewhere } from './origin.ts';
import { addressOf } from './rates.ts';
import { Refused, refuse, type Rate, type Route } from './route.ts';

type Exchange = Context<{ Bindings: HttpBindings }>;

/** For each route. A class of 35 behind one address stays well within it. */
const USUAL_RATE: Rate = { calls: 600, seconds: 60 };

const HEADERS = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

/** For JSON that is text already. */
export const jsonResponse = (text: string, status = 200): Response =>
  new Response(text, { status, headers: { 'content-type': 'application/json', ...HEADERS } });

/** Nothing where the fault is the server's own. */
function refusalFor(error: unknown): Refused | undefined {
  if (error instanceof Refused) return error;
  const state = String((error as { code?: unknown })?.code);
  // By SQLSTATE: a clash between transactions, a value that its column cannot hold, and a policy.
  if (error instanceof Unreachable || /^40(001|P01)$/.test(state))
    return new Refused(503, 'unavailable', 'The database is not answering. Try again shortly.');
  if (/^22\w{3}$/.test(state))
    return new Refused(
      400,
      'invalid',
      'A value is out of range, or holds a character such as NUL.',
    );
  if (state === '42501') return new Refused(403, 'forbidden', 'That is not yours to change.');
  return undefined;
}

function handlerOf(route: Route, services: Services): (c: Exchange) => Promise<Response> {
  const { db, log, settings, callerOf } = services;
  const { method, path, who, rate = USUAL_RATE, isCrossSite } = route;
  const count = services.limiter(rate);

  async function answer(c: Exchange): Promise<Response> {
    const { incoming } = c.env;
    if (!isCrossSite && isFromElsewhere(incoming.headers, settings.PUBLIC_URL))
      refuse(403, 'otherSite', 'The request came from another site than the game’s own address.');
    const caller = isCrossSite ? undefined : await callerOf(incoming.headers.cookie);
    await count(caller && !rate.byAddress ? caller.id : addressOf(incoming, settings.PROXIES));
    if (who !== 'anyone' && !caller) refuse(401, 'signedOut', 'Sign in first.');
    if (who === 'recoverable' && !caller!.isRecoverable)
      refuse(403, 'guest', 'Add a passkey or an email address to the account first.');
    const result = await route.handle({
      caller,
      input: await readInput(route, incoming, () => c.req.query()),
      params: c.req.param(),
      request: c.req.raw,
      asCaller: (work) => db.as(caller?.id ?? null, work),
    });
    // The Node adapter replaces the global class, so one from a library may not be an instance.
    const isResponse = typeof (result as Response | undefined)?.arrayBuffer === 'function';
    return isResponse ? (result as Response) : jsonResponse(JSON.stringify(result ?? {}));
  }

  function failure(err: unknown): Response {
    const refusal = refusalFor(err);
    if (!refusal) log.error({ method, route: path, err }, 'failed');
    const { status, code, message, details } =
      refusal ?? new Refused(500, 'failed', 'The server failed. Nothing was changed.');
    return jsonResponse(JSON.stringify({ ...details, error: code, message }), status);
  }

  return async (c) => {
    const started = performance.now();
    const response = await answer(c).catch(failure);
    const { status } = response;
    // The route's pattern, since the path itself can hold a code.
    const line = { method, route: path, status, ms: Math.round(performance.now() - started) };
    log[status < 400 ? 'debug' : 'info'](line, 'answered');
    return response;
  };
}

/** Every route, behind the same checks of origin, caller, rate, size and shape. */
export function createApi(routes: Route[], services: Services): Hono<{ Bindings: HttpBindings }> {
  const api = new Hono<{ Bindings: HttpBindings }>();
  for (const route of routes) api.on(route.method, `/api${route.path}`, handlerOf(route, services));
  const missing = { error: 'notFound', message: 'There is no such route. See /api/openapi.json.' };
  api.all('/api/*', () => jsonResponse(JSON.stringify(missing), 404));
  return api;
}
