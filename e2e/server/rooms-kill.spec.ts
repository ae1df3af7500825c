import { setTimeout as sleep } from 'node:timers/promises';
import { spawnServer } from '../../scripts/server/process.ts';
import { seededRandom } from '../../src/core/random.ts';
import { unluckyPlayer, until } from '../../test/server/rooms/model.ts';
import { dial, puzzleOf, roomOf } from '../../test/server/rooms/player.ts';
import { hasPostgres } from '../../test/server/support/world.ts';
import { expect, test } from '../support/server.ts';

// The engine's model test again, on whole processes and real sockets.

test.skip(!hasPostgres, 'Two instances need PostgreSQL.');
test.use({ startTime: null });

test('an instance is killed in the middle of three matches, and no word is lost or doubled', async ({
  world,
}) => {
  test.setTimeout(150_000);
  const random = seededRandom('kill');
  const weather = { isBad: false };
  const instances = await Promise.all(
    [0, 1].map(() => spawnServer({ ...world.env, LOG_LEVEL: 'error' })),
  );
  const players = [];
  try {
    for (let room = 0; room < 3; room++) {
      const { code, players: seated } = await roomOf(world, 'spellbound', 'Ann', 'Bo');
      await seated[0].send({ kind: 'start' });
      const words = (await puzzleOf(world, code)).answers.slice(0, 18);
      for (const [n, { client, close }] of seated.entries()) {
        close();
        const anywhere = (random, events) => {
          const { url } = instances[(n + Number(random() < 0.3)) % 2];
          return dial({ url, cookie: client.cookie }, `code=${code}`, events);
        };
        players.push(Object.assign(unluckyPlayer(`${random()}`, weather, anywhere), { words }));
      }
    }
    await until(() => players.every(({ link }) => link.picture?.view.phase === 'timed'));

    weather.isBad = true;
    for (let turn = 0; turn < 18; turn++) {
      for (const player of players) {
        await until(() => player.link.picture);
        player.move({ word: player.words[turn] });
        if (random() < 0.1) player.reload();
        await sleep(15 * random());
      }
      if (turn === 9) await instances[0].kill('SIGKILL');
    }
    weather.isBad = false;

    for (const player of players) {
      await expect
        .poll(() => player.link.outbox.length === 0 && player.link.picture?.view, {
          timeout: 30_000,
        })
        .toMatchObject({ me: { found: player.words }, rival: { count: 18 } });
      // A word that was judged twice would have been refused as found.
      expect(player.refused).toEqual([]);
    }
  } finally {
    await Promise.all(instances.map(({ kill }) => kill()));
    players.forEach(({ link }) => link.close());
  }
});
