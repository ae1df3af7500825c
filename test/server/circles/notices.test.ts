import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { afterAll, expect, test } from 'vitest';
import { isPushService } from '../../../src/server/circles/push.ts';
import { onEachDatabase } from '../support/server.ts';
import { goLive, refusal, word } from './support.ts';

const devices = new Map();

/** A push service of this test's own, which reads each message with its device's keys. */
const service = createServer(async (request, response) => {
  const { privateKey, authSecret, got, status } = devices.get(request.url);
  const message = ece.decrypt(await buffer(request), {
    version: 'aes128gcm',
    privateKey,
    authSecret,
  });
  got.push({ ...JSON.parse(message), authorization: request.headers.authorization });
  response.writeHead(status).end();
}).listen(0, '127.0.0.1');
await once(service, 'listening');
const ORIGIN = `http://127.0.0.1:${service.address().port}`;
afterAll(() => service.close().closeAllConnections());

function newDevice(status = 201) {
  const [privateKey, authSecret, path] = [
    createECDH('prime256v1'),
    randomBytes(16),
    `/${devices.size}`,
  ];
  const keys = {
    p256dh: privateKey.generateKeys('base64url'),
    auth: authSecret.toString('base64url'),
  };
  const subscription = { endpoint: ORIGIN + path, keys };
  return devices.set(path, { privateKey, authSecret, status, got: [], subscription }).get(path);
}

test.each([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=a', true],
  ['https://push.example/a', true],
  ['http://fcm.googleapis.com/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://fcm.googleapis.com.example/a', false],
  ['https://name@push.example/a', false],
  ['https://', false],
])('%s is a push service: %s', (endpoint, expected) =>
  expect(isPushService(endpoint, ['https://push.example'])).toBe(expected),
);

onEachDatabase(
  (world) => {
    let second;
    async function tickAt(moment) {
      world.setTime(moment);
      second ??= world.database === 'postgres' && (await world.addInstance());
      await Promise.all([world.server.tick(), second && second.tick()]);
    }

    test('a reminder goes once, to those who have not played, and a dead subscription is dropped', async () => {
      const ada = await world.guest();
      const club = await goLive(ada, '2026-12-25', { title: '<b>Club</b>' });
      const members = [ada];
      for (const name of ['Bo', 'Cy', 'Di', 'Ed'])
        members.push(await club.admit(await world.guest(), name));
      const phones = [201, 201, 410, 503, 201].map(newDevice);
      for (const [n, member] of members.entries())
        await member.ok('PUT', `${club.path}/reminder`, phones[n].subscription);
      await members[1].sync([word('2026-12-25', 3)]);
      await members[4].ok('POST', '/account/sign-out');
      const counts = () => phones.map(({ got }) => got.length);

      await tickAt('2026-12-25T13:58Z');
      expect(counts()).toEqual([0, 0, 0, 0, 0]);
      await tickAt('2026-12-25T14:00Z');
      const failed = phones[3].got.length;
      expect(failed).toBeGreaterThan(0);
      phones[3].status = 201;
      await tickAt('2026-12-25T14:01Z');
      await tickAt('2026-12-25T15:30Z');
      expect(counts()).toEqual([1, 0, 1, failed + 1, 0]);
      expect(phones[0].got[0]).toEqual({
        title: '<b>Club</b>',
        body: 'You haven’t played today’s Tessera yet.',
        authorization: expect.stringContaining(`k=${(await club.seenBy(ada)).pushKey}`),
      });
      expect((await club.seenBy(members[2])).wantsReminder).toBe(false);

      await ada.ok('DELETE', `${club.path}/reminder`);
      await ada.ok('DELETE', `${club.path}/members/${members[3].id}`);
      await tickAt('2026-12-26T14:00Z');
      expect(counts()).toEqual([1, 1, 1, failed + 1, 0]);
      await ada.ok('DELETE', club.path);
    });

    test('an endpoint elsewhere, or a broken key, is refused and not kept', async () => {
      const ada = await world.guest();
      const club = await goLive(ada, '2026-12-25');
      const { endpoint, keys } = newDevice().subscription;
      const subscribe = (body) => refusal(ada.call('PUT', `${club.path}/reminder`, body));
      const unlisted = endpoint.replace('http:', 'https:');
      expect(await subscribe({ endpoint: unlisted, keys })).toBe('400 unknownPushService');
      expect(await subscribe({ endpoint, keys: { ...keys, p256dh: 'B'.repeat(87) } })).toBe(
        '400 invalid',
      );
      expect((await club.seenBy(ada)).wantsReminder).toBe(false);
    });

    test('a bulletin that missed Sunday still goes, and one click stops the next', async () => {
      world.setTime('2026-12-25T12:00Z');
      const ada = await world.player();
      const club = await goLive(ada, '2026-12-25', { title: '<b>Club</b>' });
      const bo = await club.admit(await world.guest(), 'Bo');
      const want = (client) => client.call('PUT', `${club.path}/bulletin`, { isWanted: true });
      expect(await refusal(want(bo))).toBe('409 noEmail');
      await want(ada);
      await ada.sync([word('2026-12-25', 3), word('2026-12-30', 3)]);
      const bulletins = () => world.mailbox.to(ada.email).slice(1);

      await tickAt('2026-12-28T20:00Z');
      expect(bulletins()).toHaveLength(1);
      const [{ headerLines, text }] = bulletins();
      const headers = headerLines.map(({ line }) => line.replace(/\s+/g, ' '));
      const link = /\S+\/api\/unsubscribe\/\S+/.exec(text)[0];
      expect(headers).toContain(`List-Unsubscribe: <${link}>`);
      expect(headers).toContain('List-Unsubscribe-Post: List-Unsubscribe=One-Click');

      const page = await (
        await fetch(link, { headers: { 'sec-fetch-site': 'cross-site' } })
      ).text();
      expect(page).toContain('Stop the weekly bulletin of &lt;b&gt;Club&lt;/b&gt;?');
      expect((await club.seenBy(ada)).wantsBulletin).toBe(true);
      const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
      expect((await fetch(link, { method: 'POST', body })).status).toBe(200);
      await tickAt('2027-01-03T09:00Z');
      expect(bulletins()).toHaveLength(1);
      expect(world.logs.join()).not.toMatch(new RegExp(`${ada.email}|${link.slice(-32)}`));
    });
  },
  { env: { PUSH_ORIGINS: ORIGIN } },
);
