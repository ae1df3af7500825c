import { CLOSED, MESSAGE_BYTES } from '../../core/room-protocol.ts';
import type { Caller } from '../http/route.ts';
import type { Socket, SocketRoute } from '../http/sockets.ts';
import type { Wire } from './audience.ts';
import { ownSeat, type Hosting } from './hosting.ts';

/** A connection that is silent for this long is asked, and then given as long again. */
const SILENCE_MS = 5000;
/** A reader who is this far behind is dropped, and gets a whole picture on coming back. */
const MOST_UNSENT = 256_000;
const TRY_LATER = 1013;

const wireOf = (socket: Socket): Wire => ({
  send: (text) =>
    socket.bufferedAmount > MOST_UNSENT ? socket.terminate() : socket.sendText(text),
  close(code, reason) {
    socket.close(code, reason);
    // Someone who is flooding will not stop when asked.
    setTimeout(() => socket.terminate(), 1000).unref();
  },
});

export function roomSocket({ db, engine, games }: Hosting): SocketRoute {
  /** A seat, null for a host screen, or nothing for someone who has no business here. */
  async function placeOf(
    code: string,
    isScreen: boolean,
    caller?: Caller,
  ): Promise<string | null | undefined> {
    if (!/^\w{1,12}$/.test(code)) return undefined;
    if (!isScreen) return caller && db.as(caller.id, (sql) => ownSeat(sql, code));
    const [room] = await db.sql<{ game: string }>`select game from room where code = ${code}`;
    return room && games.get(room.game)?.rules.hasHostScreen ? null : undefined;
  }

  function attach(socket: Socket, code: string, seat: string | null): void {
    const connection = engine.connect(code, seat, wireOf(socket));
    let silences = 0;
    const watch = setInterval(() => {
      if (silences++ === 2) socket.terminate();
      else if (silences === 2) socket.ping();
    }, SILENCE_MS);
    socket.on('pong', () => (silences = 0));
    socket.on('message', (data) => {
      silences = 0;
      connection.onMessage(String(data));
    });
    socket.on('close', () => {
      clearInterval(watch);
      connection.onClose();
    });
  }

  return {
    path: '/room-socket',
    mostBytes: MESSAGE_BYTES,
    async accept(socket, caller, query) {
      const code = query.get('code') ?? '';
      try {
        // A page sends nothing until it has had a picture, so nothing is missed meanwhile.
        const seat = await placeOf(code, query.has('screen'), caller);
        if (socket.readyState !== socket.OPEN) return;
        if (seat === undefined)
          wireOf(socket).close(CLOSED.unseated, 'You have no seat in this room.');
        else attach(socket, code, seat);
      } catch {
        wireOf(socket).close(TRY_LATER, 'The database is not answering.');
      }
    },
  };
}
