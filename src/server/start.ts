import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { DestinationStream } from 'pino';
import { createAuth } from './accounts/auth.ts';
import { accountsPart } from './accounts/part.ts';
import { openDatabase, type Database } from './database/database.ts';
import { migrate } from './database/migrate.ts';
import { rollingBackupsPart } from './database/rolling-backups.ts';
import { healthRoute } from './health.ts';
import { tuneHeap } from './heap.ts';
import { createApi } from './http/api.ts';
import { listen } from './http/listen.ts';
import { openApiOf } from './http/openapi.ts';
import { createLimiter } from './http/rates.ts';
import { route, type Route } from './http/route.ts';
import { serveSite } from './http/site.ts';
import { serveSockets } from './http/sockets.ts';
import { oldJobsPart, onceOn, startTicking } from './jobs.ts';
import { createLog } from './log.ts';
import { createMailer } from './mail.ts';
import type { Part, Services } from './part.ts';
import { PARTS } from './parts.ts';
import { readSettings, type Env, type Settings } from './settings.ts';
import { syncPart } from './sync/part.ts';

/** How long a request that is under way may hold up a stop. */
const DRAIN_MS = 10_000;

export interface StartOptions {
  env: Env;
  /** What a relative `DATA_DIR` is within. */
  dir: string;
  /** The built site's folder. */
  site?: string;
  now?(): number;
  print?(text: string): void;
  logTo?: DestinationStream;
}

export interface RunningServer {
  /** Where it listens. */
  url: string;
  services: Services;
  routes: Route[];
  /** Runs the scheduled jobs now. */
  tick(): Promise<void>;
  /** Finishes the requests that are under way, and takes no more. */
  stop(): Promise<void>;
}

function drain(server: Server): Promise<unknown> {
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const late = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  return new Promise((resolve) => server.close(resolve)).finally(() => {
    clearInterval(idle);
    clearTimeout(late);
  });
}

async function serve(
  { env, site, now = Date.now, print = console.log, logTo }: StartOptions,
  settings: Settings,
  db: Database,
  { server, url }: { server: Server; url: string },
): Promise<RunningServer> {
  // The port is open, since the parts need its address. Requests wait here until they are ready.
  const early: [IncomingMessage, ServerResponse][] = [];
  server.on('request', (...exchange) => early.push(exchange));

  const siteUrl = settings.PUBLIC_URL?.replace(/\/*$/, '/') ?? url;
  const log = createLog(settings.LOG_LEVEL, logTo);
  const auth = await createAuth(db, settings, siteUrl);
  const services: Services = {
    ...{ db, log, settings, env, siteUrl, now },
    mail: createMailer(settings, siteUrl, print),
    callerOf: auth.callerOf,
    limiter: (rate) => createLimiter(rate, settings.RATE_FACTOR),
    once: onceOn(db, now),
  };
  const features: Part[] = [];
  for (const make of PARTS) features.push(await make(services));
  const holders = [await syncPart(services, features), ...features];
  const parts = [
    accountsPart(services, auth, holders),
    ...holders,
    oldJobsPart(services),
    rollingBackupsPart(services),
  ];

  let openApi: object | undefined;
  const routes: Route[] = [
    healthRoute(services, parts),
    route({
      method: 'GET',
      path: '/openapi.json',
      summary: 'This document',
      who: 'anyone',
      isCrossSite: true,
      handle: () => (openApi ??= openApiOf(routes, auth.cookieName)),
    }),
    ...parts.flatMap((part) => part.routes ?? []),
  ];
  const app = createApi(routes, services);
  if (site) app.get('*', serveSite(site));
  const sockets = parts.flatMap((part) => part.sockets ?? []);
  const closeSockets = await serveSockets(server, sockets, services);
  const answer = getRequestListener(app.fetch);
  server.removeAllListeners('request').on('request', answer);
  for (const exchange of early.splice(0)) void answer(...exchange);
  const ticker = startTicking(parts, log);

  async function stop(): Promise<void> {
    const drained = drain(server);
    closeSockets();
    await Promise.all([drained, ticker.stop()]);
    for (const part of parts) await part.stop?.();
    await db.close();
  }
  let stopped: Promise<void> | undefined;
  return { url, services, routes, tick: ticker.tick, stop: () => (stopped ??= stop()) };
}

export async function startServer(options: StartOptions): Promise<RunningServer> {
  const settings = readSettings(options.env, options.dir);
  tuneHeap(!settings.DATABASE_URL);
  const db = await openDatabase(settings);
  let listening: Awaited<ReturnType<typeof listen>> | undefined;
  try {
    await migrate(db);
    listening = await listen(settings);
    return await serve(options, settings, db, listening);
  } catch (error) {
    listening?.server.close().closeAllConnections();
    await db.close();
    throw error;
  }
}
