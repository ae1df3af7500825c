import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Services } from '../part.ts';
import { isFromElsewhere } from './origin.ts';
import { addressOf } from './rates.ts';
import { Refused, refuse, type Caller } from './route.ts';
import { textSender } from './text-frames.ts';

/** The channel that tells every instance the id of a session, or of a whole account, that has ended. */
export const SIGNED_OUT = 'signed_out';

/** The close codes that are the server's own. */
const [RESTARTING, SESSION_ENDED] = [1012, 4401];

export type Socket = WebSocket & { sendText(text: string): void };

export interface SocketRoute {
  /** After `/api`. */
  path: string;
  /** A longer message closes the socket. */
  mostBytes: number;
  /** `caller` is missing for a stranger, whom it must turn away unless they may watch. */
  accept(socket: Socket, caller: Caller | undefined, query: URLSearchParams): void;
}

/** Answers upgrades with the checks that routes get. Gives the function that closes every socket. */
export async function serveSockets(
  server: Server,
  routes: SocketRoute[],
  { db, log, settings, callerOf, limiter }: Services,
): Promise<() => void> {
  const open = new Map<WebSocket, { caller?: Caller; cookie?: string }>();
  const count = limiter({ calls: 600, seconds: 60 });
  const served = routes.map((route) => ({
    route,
    sockets: new WebSocketServer({ noServer: true, maxPayload: route.mostBytes }),
  }));

  async function upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    const { pathname, searchParams } = new URL(request.url!, 'http://host');
    const { cookie } = request.headers;
    const { route, sockets } =
      served.find(({ route }) => `/api${route.path}` === pathname) ?? refuse(404, 'notFound', '');
    if (isFromElsewhere(request.headers, settings.PUBLIC_URL)) refuse(403, 'otherSite', '');
    const caller = await callerOf(cookie);
    await count(caller?.id ?? addressOf(request, settings.PROXIES));
    sockets.handleUpgrade(request, stream, head, (socket) => {
      open.set(socket, { caller, cookie });
      socket.on('close', () => open.delete(socket));
      socket.on('error', (err) => log.debug({ err }, 'socket failed'));
      route.accept(
        Object.assign(socket, { sendText: textSender(socket, stream) }),
        caller,
        searchParams,
      );
    });
  }

  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    upgrade(request, stream, head).catch((error) => {
      const status = error instanceof Refused ? error.status : 503;
      stream.end(`HTTP/1.1 ${status} Refused\r\nConnection: close\r\n\r\n`);
    });
  });

  await db.listen(SIGNED_OUT, (id) => {
    for (const [socket, { caller, cookie }] of open) {
      if (!caller || (id && id !== caller.id && id !== caller.session)) continue;
      callerOf(cookie).then(
        (still) => still || socket.close(SESSION_ENDED),
        () => socket.close(RESTARTING),
      );
    }
  });

  return () => {
    for (const socket of open.keys()) {
      socket.close(RESTARTING);
      // A phone that has gone to sleep never answers.
      setTimeout(() => socket.terminate(), 1000).unref();
    }
  };
}
