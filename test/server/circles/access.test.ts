import { createECDH, randomBytes } from 'node:crypto';
import { setMoment } from '../../../src/server/circles/access.ts';
import { accessTable } from '../support/access.ts';
import { onEachDatabase } from '../support/server.ts';
import { goLive, HOURS, margin, pasted, word } from './support.ts';

const [YESTERDAY, TODAY] = ['2026-12-24', '2026-12-25'];
const IN = ['member', 'owner'];
/** Nothing is sent to it: no job runs within a circle's reminder hours here. */
const ORIGIN = 'http://127.0.0.1:5450';
const SUBSCRIPTION = {
  endpoint: `${ORIGIN}/push`,
  keys: {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  },
};

onEachDatabase(
  (world) => {
    /** It is noon. The owner, a third member and the removed one have played today; `member` has not. */
    async function setUp() {
      const owner = await world.player();
      const history = [pasted('Flo', YESTERDAY, 3), pasted('Flo', TODAY, 3)];
      const club = await goLive(owner, YESTERDAY, { history });
      const member = await club.admit(await world.player(), 'Bo');
      const removed = await club.admit(await world.guest(), 'Cy');
      const third = await club.admit(await world.player(), 'Di');
      const rounds = [YESTERDAY, TODAY].flatMap((day) => [word(day, 3), margin(day, 30, 50)]);
      for (const client of [owner, removed, third]) await client.sync(rounds);
      await third.ok('PUT', `${club.path}/bulletin`, { isWanted: true });
      await third.ok('PUT', `${club.path}/reminder`, SUBSCRIPTION);
      await owner.ok('DELETE', `${club.path}/members/${removed.id}`);
      const [{ id: session }] = await world.db
        .sql`select id from session where "userId" = ${removed.id}`;
      return { ...club, session, owner, member, removed, third };
    }

    const sees =
      (pick) =>
      async (client, { path }) => {
        const { status, body } = await client.call('GET', path);
        return status === 200 ? pick(body).length : 0;
      };
    const does = (method, tail, body) => async (client, scene) => {
      const value = (part) => (typeof part === 'function' ? part(scene, client) : part);
      return Number(
        (await client.call(method, scene.path + value(tail), value(body))).status === 200,
      );
    };

    /** Another player's results of a day, each way that they are kept, as they stand at `time`. */
    function results(what, day, time, allowed, allowedRanges = allowed) {
      const moment = `${TODAY}T${time}Z`;
      const row = (kind, roles, pick, select) => ({
        what: `${what}: ${kind}`,
        allowed: roles,
        async api(client, scene) {
          world.setTime(moment);
          return sees(pick)(client, scene).finally(() => world.setTime(`${TODAY}T12:00Z`));
        },
        sql: async (sql, scene) => (await setMoment(sql, Date.parse(moment)), select(sql, scene)),
      });
      return [
        row(
          'rounds',
          allowed,
          ({ rounds }) => rounds.filter((one) => one[0] === 'Di' && one[2] === day),
          (sql, { third }) =>
            sql`select from circle_round where player = ${third.id} and day = ${day}`,
        ),
        row(
          'pasted',
          allowed,
          ({ circle }) => circle.entries.filter((one) => one.day === day),
          (sql, { id }) => sql`select from circle_pasted where circle = ${id} and day = ${day}`,
        ),
        row(
          'ranges',
          allowedRanges,
          ({ reveals }) => reveals.filter((one) => one.day === day),
          (sql, { third }) =>
            sql`select from circle_range where player = ${third.id} and day = ${day}`,
        ),
      ];
    }

    const judged = (what, allowed, api, sql, changes = false) => ({
      what,
      allowed,
      bySql: [],
      api,
      sql,
      changes,
    });
    const hidden = (what, sql) => ({ what, allowed: [], sql });

    accessTable(world, setUp, [
      {
        what: 'the circle',
        allowed: IN,
        api: sees(({ circle }) => [circle]),
        sql: (sql, { id }) => sql`select record from circle where id = ${id}`,
      },
      {
        what: 'the list of circles',
        allowed: IN,
        api: async (client, { id }) =>
          Number((await client.call('GET', '/circles')).text.includes(id)),
        sql: (sql, { id }) => sql`select from my_circles() where circle = ${id}`,
      },
      {
        what: 'another member',
        allowed: IN,
        api: sees(({ members }) => members),
        sql: (sql, { third }) => sql`select from circle_member where player = ${third.id}`,
      },
      {
        what: 'who has played',
        allowed: IN,
        api: sees(({ members }) => members.flatMap(({ played }) => played)),
        sql: (sql, { id }) => sql`select from circle_turnout(${id}, ${TODAY}) where games <> '{}'`,
      },
      {
        what: 'the invite',
        allowed: ['owner'],
        api: sees(({ door }) => door?.invite ?? ''),
        sql: (sql, { id }) => sql`select invite from circle_door where circle = ${id}`,
      },
      ...results('yesterday', YESTERDAY, '12:00', IN, ['owner']),
      ...results('today, during play', TODAY, '12:00', []),
      ...results('today, in the results', TODAY, '17:00', ['owner']),
      hidden(
        'results with no time given',
        (sql, { third }) => sql`select from circle_round where player = ${third.id}`,
      ),
      hidden('the password’s hash', (sql) => sql`select password from circle_door`),
      hidden(
        'another’s bulletin',
        (sql, { third }) => sql`select from circle_bulletin where player = ${third.id}`,
      ),
      hidden(
        'another’s reminder',
        (sql, { third }) => sql`select from circle_reminder where player = ${third.id}`,
      ),
      hidden(
        'changing another’s round',
        (sql, { third }) =>
          sql`update circle_round set value = 6 where player = ${third.id} returning 1`,
      ),
      hidden(
        'entering another’s round',
        (sql, { id, third }) =>
          sql`insert into circle_round values (${id}, ${third.id}, '2026-12-26', 'word', 6, null, '[]', true) returning 1`,
      ),
      hidden(
        'joining with no key',
        (sql, { id }) =>
          sql`insert into circle_member values (${id}, me(), 'X', true, now()) returning 1`,
      ),
      {
        what: 'entering one’s own round',
        allowed: IN,
        sql: (sql, { id }) =>
          sql`insert into circle_round values (${id}, me(), '2026-12-26', 'word', 6, null, '[]', true) returning 1`,
      },
      {
        what: 'asking for the bulletin',
        allowed: IN,
        api: does('PUT', '/bulletin', { isWanted: true }),
        sql: (sql, { id }) =>
          sql`insert into circle_bulletin values (${id}, me(), 't', ${TODAY}) returning 1`,
      },
      {
        what: 'asking for a reminder',
        allowed: IN,
        api: does('PUT', '/reminder', SUBSCRIPTION),
        sql: (sql, { id, session }) =>
          sql`insert into circle_reminder values (${id}, me(), ${session}, '', '', '') returning 1`,
      },
      { what: 'stopping a reminder', allowed: IN, api: does('DELETE', '/reminder') },
      judged(
        'pasting',
        IN,
        does('POST', '/changes', { entries: [pasted('Gus', YESTERDAY, 2)] }),
        (sql, { id }) =>
          sql`insert into circle_pasted values (${id}, '2026-12-20', 'mini', false, '') returning 1`,
      ),
      judged(
        'changing one’s name',
        IN,
        does('PUT', '/name', ({ owner }, client) => ({ name: client === owner ? 'Al' : 'Bea' })),
        (sql) => sql`update circle_member set name = 'X', is_in = true returning 1`,
      ),
      judged(
        'renaming a player',
        ['owner'],
        does('POST', '/changes', { aliases: [{ from: 'Flo', to: 'F', at: 1 }] }),
        (sql) => sql`update circle set record = '{}' returning 1`,
      ),
      judged(
        'the hours',
        ['owner'],
        does('PUT', '/hours', HOURS),
        (sql) => sql`update circle set results_from = 0 returning 1`,
      ),
      judged(
        'a new invite',
        ['owner'],
        does('PUT', '/invite', { isOpen: true }),
        (sql) => sql`update circle_door set invite = null returning 1`,
      ),
      judged(
        'a new password',
        ['owner'],
        does('PUT', '/password', { password: 'open sesame' }),
        (sql) => sql`update circle_door set password = null returning 1`,
      ),
      judged(
        'removing a member',
        ['owner'],
        does('DELETE', ({ third }) => `/members/${third.id}`),
        (sql) => sql`delete from circle_member returning 1`,
        true,
      ),
      judged(
        'leaving',
        ['member'],
        does('DELETE', (_, { id }) => `/members/${id || 'nobody'}`),
        undefined,
        true,
      ),
      judged(
        'handing over',
        ['owner'],
        does('PUT', '/owner', ({ third }) => ({ player: third.id })),
        (sql) => sql`update circle set owner = me() returning 1`,
        true,
      ),
      judged(
        'deleting the circle',
        ['owner'],
        does('DELETE', ''),
        (sql) => sql`delete from circle returning 1`,
        true,
      ),
    ]);
  },
  { env: { PUSH_ORIGINS: ORIGIN } },
);
