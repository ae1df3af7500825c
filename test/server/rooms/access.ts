import { once } from 'node:events';
import { until } from './model.ts';
import { roomOf, skip, socketOf } from './player.ts';

let scenes = 0;

/** A race that is over, whose captain has removed one player, and who has challenged the other. */
export async function scene(world) {
  const { code, players } = await roomOf(world, 'race', 'Ann', 'Bo', 'Cy');
  const [owner, member, removed] = players.map(({ client }) => client);
  await players[0].send({ kind: 'start' });
  skip(world, 700);
  await until(() => players[0].picture.isOver);
  await players[0].send({ kind: 'remove', seat: players[2].picture.me });
  players.forEach((player) => player.close());
  const name = `Bo ${++scenes}`;
  await member.ok('PUT', '/challenge-name', { name });
  const { id } = await owner.ok('POST', '/challenges', {
    game: 'spellbound',
    name: 'Ann',
    to: name,
  });
  await owner.ok('PUT', '/matches/spellbound', { name: 'Ann' });
  return { owner, member, removed, code, name, id };
}

const succeeds = async (client, ...call) => Number((await client.call(...call)).status === 200);

export const ACCESS = [
  {
    what: 'hear a room',
    allowed: ['member', 'owner'],
    async api(client, { code }) {
      const socket = socketOf(client, `code=${code}`);
      const heard = await Promise.race([
        once(socket, 'message').then(() => 1),
        once(socket, 'close').then(() => 0),
      ]);
      socket.close();
      return heard;
    },
  },
  { what: 'read a log', allowed: [], sql: (sql) => sql`select from room_page` },
  { what: 'list the codes', allowed: [], sql: (sql) => sql`select from room` },
  {
    what: 'see the owner’s seat',
    allowed: ['owner'],
    sql: (sql, { owner }) => sql`select from room_seat where player = ${owner.id}`,
  },
  {
    what: 'take over a seat',
    allowed: [],
    sql: (sql, { code }) =>
      sql`update room_seat set seat = 'other' where room = ${code} returning 1`,
  },
  {
    what: 'see the owner’s result',
    allowed: ['owner'],
    sql: (sql, { owner }) => sql`select from room_result where player = ${owner.id}`,
  },
  {
    what: 'rewrite a result',
    allowed: [],
    sql: (sql) => sql`update room_result set keepsake = '' returning 1`,
  },
  {
    what: 'end the owner’s wait for a match',
    allowed: ['owner'],
    sql: (sql, { owner }) => sql`delete from room_wait where player = ${owner.id} returning 1`,
  },
  {
    what: 'change the member’s name for challenges',
    allowed: ['member'],
    sql: (sql, { name }) =>
      sql`update room_name set name = 'Other' where name = ${name} returning 1`,
  },
  {
    what: 'see a challenge',
    allowed: ['member', 'owner'],
    api: async (client, { id }) =>
      Number((await client.call('GET', '/challenges?game=spellbound')).text.includes(id)),
    sql: (sql, { id }) => sql`select from room_challenge where id = ${id}`,
  },
  {
    what: 'answer a challenge',
    allowed: ['member'],
    bySql: [],
    changes: true,
    api: (client, { id }) => succeeds(client, 'PUT', `/challenges/${id}`, { status: 'accepted' }),
    sql: (sql, { id }) =>
      sql`update room_challenge set status = 'accepted' where id = ${id} returning 1`,
  },
  {
    what: 'withdraw a challenge',
    allowed: ['owner'],
    changes: true,
    api: (client, { id }) => succeeds(client, 'DELETE', `/challenges/${id}`),
    sql: (sql, { id }) => sql`delete from room_challenge where id = ${id} returning 1`,
  },
];
