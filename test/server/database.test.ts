import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { Client } from '../../scripts/server/client.ts';
import { newDataFolder } from '../../scripts/server/data-folder.ts';
import { restoreBackup, writeBackup } from '../../src/server/database/backup.ts';
import { openDatabase } from '../../src/server/database/database.ts';
import { LATEST_MIGRATION, migrate, versionOf } from '../../src/server/database/migrate.ts';
import { readSettings } from '../../src/server/settings.ts';
import { roundAfter } from '../store/device.ts';
import { tableIn } from './circles/support.ts';
import { guessing, startChat } from './support/chat.ts';
import { PUSH_ORIGIN, useEveryFeature } from './support/in-use.ts';
import { DATABASES, hasPostgres, startWorld, useWorld } from './support/server.ts';

const scratch = [mkdtempSync(join(tmpdir(), 'tessera-backup-'))];
const file = (name) => join(scratch[0], name);
afterAll(() => scratch.forEach((folder) => rmSync(folder, { recursive: true })));

const embedded = useWorld('embedded');
const worlds = { embedded, postgres: hasPostgres && useWorld('postgres') };

async function emptyDatabase(kind) {
  if (kind === 'postgres') return { DATABASE_URL: await worlds.postgres.postgres.newDatabase() };
  scratch.push(await newDataFolder());
  return { DATA_DIR: scratch.at(-1) };
}

async function using(env, work) {
  const db = await openDatabase(env);
  return work(db).finally(db.close);
}

async function everyRow({ sql }) {
  const tables =
    await sql`select tablename from pg_tables where schemaname = 'public' and tablename !~ '^kysely' order by 1`;
  const rows = {};
  for (const { tablename } of tables) {
    const found = await sql.text(`select * from "${tablename}"`);
    rows[tablename] = found
      .filter(({ name }) => name !== 'epoch')
      .map((row) => JSON.stringify(row))
      .sort();
  }
  return rows;
}

const pairs = hasPostgres
  ? [
      ['embedded', 'postgres'],
      ['postgres', 'embedded'],
    ]
  : [['embedded', 'embedded']];

test.each(pairs)(
  'a backup of %s restores whole to %s, and devices resend what is newer',
  async (from, to) => {
    const world = worlds[from];
    const player = await world.player('Zoë\t"\\');
    const puzzles = Array.from({ length: 450 }, (_, n) => [
      `puzzle/${n}`,
      { id: `${n}`, code: 'c', word: '\n\t\0\u2028😀', from: '', createdAt: n },
    ]);
    const { cursor } = await player.sync([
      ['log/word/daily/2026-12-25', roundAfter(['maple'])],
      ...puzzles,
    ]);
    const count = await writeBackup(world.db, file(from));
    const env = await emptyDatabase(to);
    await using(env, async (db) => {
      expect(await restoreBackup(db, file(from))).toBe(count);
      expect(await everyRow(db)).toEqual(await everyRow(world.db));
      await expect(restoreBackup(db, file(from))).rejects.toThrow('in use already');
    });
    const moved = await world.addInstance({ DATABASE_URL: '', ...env });
    const device = Object.assign(new Client(moved.url), { id: player.id, cookies: player.cookies });
    const answer = await device.sync([], cursor);
    expect([answer.isAfresh, answer.changes.length]).toEqual([true, 451]);
    await moved.stop();
  },
);

// For a new migration's fixture, run this with KEEP_BACKUP=test/server/fixtures/<its name>.backup.gz.
test('a backup holds the rows of every feature', async () => {
  const chat = await startChat();
  chat.answer = guessing('ingot', 'stoat', 'quilt');
  const env = { INKLING_URL: chat.url, INKLING_MODEL: 'stand-in', PUSH_ORIGINS: PUSH_ORIGIN };
  const world = await startWorld('embedded', { env });
  onTestFinished(() => Promise.all([world.stop(), chat.stop()]));
  await useEveryFeature(world);
  const backup = process.env.KEEP_BACKUP ?? file('in-use');
  await writeBackup(world.db, backup);
  const rows = await everyRow(world.db);
  const unused = Object.keys(rows).filter((table) => rows[table].length === 0);
  expect(unused).toEqual(['account', 'job', 'passkey', 'verification']);
  await using(await emptyDatabase(DATABASES.at(-1)), async (db) => {
    await restoreBackup(db, backup);
    expect(await everyRow(db)).toEqual(rows);
  });
});

// The fixtures are what operators have stored. Add to them, but never change one.
const FIXTURES = join(import.meta.dirname, 'fixtures');
const TABLES = {
  '07-inkling.backup.gz': { Ada: 39, Flo: 19 },
  // Both members have played, so the day's results are out, with Ada's word in one.
  '09-book.backup.gz': { Ada: 64, Flo: 19, Bo: 0 },
};

test.each(DATABASES.flatMap((kind) => readdirSync(FIXTURES).map((name) => [name, kind])))(
  'the stored database %s opens whole on %s',
  async (name, kind) => {
    const env = await emptyDatabase(kind);
    await using(env, (db) => restoreBackup(db, join(FIXTURES, name)));
    const world = await startWorld('embedded', { env: { DATABASE_URL: '', ...env } });
    onTestFinished(world.stop);
    const ada = await world.addEmail(world.stranger(), 'ada@example.com');
    expect((await ada.sync()).changes).toHaveLength(3);
    expect((await ada.ok('GET', '/board')).rows).toMatchObject([{ name: 'Ada', wins: 1 }]);
    expect((await ada.ok('GET', '/ranked')).game.rows).toHaveLength(1);
    const { circle, secret_puzzle: secrets } = await ada.ok('GET', '/account/export');
    expect(tableIn(await ada.ok('GET', `/circles/${circle[0].id}`))).toEqual(TABLES[name]);
    expect(await ada.ok('GET', `/secrets/${secrets[0].code}/results`)).toMatchObject({
      word: 'maple',
      players: [{ name: 'Bo', status: 'won' }],
    });
  },
);

test('a damaged backup is refused with its cause, and nothing of it is kept', async () => {
  await embedded.player();
  await writeBackup(embedded.db, file('whole'));
  const whole = readFileSync(file('whole'));
  const text = gunzipSync(whole).toString();
  const cases = [
    [whole.subarray(0, -40), 'cut short'],
    [gzipSync(text.replace(/\d+\n$/, '')), 'cut short'],
    ['{"backup":true}', 'not a server'],
    [gzipSync(text.replace(LATEST_MIGRATION, '99-later')), 'newer version'],
  ];
  await using(await emptyDatabase(DATABASES.at(-1)), async (db) => {
    await migrate(db);
    for (const [bytes, cause] of cases) {
      writeFileSync(file('bad'), bytes);
      await expect(restoreBackup(db, file('bad'))).rejects.toThrow(cause);
      expect(await db.sql`select * from player`).toEqual([]);
    }
    await expect(restoreBackup(db, file('missing'))).rejects.toThrow('ENOENT');
  });
});

test('the embedded database keeps a backup of each of its last seven days', async () => {
  for (let day = 1; day <= 9; day++) {
    embedded.setTime(`2027-01-0${day}T05:00:00Z`);
    await embedded.server.tick();
  }
  const kept = readdirSync(join(embedded.env.DATA_DIR, 'backups'));
  expect(kept).toEqual([3, 4, 5, 6, 7, 8, 9].map((day) => `2027-01-0${day}.backup.gz`));
});

test('a second server on one embedded folder is refused', async () => {
  await expect(embedded.addInstance()).rejects.toThrow('Another server is using');
  expect((await embedded.stranger().ok('GET', '/health')).ok).toBe(true);
});

describe.runIf(hasPostgres)('on PostgreSQL', () => {
  test('migrations are safe to run at once, and twice, and a newer database is refused', async () => {
    const env = await emptyDatabase('postgres');
    await Promise.all([1, 2, 3].map(() => using(env, (db) => migrate(db))));
    await using(env, async (db) => {
      await migrate(db);
      expect(await versionOf(db)).toBe(LATEST_MIGRATION);
      await db.sql`insert into kysely_migration values ('99-later', '')`;
      await expect(migrate(db)).rejects.toThrow('newer version');
    });
  });

  test('instances share sessions, and a job runs on one of them until it succeeds', async () => {
    const world = worlds.postgres;
    const servers = [world.server, await world.addInstance()];
    const player = await world.guest();
    player.url = servers[1].url;
    expect((await player.ok('GET', '/account')).account.id).toBe(player.id);
    await expect(
      servers[0].services.once('job', () => Promise.reject(new Error('no'))),
    ).rejects.toThrow('no');
    let runs = 0;
    await Promise.all(
      [...servers, ...servers].map(({ services }) => services.once('job', async () => runs++)),
    );
    world.setTime(world.now() + 3_600_000);
    await servers[1].services.once('job', async () => runs++);
    expect(runs).toBe(1);
  });

  test('while the database is down health says so, and it recovers by itself', async () => {
    const world = worlds.postgres;
    const player = await world.guest();
    const heard = [];
    await world.db.listen('news', (message) => heard.push(message));
    await world.postgres.crash();
    expect(await player.call('GET', '/health')).toMatchObject({ status: 503, body: { ok: false } });
    expect((await player.call('GET', '/account')).body.error).toBe('unavailable');
    await world.postgres.start();
    await expect.poll(() => heard, { timeout: 20_000 }).toEqual([undefined]);
    await world.db.sql`select pg_notify('news', 'back')`;
    await expect.poll(() => heard.at(-1), { timeout: 20_000 }).toBe('back');
  });
});

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a number from 0 to 65535.'],
  [
    { DATABASE_URL: 'mysql://user:secret@db' },
    'DATABASE_URL must be an address that starts with postgres:// or postgresql://.',
  ],
  [
    { PUBLIC_URL: 'game.example' },
    'PUBLIC_URL must be an address that starts with https:// or http://.',
  ],
  [
    { OAUTH_CLIENT_ID: 'id' },
    'OAUTH_DISCOVERY_URL and OAUTH_CLIENT_ID go together: set both or neither.',
  ],
])('the setting %o is refused by name', (env, message) => {
  expect(() => readSettings(env, '.')).toThrow(message);
});
