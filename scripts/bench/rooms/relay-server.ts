// The floor: passes each message to everyone in its room, and checks and stores nothing.
import type { AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';

const rooms = new Map<string, Set<WebSocket>>();
const server: WebSocketServer = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
  console.log(`Serving at http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
);

server.on('connection', (socket, { url = '' }) => {
  const room = rooms.get(url) ?? new Set();
  rooms.set(url, room.add(socket));
  socket.on('message', (data) => room.forEach((other) => other.send(data, { binary: false })));
  socket.on('close', () => room.delete(socket) && room.size === 0 && rooms.delete(url));
});
