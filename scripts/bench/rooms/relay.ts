import { once } from 'node:events';
import { WebSocket } from 'ws';
import { EMPTY, PENCILLED, withMark } from '../../../src/games/ring/rules/state.ts';
import { SEATS, type Subject, type Table, type Write } from './load.ts';
import { startScript } from './script.ts';

export async function startRelay(): Promise<Subject> {
  const { pid, url, stop } = await startScript('relay-server.ts');
  return {
    name: 'bare relay',
    processes: () => [pid],
    stop,
    async openTable(index) {
      const sockets = Array.from({ length: SEATS }, () => new WebSocket(url + index));
      const table: Table = {
        shapes: sockets.map(() => EMPTY.repeat(SEATS * SEATS)),
        send: (seat, move) => sockets[seat]!.send(JSON.stringify(move)),
        leave: async () => sockets.forEach((socket) => socket.close()),
      };
      sockets.forEach((socket, seat) => {
        const shapes = [...table.shapes];
        socket.on('message', (data) => {
          const { board, cell, letter } = JSON.parse(String(data)) as Write;
          shapes[board] = withMark(shapes[board]!, cell, letter ? PENCILLED : EMPTY);
          table.onSeen?.(seat, shapes);
        });
      });
      await Promise.all(sockets.map((socket) => once(socket, 'open')));
      return table;
    },
  };
}
