import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { Client } from '../../scripts/server/client.ts';
import { newDataFolder } from '../../scripts/server/data-folder.ts';
import { freePort, postgresPrograms, startPostgres } from '../../scripts/server/postgres.ts';
import { spawnServer } from '../../scripts/server/process.ts';
import { roundOf } from '../../src/core/play.ts';
import { seededRandom } from '../../src/core/random.ts';
import { rules } from '../../src/games/word/rules/game.ts';

// These need no browser, but they do need the built server as a process of its own.

const PLAYERS = 6;
const TURNS_A_ROUND = 4;

/** One turn, sent alone, so that only the server's merge can make a round whole. */
function turnRecord(n) {
  const key = `${Math.floor(n / TURNS_A_ROUND)}`;
  const turn = { id: `${n}`, by: '', at: n, move: { guess: 'tiles', row: n % TURNS_A_ROUND } };
  const puzzle = { answer: 'maple', tries: 6 };
  return [
    `log/word/practice/${key}`,
    roundOf(rules, { mode: 'practice', key, puzzle, turns: [turn], seenAt: n }),
  ];
}

/** Sends turns until told to stop. As on a device, one that is not acknowledged is sent again. */
async function keepPlaying(player, load) {
  let [acknowledged, cursor] = [0, ''];
  while (!load.isOver) {
    const [key, data] = turnRecord(acknowledged);
    const body = { account: player.id, cursor, changes: [{ key, rev: acknowledged, data }] };
    const answer = await player.call('POST', '/sync', body).catch(() => undefined);
    load.statuses.add(answer?.status ?? 'no answer');
    if (answer?.status !== 200) {
      await sleep(50);
      continue;
    }
    expect(answer.body.isAfresh, 'the server forgot what it had acknowledged').toBe(false);
    [acknowledged, cursor] = [acknowledged + 1, answer.body.cursor];
    load.done += 1;
  }
  return acknowledged;
}

async function storedTurns(player) {
  const pages = [await player.sync()];
  while (pages.at(-1).hasMore) pages.push(await player.sync([], pages.at(-1).cursor));
  const turns = pages.flatMap(({ changes }) => changes.flatMap(({ data }) => data.turns));
  return turns.map(({ id }) => Number(id)).sort((a, b) => a - b);
}

/** Runs each blow at a random moment under load, and gives the statuses that the players saw. */
async function underLoad(settings, blows) {
  const env = { ...settings, PORT: `${await freePort()}`, RATE_FACTOR: '1000' };
  let server = await spawnServer(env);
  const load = { isOver: false, done: 0, statuses: new Set() };
  const random = seededRandom('kill');
  const restart = async (signal) => {
    const code = await server.kill(signal);
    server = await spawnServer(env);
    return code;
  };
  try {
    const players = await Promise.all(
      Array.from({ length: PLAYERS }, () => new Client(server.url).guest()),
    );
    const playing = Promise.all(players.map((player) => keepPlaying(player, load)));
    for (const blow of [...blows, () => (load.isOver = true)]) {
      const due = load.done + 20 + random() * 60;
      await Promise.race([
        playing,
        expect.poll(() => load.done, { timeout: 60_000, intervals: [7] }).toBeGreaterThan(due),
      ]);
      await blow(restart);
    }
    for (const [index, count] of (await playing).entries())
      expect(await storedTurns(players[index])).toEqual([...Array(count).keys()]);
    return load.statuses;
  } finally {
    load.isOver = true;
    await server.kill('SIGKILL');
  }
}

const kill = (restart) => restart('SIGKILL');
const stop = async (restart) => expect(await restart('SIGTERM')).toBe(0);

test.describe.configure({ timeout: 300_000 });

test('killing the embedded server under load loses no acknowledged write, and doubles none', async () => {
  const DATA_DIR = await newDataFolder();
  const statuses = await underLoad({ DATA_DIR }, [kill, kill, stop, kill]).finally(() =>
    rmSync(DATA_DIR, { recursive: true }),
  );
  expect(statuses).toEqual(new Set([200, 'no answer']));
});

test('nor does killing the server or PostgreSQL', async () => {
  test.skip(!postgresPrograms, 'PostgreSQL is not installed');
  const postgres = await startPostgres();
  const crash = () => postgres.crash().then(postgres.start);
  const blows = [kill, crash, crash, kill, stop, crash];
  const statuses = await underLoad({ DATABASE_URL: await postgres.newDatabase() }, blows).finally(
    postgres.remove,
  );
  expect(statuses).toEqual(new Set([200, 503, 'no answer']));
});

test('SIGTERM lets a request that is under way finish', async () => {
  const DATA_DIR = await newDataFolder();
  const server = await spawnServer({ DATA_DIR });
  const player = await new Client(server.url).guest();
  const body = new TransformStream();
  const writer = body.writable.getWriter();
  const answer = player.call('PUT', '/account/name', undefined, {
    body: body.readable,
    duplex: 'half',
  });
  await writer.write(Buffer.from('{"name":'));
  await new Client(server.url).ok('GET', '/health');
  const exit = server.kill('SIGTERM');
  await expect.poll(() => fetch(server.url).then(Boolean, () => false)).toBe(false);
  await writer.write(Buffer.from('"Ada"}')).then(() => writer.close());
  expect([(await answer).body.name, await exit]).toEqual(['Ada', 0]);
  rmSync(DATA_DIR, { recursive: true });
});
