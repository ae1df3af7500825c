import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src/core/random.ts';
import { openDatabase } from '../../../src/server/database/database.ts';
import { createEngine } from '../../../src/server/rooms/engine.ts';
import { CHANNEL, roomLog } from '../../../src/server/rooms/log.ts';
import { openRoom } from '../../../src/server/rooms/open.ts';
import { hasPostgres, useWorld } from '../support/server.ts';
import { unluckyPlayer, until } from './model.ts';
import { tally } from './tally.ts';

const games = new Map([['tally', { rules: tally, data: () => null }]]);
const STEPS = 400;

/**
 * An engine on connections of its own. In bad weather it misses notices, and some of its writes
 * fail, before or after they are stored. `kill` stops it dead in the middle of a write.
 */
async function startInstance(world, random, weather, faults) {
  const db = await openDatabase(world.env);
  const log = roomLog(db.sql);
  const lines = new Set();
  const mishap = new Error('The connection to the database was lost.');
  const isUnlucky = (chance) => weather.isBad && random() < chance;
  let [onWrite, isDead] = [undefined, false];

  async function append(pages, notice) {
    if (isDead || isUnlucky(0.01)) throw mishap;
    const clashes = await log.append(pages, notice);
    weather.clashes += clashes.length;
    if (pages.length > clashes.length) onWrite?.();
    if (isDead || isUnlucky(0.01)) throw mishap;
    return clashes;
  }

  const onFault = (error) => error === mishap || isDead || faults.push(error);
  const engine = createEngine({
    log: { ...log, append },
    games,
    now: world.now,
    onFault,
    graceMs: 1000,
  });
  await db.listen(CHANNEL, (notice) => isDead || isUnlucky(0.05) || engine.hear(notice));

  async function stop() {
    isDead = true;
    lines.forEach((events) => events.onClose(1006));
    await engine.close();
    await db.close();
  }

  return {
    engine,
    stop,
    kill: () => new Promise((killed) => (onWrite = () => killed(stop()))),
    dial(code, seat, events) {
      if (isDead) {
        setTimeout(events.onClose, 0, 1006);
        return { send() {}, close() {} };
      }
      const later = (call) => (value) => setImmediate(() => isDead || call(value));
      const connection = engine.connect(code, seat, {
        send: later(events.onText),
        close: later(events.onClose),
      });
      lines.add(events);
      return { send: later(connection.onMessage), close: connection.onClose };
    },
  };
}

describe.runIf(hasPostgres)('two instances on PostgreSQL', () => {
  const world = useWorld('postgres');

  async function setUp(seed) {
    const random = seededRandom(seed);
    const weather = { isBad: false, clashes: 0 };
    const faults = [];
    const start = () => startInstance(world, seededRandom(`${random()}`), weather, faults);
    const instances = [await start(), await start()];
    const { id } = await world.guest();
    async function seat(count, choose) {
      const code = await world.db.transaction((sql) => openRoom(sql, tally, id, world.now()));
      const players = [];
      for (let n = 0; n < count; n++) {
        const player = { id: `p${n}`, name: `Player ${n}` };
        await instances[n % 2].engine.ask(code, { kind: 'join', player, recent: [] });
        const dial = (random, events) => instances[choose(n, random)].dial(code, player.id, events);
        players.push(unluckyPlayer(`${random()}`, weather, dial));
      }
      await until(() => players.every(({ link }) => link.picture));
      await players[0].link.send({ kind: 'start' });
      await until(() => players.every(({ link }) => link.picture.view));
      return { code, players };
    }
    return { random, weather, faults, start, instances, seat };
  }

  test.each(['a', 'b', 'c'])(
    'no move is lost, doubled or out of order, and all agree (seed %s)',
    async (seed) => {
      const { random, weather, faults, start, instances, seat } = await setUp(seed);
      const spread = (n, random) => (n + Number(random() < 0.3)) % 2;
      const rooms = [await seat(5, spread), await seat(3, spread)];
      const everyone = rooms.flatMap(({ players }) => players);
      const unstored = [];
      let killed;

      weather.isBad = true;
      for (let step = 1; step <= STEPS; step++) {
        const player = everyone[Math.floor(random() * everyone.length)];
        if (step === STEPS / 2) killed = instances[0].kill();
        if (step === STEPS * 0.75) instances[0] = await killed.then(start);
        if (random() < 0.05) player.reload();
        if (!player.link.picture) continue;
        player.move(
          step,
          ({ view }) => view.some(([, move]) => move === step) || unstored.push(step),
        );
        await sleep(8 * random());
      }
      weather.isBad = false;
      await until(() => everyone.every(({ link }) => link.isConnected && link.outbox.length === 0));

      const witness = await start();
      for (const { code, players } of rooms) {
        const { moves } = (await witness.engine.ask(code, { kind: 'look' })).state;
        for (const [n, player] of players.entries()) {
          const stored = moves.flatMap(([by, move]) => (by === `p${n}` ? move : []));
          expect(stored).toEqual(player.made.filter((move) => move % 7 !== 0));
          expect(player.refused).toEqual(player.made.filter((move) => move % 7 === 0));
          await expect.poll(() => player.link.picture.view, { timeout: 15_000 }).toEqual(moves);
        }
      }
      expect({ unstored, faults }).toEqual({ unstored: [], faults: [] });
      // Or the run would have shown nothing.
      expect(weather.clashes).toBeGreaterThan(0);
      expect(everyone.flatMap(({ acknowledged }) => acknowledged).length).toBeGreaterThan(
        STEPS / 4,
      );
      everyone.forEach(({ link }) => link.close());
      await Promise.all([witness, ...instances].map(({ stop }) => stop()));
    },
  );

  test('the players of a dead instance come to be away, and an idle room leaves memory', async () => {
    const { instances, seat } = await setUp('away');
    const { players } = await seat(2, (n) => n);
    await instances[0].stop();
    const patience = { timeout: 15_000 };
    await expect
      .poll(() => players[1].link.picture.lobby, patience)
      .toMatchObject({
        captain: 'p1',
        seats: [{ present: false }, { present: true }],
      });
    await players[1].link.send({ kind: 'end' });
    players.forEach(({ link }) => link.close());
    await expect.poll(instances[1].engine.size, patience).toBe(0);
    await instances[1].stop();
  });
});
