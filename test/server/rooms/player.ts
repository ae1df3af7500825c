import { once } from 'node:events';
import { WebSocket } from 'ws';
import { openLink } from '../../../src/features/rooms/link.ts';
import { until } from './model.ts';

export const socketOf = (client, query) =>
  new WebSocket(`${client.url}api/room-socket?${query}`, { headers: { cookie: client.cookie } });

export const closeCodeOf = async (socket) => (await once(socket, 'close'))[0];

export const dial = (client, query, { onText, onClose }) =>
  socketOf(client, query)
    .on('message', (data) => onText(String(data)))
    .on('close', onClose)
    .on('error', () => {});

let senders = 0;

/** A player's page on a real socket, with all that the server has said to it. */
export async function connect(client, code, query = '') {
  const heard = [];
  const link = openLink({
    sender: `stest${senders++}`,
    leftOver: [],
    dial: (events) =>
      dial(client, `code=${code}${query}`, events).on('message', (data) =>
        heard.push(String(data)),
      ),
    keep() {},
    onChange() {},
    onRefusal() {},
    onShutOut() {},
  });
  await until(() => link.picture);
  return Object.assign(link, { heard, client, move: (move) => link.send({ kind: 'move', move }) });
}

/** Opens a room, seats a guest for each name, and connects them. */
export async function roomOf(world, game, ...names) {
  const clients = await Promise.all(names.map(() => world.guest()));
  const { code } = await clients[0].ok('POST', '/rooms', { game });
  for (const [n, client] of clients.entries())
    await client.ok('PUT', `/rooms/${code}/seat`, { name: names[n] });
  return { code, players: await Promise.all(clients.map((client) => connect(client, code))) };
}

export const skip = (world, seconds) => world.setTime(world.now() + 1000 * seconds);

/** The puzzle of a room's latest round, read from the database. */
export async function puzzleOf(world, code) {
  const [{ entries }] = await world.db.sql`
    select entries from room_page where room = ${code} and opens order by number desc limit 1`;
  return JSON.parse(entries).findLast((entry) => entry.puzzle).puzzle;
}
