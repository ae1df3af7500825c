import { request } from 'node:http';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Client } from '../../scripts/server/client.ts';
import { SYNC_PAGE } from '../../src/core/online.ts';
import { ACCOUNT_LIMITS } from '../../src/server/sync/merge.ts';
import { roundAfter } from '../store/device.ts';
import { accessTable } from './support/access.ts';
import { nearMisses } from './support/near-misses.ts';
import { onEachDatabase, useWorld } from './support/server.ts';

const refusal = ({ status, body }) => [status, body.error];
const made = (id, word = 'maple') => [
  `puzzle/${id}`,
  { id, code: 'c', word, from: '', createdAt: 1 },
];

onEachDatabase((world) => {
  describe('sync', () => {
    test('a long history comes in pages, each record once', async () => {
      const player = await world.guest();
      const records = Array.from({ length: 1500 }, (_, n) =>
        made(`${n}`, 'x'.repeat(n < 5 ? 400_000 : 5)),
      );
      await player.sync(records.slice(0, SYNC_PAGE.records));
      await player.sync(records.slice(SYNC_PAGE.records));
      const pages = [await player.sync()];
      while (pages.at(-1).hasMore) pages.push(await player.sync([], pages.at(-1).cursor));
      expect(pages.map(({ changes }) => changes.length)).toEqual([3, 1000, 497]);
      expect(pages.flatMap(({ changes }) => changes.map(({ key, data }) => [key, data]))).toEqual(
        records,
      );
      expect((await player.sync([], pages.at(-1).cursor)).changes).toEqual([]);
    });

    test('what cannot be kept is named, and holds up nothing else', async () => {
      const player = await world.guest();
      const odd = made('odd', '\0\ud800');
      const { refused, changes } = await player.sync([
        ...[['value/player', {}], ['puzzle/a', { id: 'b' }], made('big', 'x'.repeat(3_000_000))],
        ...[made('k'.repeat(3000)), odd],
      ]);
      expect(refused.map(({ reason }) => reason)).toEqual([
        'unknown',
        'damaged',
        'tooLarge',
        'tooLarge',
      ]);
      expect(changes.map(({ key, data }) => [key, data])).toEqual([odd]);
    });

    test('a record that is mangled or absurdly deep is refused alone', async () => {
      const player = await world.guest();
      const key = 'log/word/daily/2026-12-25';
      const round = roundAfter(['tiles', 'maple']);
      const places = [
        'puzzle',
        'puzzle.answer',
        'turns',
        'turns.0',
        'turns.1.move',
        'turns.0.at',
        'others',
        'score',
      ];
      const mangled = fc.tuple(fc.constantFrom(...places), nearMisses({})).map(([place, value]) => {
        const [copy, steps] = [structuredClone(round), place.split('.')];
        steps.slice(0, -1).reduce((part, step) => part[step], copy)[steps.at(-1)] = value;
        return [key, copy];
      });
      await player.sync([[key, round], ...fc.sample(mangled, { seed: 20261229, numRuns: 500 })]);
      const deep = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
      const body = JSON.stringify({
        account: player.id,
        cursor: '',
        changes: [{ key: 'puzzle/a', rev: 1, data: { ...made('a')[1], more: 0 } }],
      });
      const answer = await player.call('POST', '/sync', undefined, {
        body: body.replace('"more":0', `"more":${deep}`),
      });
      expect(answer.body).toMatchObject({
        refused: [{ reason: 'damaged' }],
        changes: [{ key, data: { status: 'won' } }],
      });
    });

    test('a full account takes no new record, and can still remove one', async () => {
      const player = await world.guest();
      await player.sync([made('a')], '', 1);
      await world.db
        .sql`update record_total set records = ${ACCOUNT_LIMITS.records} where player = ${player.id}`;
      expect(await player.sync([made('b'), ['puzzle/a', null]], '', 2)).toMatchObject({
        refused: [{ key: 'puzzle/b', reason: 'full' }],
        changes: [{ key: 'puzzle/a', data: null }],
      });
    });

    test('syncs at the same moment lose no turn', async () => {
      const player = await world.guest();
      const words = ['tiles', 'doves', 'crows', 'banks'];
      await Promise.all(
        words.map((word) => player.sync([['log/word/daily/2026-12-25', roundAfter([word])]])),
      );
      expect((await player.sync()).changes[0].data.turns).toHaveLength(4);
    });

    test('a device cannot write into another account than it believes it is in', async () => {
      const [player, other] = [await world.guest(), await world.guest()];
      const body = { account: other.id, cursor: '', changes: [] };
      expect(refusal(await player.call('POST', '/sync', body))).toEqual([409, 'otherAccount']);
    });

    test('a cursor beyond what the server has starts afresh', async () => {
      const player = await world.guest();
      const { cursor } = await player.sync([made('a')]);
      expect(await player.sync([], cursor)).toMatchObject({ isAfresh: false, changes: [] });
      expect(await player.sync([], `${cursor}0`)).toMatchObject({ isAfresh: true, changes: [{}] });
    });
  });

  describe('who may', () => {
    async function setUp() {
      const owner = await world.player('Owner');
      await owner.sync([made('own', 'private')]);
      return { owner, session: (await owner.ok('GET', '/account')).account.sessions[0].id };
    }
    const has = ({ text }, wanted) => Number(text.includes(wanted));
    const syncAs = (client, { owner }, changes) =>
      client.call('POST', '/sync', { account: owner.id, cursor: '', changes });
    const closed = (table) => ({
      what: `read ${table}`,
      allowed: [],
      sql: (sql) => sql.text(`select * from "${table}"`),
    });
    accessTable(world, setUp, [
      {
        what: 'read records',
        allowed: ['owner'],
        api: async (client, scene) => has(await syncAs(client, scene, []), 'private'),
        sql: (sql, { owner }) => sql`select * from record where player = ${owner.id}`,
      },
      {
        what: 'change records',
        allowed: ['owner'],
        async api(client, scene) {
          await syncAs(client, scene, [{ key: 'setting/theme', rev: 1, data: 'dark' }]);
          return (await scene.owner.sync()).changes.length - 1;
        },
        sql: (sql, { owner }) =>
          sql`update record set change = '' where player = ${owner.id} returning 1`,
      },
      {
        what: 'add a record',
        allowed: ['owner'],
        sql: (sql, { owner }) =>
          sql`insert into record values (${owner.id}, 'k', 9, '') returning 1`,
      },
      {
        what: 'export',
        allowed: ['owner'],
        api: async (client) => has(await client.call('GET', '/account/export'), 'private'),
      },
      {
        what: 'rename',
        allowed: ['owner'],
        sql: (sql, { owner }) =>
          sql`update player set name = 'X' where id = ${owner.id} returning 1`,
      },
      {
        what: 'end a session',
        allowed: ['owner'],
        changes: true,
        api: async (client, { session }) =>
          Number((await client.call('DELETE', `/account/sessions/${session}`)).status === 200),
        sql: (sql) => sql`delete from session returning 1`,
        bySql: [],
      },
      ...['user', 'session', 'account', 'verification', 'passkey', 'link_code', 'secret'].map(
        closed,
      ),
    ]);

    test('every table is under row-level security, which the players’ role cannot bypass', async () => {
      const { sql } = world.db;
      expect(
        await sql`select tablename from pg_tables where schemaname = 'public' and not rowsecurity`,
      ).toEqual([]);
      expect(
        await sql`select rolsuper, rolbypassrls, rolcanlogin from pg_roles where rolname = 'tessera_player'`,
      ).toEqual([{ rolsuper: false, rolbypassrls: false, rolcanlogin: false }]);
    });

    test('another site’s page is refused, whatever cookie it brings', async () => {
      const player = await world.guest();
      const from = async (headers) =>
        (await player.call('POST', '/account/link-code', {}, { headers })).status;
      expect(await from({ origin: world.url.slice(0, -1) })).toBe(200);
      for (const origin of ['https://example.com', 'null', 'http://127.0.0.1:1'])
        expect(await from({ origin })).toBe(403);
      expect(await from({ 'sec-fetch-site': 'same-site' })).toBe(403);
    });
  });

  describe('bad input', () => {
    test('is named', async () => {
      const player = await world.guest();
      const send = (init) => player.call('PUT', '/account/name', undefined, init);
      expect((await send({ body: '{"name":7}' })).body.message).toMatch(/^name: .*string/);
      expect(refusal(await send({ body: '{"name":' }))).toEqual([400, 'notJson']);
      expect(
        refusal(await send({ body: '{}', headers: { 'content-type': 'text/plain' } })),
      ).toEqual([415, 'notJson']);
      expect(refusal(await send({ body: JSON.stringify({ name: 'x'.repeat(20_000) }) }))).toEqual([
        413,
        'tooLarge',
      ]);
    });

    test('that never ends is refused once it passes the limit', async () => {
      const headers = { 'content-type': 'application/json' };
      const sending = request(`${world.url}api/account/link`, { method: 'POST', headers });
      sending.write('['.repeat(20_000));
      const { statusCode } = await new Promise((resolve) => sending.on('response', resolve));
      sending.destroy();
      expect(statusCode).toBe(413);
    });

    test('never gets a 500, on any route', { timeout: 300_000 }, async () => {
      const { paths } = await world.stranger().ok('GET', '/openapi.json');
      const operations = Object.entries(paths).flatMap(([path, methods]) =>
        Object.entries(methods).map(([method, operation]) => [
          method.toUpperCase(),
          path,
          operation,
        ]),
      );
      expect(operations).toHaveLength(world.server.routes.length);
      let player = await world.player('Ada');
      for (const [method, path, { requestBody, parameters }] of operations) {
        const schema = requestBody?.content['application/json'].schema;
        const values = Object.fromEntries(
          parameters.map(({ name, schema }) => [name, nearMisses(schema)]),
        );
        const body = schema ? nearMisses(schema, { account: player.id }) : fc.constant(undefined);
        const numRuns = schema ? 60 : parameters.length > 0 ? 12 : 1;
        for (const [given, sent] of fc.sample(fc.tuple(fc.record(values), body), {
          seed: 20261229,
          numRuns,
        })) {
          const text = (name) =>
            encodeURIComponent(
              `x${JSON.stringify(given[name])}`
                .slice(0, 500)
                .toWellFormed()
                .replace('\\u0000', '\0'),
            );
          const query = parameters.flatMap(({ name, in: place }) =>
            place === 'query' ? `${name}=${text(name).slice(1)}` : [],
          );
          const address = `${path.slice(4).replace(/\{(\w+)\}/g, (_, name) => text(name))}?${query.join('&')}`;
          const answer = await player.call(method, address, sent);
          const said = `${method} ${address} ${JSON.stringify(sent)?.slice(0, 500)} ${world.logs.at(-2)}`;
          expect(answer.status, said).toBeLessThan(500);
          if (answer.status >= 400 && answer.body) expect(answer.body.message, said).toMatch(/\w/);
        }
        if (!(await player.ok('GET', '/account')).account) player = await world.player('Ada');
      }
    });
  });

  test('health says what is configured and answering, and no value', async () => {
    const { body, text } = await world.stranger().call('GET', '/health');
    expect(body).toMatchObject({
      ok: true,
      database: { kind: world.database, answering: true },
      mail: { kind: 'smtp', answering: true },
      oauth: false,
    });
    expect(text).not.toMatch(/127\.0|\/tmp/);
  });
});

describe('behind a proxy, at the stated rates', () => {
  const env = { RATE_FACTOR: '1', PROXIES: '1', PUBLIC_URL: 'https://game.example/word' };
  const world = useWorld('embedded', { env });
  const from = (address) => ({ headers: { 'x-forwarded-for': address } });

  test('a class of 35 at one address all get in, with secure cookies', async () => {
    for (const pupil of Array.from({ length: 35 }, () => new Client(world.url))) {
      const { status, headers } = await pupil.call('POST', '/account/guest', {}, from('192.0.2.1'));
      expect([status, headers.get('set-cookie')]).toEqual([
        200,
        expect.stringMatching(/^__Secure-.*; Secure/),
      ]);
      expect((await pupil.ok('GET', '/account')).account).not.toBeNull();
    }
  });

  test('guessing at codes is stopped, whatever address the guesser claims', async () => {
    const guess = (address) =>
      world.stranger().call('POST', '/account/link', { code: 'X' }, from(address));
    for (let n = 0; n < 120; n++) expect((await guess(`10.0.0.${n}, 192.0.2.2`)).status).toBe(400);
    expect((await guess('192.0.2.2')).body).toMatchObject({
      error: 'tooMany',
      wait: expect.any(Number),
    });
    expect((await guess('192.0.2.3')).status).toBe(400);
  });

  test('one mailbox cannot be flooded', async () => {
    const ask = (n) =>
      world
        .stranger()
        .call('POST', '/account/email/code', { email: 'a@example.com' }, from(`192.0.2.${n}`));
    for (let n = 0; n < 8; n++) await ask(n);
    expect(world.mailbox.to('a@example.com')).toHaveLength(6);
  });

  test('only the public address is its own origin', async () => {
    const status = async (origin) =>
      (await world.stranger().call('GET', '/account', undefined, { headers: { origin } })).status;
    expect([await status('https://game.example'), await status(world.url.slice(0, -1))]).toEqual([
      200, 403,
    ]);
  });

  test('mail that cannot be sent is reported', async () => {
    await world.mailbox.stop();
    const answer = await world
      .stranger()
      .call('POST', '/account/email/code', { email: 'b@example.com' });
    expect(refusal(answer)).toEqual([424, 'noMail']);
  });
});
