import { beforeEach, expect, test } from 'vitest';
import { setResult, showAs, undoImport } from '../../../src/features/circle/rules/changes.ts';
import { changeBetween } from '../../../src/features/circle/rules/live.ts';
import { LIMITS } from '../../../src/server/circles/limits.ts';
import { onEachDatabase } from '../support/server.ts';
import { daily, goLive, HOURS, margin, pasted, refusal, tableIn, word } from './support.ts';

const START = '2026-12-10';
const YESTERDAY = '2026-12-24';
const TODAY = '2026-12-25';

onEachDatabase((world) => {
  let ada, bo, club;
  const join = (client, key, name) => client.call('POST', '/circles/join', { key, name });
  const table = async (client = ada) => tableIn(await club.seenBy(client));
  const change = async (update, client = ada) => {
    const { circle } = await club.seenBy(client);
    return client.call('POST', `${club.path}/changes`, changeBetween(circle, update(circle)));
  };

  beforeEach(async () => {
    world.setTime(`${TODAY}T12:00Z`);
    [ada, bo] = [await world.guest(), await world.guest()];
    club = await goLive(ada, START, { history: [pasted('Ada', START, 3), pasted('Bo', START, 4)] });
  });

  test('going live twice makes one circle, and an unchanged one answers with its stamp', async () => {
    const again = await ada.ok('POST', '/circles', {
      circle: club.circle,
      name: 'Ada',
      hours: HOURS,
    });
    expect([again.id, await ada.ok('GET', '/circles')]).toEqual([club.id, { ids: [club.id] }]);
    const { stamp } = await club.seenBy(ada);
    expect(await ada.ok('GET', `${club.path}?known=${stamp}`)).toEqual({ stamp });
    await ada.sync([word(YESTERDAY, 2)]);
    expect(tableIn(await ada.ok('GET', `${club.path}?known=${stamp}`))).toEqual({
      Ada: 41,
      Bo: 15,
    });
  });

  test('a joiner claims a free name, and brings the rounds played since the start', async () => {
    const key = { invite: club.invite };
    expect(await bo.ok('POST', '/circles/doorstep', { key })).toMatchObject({ unclaimed: ['Bo'] });
    await bo.sync([word('2026-12-09', 1), word('2026-12-11', 2), margin(YESTERDAY, 35, 45)]);
    expect(await refusal(join(bo, key, 'ada'))).toBe('409 nameTaken');
    expect(await refusal(join(bo, key, 'fuck'))).toBe('400 badName');
    await club.admit(bo, 'bo');
    await bo.sync([word('2026-12-12', 3)]);
    expect(await table()).toEqual({ Ada: 19, Bo: 15 + 22 + 23 + 19 });
    await bo.ok('PUT', `${club.path}/name`, { name: 'Bea' });
    expect(await table()).toEqual({ Ada: 19, Bo: 15, Bea: 64 });
  });

  test.each([
    ['spellbound', { letters: 'acehrst', answers: ['chart', 'teach', 'charts'], daily: true }, []],
    ['scramble', { letters: 'aacehrrtc', answer: 'character', target: 60 }, [{ start: {} }]],
  ])('%s enters as it scores', async (game, puzzle, opening) => {
    const scores = [];
    for (const words of [['chart'], ['chart', 'teach']]) {
      const played = daily(game, YESTERDAY, puzzle, [
        ...opening,
        ...words.map((word) => ({ word })),
      ]);
      await ada.sync([played]);
      const { score, outOf } = played[1];
      expect((await club.seenBy(ada)).rounds).toEqual([
        ['Ada', game, YESTERDAY, score, outOf, expect.any(Array)],
      ]);
      scores.push(score);
    }
    expect(scores[1]).toBeGreaterThan(scores[0]);
  });

  test('only what a round’s moves come to on its day enters, and only once', async () => {
    const [key, five] = word(YESTERDAY, 5);
    const [, first] = word('2026-12-20', 1);
    await ada.sync([
      [key, { ...five, score: 1 }],
      word('2026-12-23', 1, { late: true }),
      word('2099-01-01', 1),
      word('2026-12-27', 2),
      ['log/word/practice/2026-12-20', { ...first, mode: 'practice' }],
      daily('word', '2026-12-21', { answer: 'crane', tries: 6 }, [{ guess: 'about', row: 0 }]),
    ]);
    expect(await table()).toEqual({ Ada: 19 + 11, Bo: 15 });
    await ada.sync([[key, null]], '', Date.now() + 1000);
    await ada.sync([word(YESTERDAY, 1)], '', Date.now() + 2000);
    expect(await table()).toEqual({ Ada: 30, Bo: 15 });

    world.setTime('2027-01-05T12:00Z');
    await ada.sync([word('2026-12-22', 1), word('2027-01-02', 3)]);
    expect(await table()).toEqual({ Ada: 30 + 22 + 19, Bo: 15 });
  });

  test('a member pastes, and only the owner corrects, renames and undoes', async () => {
    await club.admit(bo, 'Bo');
    await ada.sync([word(YESTERDAY, 6)]);
    const posing = { ...pasted('Ada', YESTERDAY, 1, 'word'), sender: ['Ada', 9e15] };
    await bo.ok('POST', `${club.path}/changes`, { entries: [posing, pasted('Fuck', START, 2)] });
    const standIn = Object.keys(await table()).find((name) => /^Player \d+$/.test(name));
    expect(await table()).toEqual({ Ada: 26, Bo: 15, [standIn]: 22 });

    const updates = [
      (circle) => undoImport(circle, circle.entries.at(-1).batch),
      (circle) => setResult(circle, pasted('Bo', START), { value: 1 }, 5),
      (circle) => showAs(circle, ['Ada'], 'Adah', 5),
    ];
    for (const update of updates) {
      expect(await refusal(change(update, bo))).toBe('403 ownerOnly');
      expect((await change(update)).status).toBe(200);
    }
    expect(await table(bo)).toEqual({ Adah: 26, Bo: 25 });
    expect(await refusal(change((circle) => showAs(circle, ['Bo'], 'Fuck', 5)))).toBe(
      '400 offensiveName',
    );
  });

  test('a password is kept hashed, and an invite can be withdrawn', async () => {
    const key = { id: club.id.toLowerCase(), password: 'open sesame' };
    expect(await refusal(join(bo, key, 'Bo'))).toBe('403 wrongPassword');
    await ada.ok('PUT', `${club.path}/password`, { password: 'open sesame' });
    await ada.ok('PUT', `${club.path}/invite`, { isOpen: false });
    expect(JSON.stringify(await world.db.sql`select * from circle_door`)).not.toContain('sesame');
    expect(await refusal(join(bo, { invite: club.invite }, 'Bo'))).toBe('404 badInvite');
    expect(await refusal(join(bo, { ...key, password: 'open' }, 'Bo'))).toBe('403 wrongPassword');
    expect((await join(bo, key, 'Bo')).body).toEqual({ id: club.id });
  });

  test('a removed member keeps their past, and has no way back but a new invite', async () => {
    await ada.ok('PUT', `${club.path}/password`, { password: 'open sesame' });
    await (await club.admit(bo, 'Bo')).sync([word(YESTERDAY, 2)]);
    await ada.ok('DELETE', `${club.path}/members/${bo.id}`);
    await bo.sync([word('2026-12-23', 1)]);
    expect(await table()).toEqual({ Ada: 19, Bo: 37 });
    expect(await bo.ok('GET', '/circles')).toEqual({ ids: [] });
    for (const client of [bo, await world.guest()]) {
      expect(await refusal(join(client, { invite: club.invite }, 'Bo'))).toBe('404 badInvite');
      expect((await join(client, { id: club.id, password: 'open sesame' }, 'Bo')).status).toBe(403);
    }
    const { invite } = (await club.seenBy(ada)).door;
    expect((await join(bo, { invite }, 'Bo')).status).toBe(200);
  });

  test('an owner hands over before leaving, and a deleted account hands over by itself', async () => {
    await club.admit(bo, 'Bo');
    world.setTime(`${TODAY}T13:00Z`);
    const cy = await club.admit(await world.guest(), 'Cy');
    const di = await club.admit(await world.guest(), 'Di');
    const leave = () => ada.call('DELETE', `${club.path}/members/${ada.id}`);
    expect(await refusal(leave())).toBe('409 handOverFirst');
    await ada.ok('PUT', `${club.path}/owner`, { player: di.id });
    expect((await leave()).status).toBe(200);
    await di.sync([word(YESTERDAY, 2)]);
    await di.ok('DELETE', '/account');
    expect([(await club.seenBy(cy)).owner, await table(cy)]).toEqual([bo.id, { Ada: 19, Bo: 15 }]);
    for (const client of [bo, cy]) await client.ok('DELETE', '/account');
    expect(await world.db.sql`select id from circle where id = ${club.id}`).toEqual([]);
  });

  test('a guest who signs in keeps the circle, and gains the account’s rounds', async () => {
    const account = await world.player();
    await account.sync([word('2026-12-23', 1)]);
    await ada.sync([word(YESTERDAY, 2)]);
    await world.addEmail(ada, account.email);
    expect((await club.seenBy(account)).owner).toBe(account.id);
    expect(await table(account)).toEqual({ Ada: 19 + 25 + 22, Bo: 15 });
  });

  test('hours and the zone can be changed, but not so as to end today early', async () => {
    await club.admit(bo, 'Bo');
    const set = (hours) => ada.call('PUT', `${club.path}/hours`, { ...HOURS, ...hours });
    const phaseWith = async (hours) => (await set(hours), await club.seenBy(bo)).phase;
    expect(await phaseWith({ zone: 'America/New_York' })).toBe('quiet');
    expect(await phaseWith({ zone: 'Asia/Calcutta' })).toBe('results');
    expect(await phaseWith({ playFrom: 12, resultsFrom: 13 })).toBe('play');
    expect(await refusal(set({ resultsFrom: 7 }))).toBe('400 invalid');
    for (const zone of ['Mars/Olympus', '+05:00'])
      expect(await refusal(set({ zone }))).toBe('400 badZone');
    await bo.sync([word(TODAY, 2)]);
    expect(await refusal(set({ zone: 'Pacific/Auckland' }))).toBe('409 zoneAhead');
  });

  test('past each limit comes a refusal that names it', async () => {
    const entries = Array.from({ length: LIMITS.results }, (_, n) => ({
      ...pasted(`P${n % 50}`, START, n),
    }));
    expect(await refusal(ada.call('POST', `${club.path}/changes`, { entries }))).toBe(
      '413 historyFull',
    );
    await world.db.sql`
      with users as (
        insert into "user" (id, name, email, "emailVerified")
        select 'u' || n, '', n, false from generate_series(2, ${LIMITS.members}::integer) n returning id),
      players as (insert into player select id, '' from users returning id)
      insert into circle_member select ${club.id}, id, id, true, now() from players`;
    expect(await refusal(join(bo, { invite: club.invite }, 'Bo'))).toBe('409 circleFull');
    for (let n = 1; n < LIMITS.circlesEach; n++) await goLive(ada, START);
    await expect(goLive(ada, START)).rejects.toThrow('tooManyCircles');
  });

  test.runIf(world.database === 'postgres')('password tries are counted by address', async () => {
    const { url } = await world.addInstance({ RATE_FACTOR: '1' });
    ada.url = bo.url = url;
    const knock = (client) =>
      client.call('POST', '/circles/doorstep', { key: { id: club.id, password: 'x' } });
    for (let n = 0; n < 150; n++) expect((await knock(ada)).status).toBe(403);
    expect(await refusal(knock(bo))).toBe('429 tooMany');
  });
});
