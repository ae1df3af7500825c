import { expect, test } from 'vitest';
import { roundAfter } from '../store/device.ts';
import { onEachDatabase } from './support/server.ts';

const round = (key) => [`log/word/daily/${key}`, roundAfter(['maple'], { key })];
const keysOf = async (client) => (await client.sync()).changes.map(({ key }) => key).sort();
const refusal = ({ status, body }) => [status, body.error];

onEachDatabase((world) => {
  async function linked(first, second = world.stranger()) {
    const { code } = await first.ok('POST', '/account/link-code');
    const typed = `${code.slice(0, 4)} - ${code.slice(4)}`.toLowerCase();
    second.id = (await second.ok('POST', '/account/link', { code: typed })).id;
    return second;
  }

  test('a guest is made once, with a cookie that scripts and other sites cannot use', async () => {
    const device = world.stranger();
    const { body, headers } = await device.call('POST', '/account/guest');
    expect(body).toMatchObject({ name: '', isRecoverable: false });
    expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
    expect((await device.ok('POST', '/account/guest')).id).toBe(body.id);
  });

  test('a session’s token is no use without its signature', async () => {
    const device = await world.guest();
    const [[name, value]] = device.cookies;
    device.cookies.set(name, `${value.split('.')[0]}.${'A'.repeat(43)}%3D`);
    expect((await device.ok('GET', '/account')).account).toBeNull();
  });

  test('a link code works once, for five minutes, and only the latest', async () => {
    const first = await world.guest();
    const make = async () => (await first.ok('POST', '/account/link-code')).code;
    const use = async (code) =>
      (await world.stranger().call('POST', '/account/link', { code })).status;
    const [replaced, code] = [await make(), await make()];
    expect([await use(replaced), await use('WRONG')]).toEqual([400, 400]);
    expect((await Promise.all([use(code), use(code), use(code)])).sort()).toEqual([200, 400, 400]);
    const late = await make();
    world.setTime(world.now() + 301_000);
    expect(await use(late)).toBe(400);
  });

  test('a guest who links to an account brings their records and name', async () => {
    const [first, second] = [await world.guest(), await world.guest('Ada')];
    await first.sync([round('2026-12-01')]);
    await second.sync([round('2026-12-02')]);
    const guest = second.id;
    await linked(first, second);
    expect(second.id).toBe(first.id);
    expect(await keysOf(first)).toEqual(['log/word/daily/2026-12-01', 'log/word/daily/2026-12-02']);
    expect((await first.ok('GET', '/account')).account.name).toBe('Ada');
    expect(await world.db.sql`select 1 from "user" where id = ${guest}`).toEqual([]);
  });

  test('a recoverable account is never folded into another', async () => {
    const [first, second] = [await world.guest(), await world.player()];
    await second.sync([round('2026-12-02')]);
    await linked(first, second);
    expect(await keysOf(first)).toEqual([]);
    expect(await keysOf(await world.addEmail(world.stranger(), second.email))).toHaveLength(1);
  });

  test('an address keeps the account’s id and devices, and recovers it elsewhere', async () => {
    const first = await world.guest();
    const [{ id }, second] = [first, await linked(first)];
    await world.addEmail(first, 'kept@example.com');
    expect((await second.ok('GET', '/account')).account).toMatchObject({
      ...{ id, email: 'kept@example.com', isRecoverable: true },
    });
    expect((await world.addEmail(world.stranger(), 'kept@example.com')).id).toBe(id);
    expect((await world.addEmail(await world.guest(), 'kept@example.com')).id).toBe(id);
  });

  test('an emailed code is stored hashed, and fails when wrong, reused, expired or guessed at', async () => {
    const { email } = await world.player();
    async function send() {
      await world
        .stranger()
        .ok('POST', '/account/email/code', { email: ` ${email.toUpperCase()}` });
      return world.mailbox.codeFor(email);
    }
    const use = async (code) =>
      refusal(await world.stranger().call('POST', '/account/email', { email, code }));
    const wrong = [400, 'wrongCode'];
    let code = await send();
    expect(JSON.stringify(await world.db.sql`select value from verification`)).not.toContain(code);
    expect([await use('x'), await use(code), await use(code)]).toEqual([
      wrong,
      [200, undefined],
      wrong,
    ]);
    code = await send();
    await world.db.sql`update verification set "expiresAt" = now() - interval '1 second'`;
    expect(await use(code)).toEqual(wrong);
    code = await send();
    for (const guess of ['a', 'b', 'c', code]) expect(await use(guess)).toEqual(wrong);
  });

  test('only its owner learns that an address is taken', async () => {
    const [{ email }, other] = [await world.player(), await world.player()];
    expect(await other.ok('POST', '/account/email/code', { email })).toEqual({});
    expect(world.mailbox.to(email).at(-1).subject).toBe(
      'This address already has a Tessera account',
    );
  });

  test('an old session fails after sign-out, after being ended, and after deletion', async () => {
    const first = await world.guest();
    const [second, third] = [await linked(first), await linked(first)];
    const status = async (cookie) =>
      (await world.stranger().call('POST', '/account/link-code', {}, { headers: { cookie } }))
        .status;
    const cookies = [first, second, third].map(({ cookie }) => cookie);
    await third.ok('POST', '/account/sign-out');
    const { sessions } = (await first.ok('GET', '/account')).account;
    expect(sessions.map(({ isThis }) => isThis)).toEqual([true, false]);
    const path = `/account/sessions/${sessions[1].id}`;
    expect((await (await world.guest()).call('DELETE', path)).status).toBe(404);
    await first.ok('DELETE', path);
    expect(await Promise.all(cookies.map(status))).toEqual([200, 401, 401]);
    await first.ok('DELETE', '/account');
    expect(await status(cookies[0])).toBe(401);
  });

  test('the export has everything, and deletion leaves no trace in any table', async () => {
    const player = await world.player('Ada');
    await player.sync([round('2026-12-25')]);
    expect(await player.ok('GET', '/account/export')).toMatchObject({
      account: { name: 'Ada', email: player.email },
      records: [{ key: 'log/word/daily/2026-12-25', data: { status: 'won' } }],
    });
    await player.ok('DELETE', '/account');
    const tables = await world.db.sql`select tablename from pg_tables where schemaname = 'public'`;
    for (const { tablename } of tables) {
      const rows = JSON.stringify(await world.db.sql.text(`select * from "${tablename}"`));
      expect(rows, tablename).not.toMatch(new RegExp(`${player.id}|${player.email}`));
    }
  });

  test('a name passes the offence filter, however it arrives', async () => {
    const player = await world.guest('<b>Ada</b>');
    expect(refusal(await player.call('PUT', '/account/name', { name: 'sh1thead' }))).toEqual([
      400,
      'invalid',
    ]);
    await player.sync([['setting/name', 'sh1thead']], '', 1);
    expect((await player.ok('GET', '/account')).account.name).toBe('<b>Ada</b>');
    await player.sync([['setting/name', 'Grace']], '', 2);
    expect((await player.ok('GET', '/account')).account.name).toBe('Grace');
  });

  test('the logs hold no address, token or code', async () => {
    const player = await world.player();
    const { code } = await player.ok('POST', '/account/link-code');
    const logs = world.logs.join('');
    expect(logs).toContain('"route":"/account/email"');
    const token = [...player.cookies.values()][0].split('.')[0];
    for (const secret of ['example.com', '127.0.0.1', token, code])
      expect(logs).not.toContain(secret);
  });
});
