import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { WebSocket } from 'ws';
import { patched, type Patch } from '../../../src/core/patch.ts';
import type { Act, Message, Update } from '../../../src/core/room-protocol.ts';
import type { RingView } from '../../../src/games/ring/rules/view.ts';
import { Client } from '../../server/client.ts';
import { newDataFolder } from '../../server/data-folder.ts';
import { startPostgres } from '../../server/postgres.ts';
import { spawnServer } from '../../server/process.ts';
import { SEATS, type Subject, type Table } from './load.ts';
import { childrenOf } from './processes.ts';

/** A socket that follows the boards' shapes, and no more: the load must leave the server its core. */
async function sit(
  client: Client,
  code: string,
  onShapes: (shapes: readonly string[]) => void,
): Promise<{
  socket: WebSocket;
  send(act: Act): void;
}> {
  const socket = new WebSocket(`${client.url}api/room-socket?code=${code}`, {
    headers: { cookie: client.cookie },
  });
  const sender = `s${randomBytes(7).toString('hex')}`;
  let round = 0;
  let shapes: readonly string[] | undefined;
  let n = 0;
  socket.on('message', (data) => {
    const [, , patch] = JSON.parse(String(data)) as Update;
    const { lobby, receipts, view } = (patch ?? {}) as Record<string, Record<string, Patch>>;
    if (receipts?.refused) throw new Error(`Refused: ${JSON.stringify(receipts.refused)}`);
    if (lobby?.round) round = patched(round, lobby.round);
    if (Array.isArray(view)) shapes = (view[0] as RingView | undefined)?.shapes;
    else if (view?.shapes) shapes = patched(shapes, view.shapes);
    if (shapes) onShapes(shapes);
  });
  await once(socket, 'message');
  const send = (act: Act): void =>
    socket.send(
      JSON.stringify({
        sender,
        n: ++n,
        round,
        act,
      } satisfies Message),
    );
  return { socket, send };
}

/** The built server, with guest accounts and real rooms of Ring. PostgreSQL syncs each commit to disk. */
export async function startTessera(database: string): Promise<Subject> {
  const postgres = database === 'postgres' && (await startPostgres({ syncsToDisk: true }));
  // A new cluster stops every commit for 55 ms each time that it makes a log file.
  if (postgres) await postgres.runIn();
  const folder = postgres ? '' : await newDataFolder();
  const where: Record<string, string> = postgres
    ? { DATABASE_URL: await postgres.newDatabase() }
    : { DATA_DIR: folder };
  const server = await spawnServer({ ...where, RATE_FACTOR: '1000' });
  process.on('exit', () => server.child.kill());
  const guests: Client[][] = [];

  return {
    name: postgres ? 'Tessera, PostgreSQL' : 'Tessera, embedded',
    processes: () => [
      server.child.pid!,
      ...(postgres ? [postgres.pid(), ...childrenOf(postgres.pid())] : []),
    ],
    async openTable(index) {
      const clients = (guests[index] ??= await Promise.all(
        Array.from({ length: SEATS }, () => new Client(server.url).guest()),
      ));
      const { code } = await clients[0]!.ok('POST', '/rooms', { game: 'ring' });
      for (const [seat, client] of clients.entries())
        await client.ok('PUT', `/rooms/${code}/seat`, { name: `Player ${seat}` });
      const table: Table = {
        shapes: [],
        send: (seat, move) => seats[seat]!.send({ kind: 'move', move }),
        async leave() {
          await Promise.all(clients.map((client) => client.ok('DELETE', `/rooms/${code}/seat`)));
        },
      };
      const seats = await Promise.all(
        clients.map((client, seat) => sit(client, code, (shapes) => table.onSeen?.(seat, shapes))),
      );
      seats[0]!.send({ kind: 'options', options: { size: SEATS, every: 0 } });
      seats[0]!.send({ kind: 'start' });
      table.shapes = await new Promise(
        (started) => (table.onSeen = (_, shapes) => started(shapes)),
      );
      return table;
    },
    async stop() {
      await server.kill();
      if (postgres) await postgres.remove();
      else rmSync(folder, { recursive: true });
    },
  };
}
