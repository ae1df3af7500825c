import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { CLOSED } from '../../../src/core/room-protocol.ts';
import { accessTable } from '../support/access.ts';
import { hasPostgres, onEachDatabase, useWorld } from '../support/server.ts';
import { ACCESS, scene } from './access.ts';
import { until } from './model.ts';
import { closeCodeOf, connect, puzzleOf, roomOf, skip, socketOf } from './player.ts';

async function underWay(world, game) {
  const room = await roomOf(world, game, 'Ann', 'Bo');
  await room.players[0].send({ kind: 'start' });
  skip(world, 3);
  await until(() => room.players.every(({ picture }) => picture.view));
  return { ...room, puzzle: await puzzleOf(world, room.code) };
}

const errorOf = async (client, ...call) => (await client.call(...call)).body.error;

onEachDatabase((world) => {
  test('a race tells nobody the word or a rival’s guess early, and each result is collected once', async () => {
    const { code, players, puzzle } = await underWay(world, 'race');
    const [ann, bo] = players;
    const { answer } = puzzle.word;
    expect(await ann.move({ guess: 'zzzzz', row: 0 })).toEqual({ kind: 'unknown' });
    await ann.move({ guess: 'fjord', row: 0 });
    await ann.move({ guess: answer, row: 1 });
    await until(() => bo.picture.view.racers[0].status === 'won');
    const door = await bo.client.call('GET', `/rooms/${code}`);
    const early = await bo.client.call('GET', '/account/export');
    expect([...bo.heard, door.text, early.text].join()).not.toMatch(
      new RegExp(`"(${answer}|fjord|zzzzz)"`),
    );

    await bo.move({ guess: answer, row: 0 });
    expect(bo.heard.join()).toContain('"fjord"');
    const collect = async (collected) =>
      (await bo.client.ok('POST', '/room-results', { collected })).results;
    expect(await collect([])).toMatchObject([{ key: `${code}-1`, outcome: 'won' }]);
    expect(await collect([`${code}-1`])).toEqual([]);
    players.forEach((player) => player.close());
  });

  test('Spellbound sends no answer and no rival’s word before the end', async () => {
    const { players, puzzle } = await underWay(world, 'spellbound');
    const [ann, bo] = players;
    for (const word of puzzle.answers.slice(0, 5)) expect(await ann.move({ word })).toBeNull();
    await until(() => bo.picture.view.rival.count === 5);
    const values = () =>
      bo.heard
        .join()
        .replace(/"\w+":/g, '')
        .replace('"timed"', '');
    const told = () => puzzle.answers.filter((word) => values().includes(`"${word}"`));
    expect(told()).toEqual([]);
    skip(world, 200);
    await until(() => bo.picture.isOver);
    expect(told()).toEqual(expect.arrayContaining(puzzle.answers.slice(0, 5)));
    players.forEach((player) => player.close());
  });

  test('a stranger’s, malformed, oversized or flooding message is refused, and the room plays on', async () => {
    const { code, players } = await underWay(world, 'race');
    const [ann, bo] = players;
    const other = await world.guest();
    for (const [client, query] of [
      [world.stranger(), `code=${code}`],
      [other, `code=${code}`],
      [other, `code=${code}&screen`],
      [ann.client, 'code=%00'],
    ]) {
      const socket = socketOf(client, query);
      socket.on('message', () => expect.unreachable());
      expect(await closeCodeOf(socket)).toBe(CLOSED.unseated);
    }

    async function fromBo(...texts) {
      const socket = socketOf(bo.client, `code=${code}`);
      await once(socket, 'message');
      texts.forEach((text) => socket.send(text));
      return closeCodeOf(socket);
    }
    const message = (n, act, sender = 'sother') => JSON.stringify({ sender, n, round: 1, act });
    for (const text of [
      '{',
      'null',
      message(1, { kind: 'win' }),
      message(1, { kind: 'end' }, '__proto__'),
    ])
      expect(await fromBo(text)).toBe(1008);
    expect(await fromBo(message(1, { kind: 'move', move: 'x'.repeat(3000) }))).toBe(1009);
    expect(await bo.move({ guess: 7 })).toEqual({ kind: 'malformed' });
    expect(await bo.send({ kind: 'end' })).toEqual({ kind: 'notCaptain' });
    const flood = Array.from({ length: 3000 }, (_, n) =>
      message(n + 1, { kind: 'move', move: null }),
    );
    expect(await fromBo(...flood)).toBe(1008);

    expect(await ann.move({ guess: 'fjord', row: 0 })).toBeNull();
    expect(ann.picture.view.racers.map(({ marks }) => marks.length)).toEqual([1, 0]);
    expect(world.logs.join()).not.toContain('room failed');
    players.forEach((player) => player.close());
  });

  test('a full, ended or unknown room says so, and a room expires a day after its last change', async () => {
    const { code, players } = await roomOf(world, 'spellbound', 'Ann', 'Bo');
    const late = await world.guest();
    const join = (code, name = 'Cy') => errorOf(late, 'PUT', `/rooms/${code}/seat`, { name });
    const state = async () => (await late.ok('GET', `/rooms/${code.toLowerCase()}`)).state;
    expect([await join('BBBBBB'), await join(code), await state()]).toEqual([
      'notFound',
      'full',
      'full',
    ]);
    await players[1].client.ok('DELETE', `/rooms/${code}/seat`);
    expect([await join(code, 'ann'), await join(code, ' ')]).toEqual(['nameTaken', 'invalid']);
    skip(world, 86_000);
    await world.server.tick();
    expect(await state()).toBe('open');
    skip(world, 500);
    await world.server.tick();
    expect([await state(), await join(code)]).toEqual(['ended', 'ended']);
    players.forEach((player) => player.close());
  });

  test('the log of a room that nobody has in memory is cleared when it expires', async () => {
    const { code } = await (await world.guest()).ok('POST', '/rooms', { game: 'race' });
    skip(world, 86_401);
    await world.server.tick();
    expect(await world.db.sql`select from room_page where room = ${code}`).toEqual([]);
    expect((await world.stranger().ok('GET', `/rooms/${code}`)).state).toBe('ended');
  });

  test('a challenge finds only those who allow it, and is declined, accepted or expires', async () => {
    const [ann, bo, cy] = await Promise.all([1, 2, 3].map(() => world.guest()));
    const challenge = { game: 'spellbound', name: 'Ann', to: 'bodil' };
    const statuses = async (client) =>
      (await client.ok('GET', '/challenges?game=spellbound')).challenges.map(
        ({ status }) => status,
      );
    const answer = (client, { id }, status) => client.call('PUT', `/challenges/${id}`, { status });
    expect(await errorOf(ann, 'POST', '/challenges', challenge)).toBe('noSuchName');
    await bo.ok('PUT', '/challenge-name', { name: 'Bodil' });
    expect(await errorOf(cy, 'PUT', '/challenge-name', { name: 'BODIL' })).toBe('nameTaken');
    expect((await ann.ok('GET', '/challenge-names?start=bo')).names).toEqual(['Bodil']);
    expect((await ann.ok('GET', '/challenge-names?start=%25')).names).toEqual([]);
    expect(await errorOf(bo, 'POST', '/challenges', challenge)).toBe('yourself');

    const first = await ann.ok('POST', '/challenges', challenge);
    expect(await Promise.all([ann, bo, cy].map(statuses))).toEqual([['pending'], ['pending'], []]);
    for (const client of [ann, cy])
      expect((await answer(client, first, 'accepted')).status).toBe(404);
    await answer(bo, first, 'declined');
    expect(await statuses(ann)).toEqual(['declined']);
    expect(await errorOf(ann, 'POST', '/challenges', challenge)).toBe('already');

    skip(world, 601);
    const second = await ann.ok('POST', '/challenges', challenge);
    skip(world, 601);
    expect(await statuses(bo)).toEqual(['expired']);
    expect((await answer(bo, second, 'accepted')).body.error).toBe('expired');

    const third = await ann.ok('POST', '/challenges', challenge);
    const [once, twice] = await Promise.all([1, 2].map(() => answer(bo, third, 'accepted')));
    expect(once.body).toEqual(twice.body);
    const players = await Promise.all([ann, bo].map((client) => connect(client, once.body.code)));
    await until(() => players.every(({ picture }) => picture.view));
    players.forEach((player) => player.close());
  });

  test('a player is never matched with themselves, or with someone who has stopped waiting', async () => {
    const [ann, bo, cy] = await Promise.all([1, 2, 3].map(() => world.guest()));
    const wait = async (client) =>
      (await client.ok('PUT', '/matches/spellbound', { name: 'Al' })).code;
    expect(await Promise.all([wait(ann), wait(ann)])).toEqual([null, null]);
    skip(world, 6);
    expect(await wait(bo)).toBeNull();
    await bo.ok('DELETE', '/matches/spellbound');
    expect(await wait(cy)).toBeNull();
    const code = await wait(ann);
    expect([await wait(cy), await wait(ann)]).toEqual([code, code]);
    // Cy gave up just as the match was made, so Ann looks again.
    await cy.ok('DELETE', '/matches/spellbound');
    expect(await wait(ann)).toBeNull();
  });

  describe('who may', () => accessTable(world, () => scene(world), ACCESS));
});

describe.runIf(hasPostgres)('on two instances', () => {
  const world = useWorld('postgres');

  test('200 players who look for a match at once get exactly one rival each', async () => {
    const urls = [world.url, (await world.addInstance()).url];
    const clients = await Promise.all(Array.from({ length: 200 }, () => world.guest()));
    async function search(client, n) {
      client.url = urls[n % 2];
      let code;
      await until(
        async () => ({ code } = await client.ok('PUT', '/matches/spellbound', { name: 'Al' })).code,
      );
      return code;
    }
    const codes = await Promise.all(clients.map(search));
    const seats = await world.db.sql`select room, player from room_seat`;
    expect(seats.map(({ room, player }) => `${room} ${player}`).sort()).toEqual(
      clients.map(({ id }, n) => `${codes[n]} ${id}`).sort(),
    );
    expect(new Set(codes).size).toBe(100);
    expect(codes.every((code) => codes.filter((other) => other === code).length === 2)).toBe(true);
  });

  test('moves made while the database is down are stored when it is back', async () => {
    const { players } = await underWay(world, 'race');
    await world.postgres.crash();
    const answer = players[0].move({ guess: 'fjord', row: 0 });
    await world.postgres.start();
    expect(await answer).toBeNull();
    await until(() => players[1].picture.view.racers[0].marks.length === 1);
    players.forEach((player) => player.close());
  });
});
