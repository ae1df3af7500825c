import { once } from 'node:events';
import { expect, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { textSender } from '../../src/server/http/text-frames.ts';

test('text of any length and script arrives whole and in order', async () => {
  const texts = [0, 1, 125, 126, 127, 255, 256, 65_535, 65_536].flatMap((length) =>
    ['a', 'é', '🟦'].map((letter) => letter.repeat(length)),
  );
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (socket, request) => {
    const send = textSender(socket, request.socket);
    texts.forEach(send);
    socket.close();
    send('too late');
  });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const heard = [];
  client.on('message', (data, isBinary) => heard.push(isBinary || String(data)));
  await once(client, 'close');
  server.close();
  expect(heard).toEqual(texts);
});
