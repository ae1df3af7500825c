import { createRequire } from 'node:module';
import { join } from 'node:path';
import { packageRoot } from '../../../src/build/package-root.ts';
import type { RingView } from '../../../src/games/ring/rules/view.ts';
import { dataPackage } from '../../data-package.ts';
import { SEATS, type Subject, type Table } from './load.ts';
import { startScript } from './script.ts';

/** Players speak its socket protocol directly, as its client would cost the load more than it has. */
export async function startBoardgame(): Promise<Subject> {
  const folder = dataPackage('boardgame.io', '0.50.2');
  const { io } = createRequire(join(folder, 'package.json'))('socket.io-client');
  const bank = join(packageRoot, 'src/games/ring/puzzles/solo-5.json');
  const { pid, url, stop } = await startScript('boardgame-server.ts', folder, bank);
  let matches = 0;
  return {
    name: 'boardgame.io',
    processes: () => [pid],
    stop,
    async openTable() {
      const match = `match-${matches++}`;
      const sockets = Array.from({ length: SEATS }, () =>
        io(`${url}ring`, { transports: ['websocket'], forceNew: true }),
      );
      const table: Table = {
        shapes: [],
        send(seat, move) {
          const payload = { type: 'write', args: [move], playerID: `${seat}` };
          sockets[seat].emit('update', { type: 'MAKE_MOVE', payload }, 0, match, `${seat}`);
        },
        leave: async () => sockets.forEach((socket) => socket.close()),
      };
      for (const [seat, socket] of sockets.entries()) {
        socket.on('update', (_: string, { G }: { G: RingView }) => table.onSeen?.(seat, G.shapes));
        socket.emit('sync', match, `${seat}`, undefined, SEATS);
        table.shapes = await new Promise((synced) =>
          socket.once('sync', (_: string, { state }: { state: { G: RingView } }) =>
            synced(state.G.shapes),
          ),
        );
      }
      return table;
    },
  };
}
