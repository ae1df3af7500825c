import { beforeEach, expect, test } from 'vitest';
import { goLive, refusal, tableIn, word } from './circles/support.ts';
import { accessTable } from './support/access.ts';
import { onEachDatabase } from './support/server.ts';

const [YESTERDAY, TODAY, TOMORROW] = ['2026-12-24', '2026-12-25', '2026-12-26'];

onEachDatabase((world) => {
  beforeEach(() => world.setTime(`${TODAY}T17:00Z`));

  /** Each member has won two days, and so has 20 pebbles. Ada won yesterday by more. */
  async function newClub() {
    const members = [await world.guest(), await world.guest(), await world.guest()];
    const club = await goLive(members[0], YESTERDAY);
    for (const [n, member] of members.entries()) {
      if (n > 0) await club.admit(member, ['Bo', 'Cy'][n - 1]);
      await member.sync([word(YESTERDAY, 2 + n), word(TODAY, 6 - n)]);
    }
    const bet = (client, pick, stake, on = TOMORROW) =>
      client.call('PUT', `${club.path}/wager`, { on, pick: pick.id, stake });
    const payouts = async (client) =>
      (await client.ok('GET', '/book')).wagers.map(({ line }) => line.settled?.payout);
    return { club, bet, payouts, members };
  }

  test('a wager is taken at yesterday’s odds, closes before any result, and changes no rank', async () => {
    const {
      club,
      bet,
      payouts,
      members: [ada, bo, cy],
    } = await newClub();
    const table = tableIn(await club.seenBy(ada));
    const [{ runners }] = (await bo.ok('GET', '/book')).circles;
    expect(runners.map(({ name, tenths }) => `${name} ${tenths}`)).toEqual([
      'Ada 20',
      'Bo 40',
      'Cy 40',
    ]);
    expect(await refusal(bet(ada, bo, 10, TODAY))).toBe('409 bookClosed');
    expect(await refusal(bet(ada, bo, 21))).toBe('409 cannotCover');
    expect(
      (await Promise.all([bet(ada, bo, 20), bet(ada, bo, 20)])).map(({ status }) => status),
    ).toEqual([200, 200]);
    expect(await refusal(bet(ada, cy, 5))).toBe('409 wagered');
    await bet(bo, cy, 5);
    expect(tableIn(await club.seenBy(ada))).toEqual(table);

    await bo.sync([word(TOMORROW, 2)]);
    expect(await refusal(bet(cy, bo, 5))).toBe('409 bookClosed');
    world.setTime(`${TOMORROW}T23:00Z`);
    await cy.sync([word(TOMORROW, 3)]);
    expect(await payouts(ada)).toEqual([undefined]);
    world.setTime('2026-12-27T00:01Z');
    await world.server.tick();
    await ada.sync([word(TOMORROW, 1)]);
    expect([await payouts(ada), await payouts(bo)]).toEqual([[80], [0]]);
  });

  test('one balance covers purchases and every circle’s wagers, and a deleted circle gives the stake back', async () => {
    const [one, other] = [await newClub(), await newClub()];
    const [ada, bo] = one.members;
    await other.club.admit(bo, 'Guest');
    const both = await Promise.all([one.bet(bo, ada, 15), other.bet(bo, bo, 15)]);
    expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
    await ada.sync([
      ['ledger/a', { id: 'a', at: 1, day: TODAY, item: 'jade', cost: 12 }],
      ['ledger/b', { id: 'b', at: 2, day: TODAY, cost: 1, settled: { at: 3, payout: 999 } }],
    ]);
    expect((await one.bet(ada, bo, 9)).body.balance).toBe(8);
    await one.bet(ada, bo, 8);
    await ada.ok('DELETE', one.club.path);
    expect(await one.payouts(ada)).toEqual([8]);
  });

  accessTable(world, async () => {
    const scene = await newClub();
    const [owner, member, removed] = scene.members;
    await scene.bet(member, owner, 5);
    await member.sync([['setting/title', 'mason']]);
    await owner.ok('DELETE', `${scene.club.path}/members/${removed.id}`);
    return { ...scene, owner, member, removed };
  }, [
    {
      what: 'reading a wager',
      allowed: ['member'],
      api: async (client) => (await client.call('GET', '/book')).body.wagers?.length,
      sql: (sql, { club }) => sql`select from wager where circle = ${club.id}`,
    },
    {
      what: 'reading a member’s title',
      allowed: ['member', 'owner'],
      api: async (client, { club }) =>
        (await client.call('GET', club.path)).body.members?.filter(({ title }) => title === 'mason')
          .length,
      sql: (sql, { club, member }) =>
        sql`select where flair_of(${club.id}, ${member.id}, 'title') = 'mason'`,
    },
    {
      what: 'placing a wager',
      allowed: ['member', 'owner'],
      bySql: [],
      api: async (client, { bet, owner }) => Number((await bet(client, owner, 5)).status === 200),
      sql: (sql) => sql`update wager set payout = 999 returning 1`,
    },
  ]);
});
