import { beforeEach, expect, test } from 'vitest';
import { daily, goLive, refusal, tableIn } from './circles/support.ts';
import { accessTable } from './support/access.ts';
import { onEachDatabase } from './support/server.ts';

const DAY = '2026-12-25';
const ZEBRA = { answer: 'Zebra', clue: 'stripes' };

onEachDatabase((world) => {
  const at = (time, day = DAY) => world.setTime(`${day}T${time}:00Z`);
  beforeEach(() => at('09:00'));

  async function newClub() {
    const ada = await world.guest();
    const club = await goLive(ada, DAY);
    const others = [];
    for (const name of ['Bo', 'Cy', 'Di']) others.push(await club.admit(await world.guest(), name));
    const put = (client, path, body) => client.call('PUT', `${club.path}/one-word/${path}`, body);
    const seen = async (client) =>
      (await client.call('GET', '/one-word')).body.circles?.find(({ id }) => id === club.id);
    const guess = (client, word, day = DAY) => put(client, 'guess', { day, word });
    return { club, put, seen, guess, members: [ada, ...others] };
  }

  test('the setter watches, the others see nothing until the results, and the season has the points', async () => {
    const {
      club,
      put,
      seen,
      guess,
      members: [ada, bo, cy, di],
    } = await newClub();
    expect(await refusal(guess(bo, 'zebra'))).toBe('409 dayOver');
    expect((await put(ada, 'clue', { ...ZEBRA, clue: 'two words' })).body.kind).toBe('oneWord');
    await Promise.all([put(ada, 'clue', ZEBRA), put(ada, 'clue', ZEBRA)]);
    expect((await seen(ada)).prepared).toBeUndefined();
    await guess(bo, ' the ZEBRAS');
    await guess(cy, 'okapi');
    expect((await guess(cy, 'okapi')).status).toBe(200);
    expect(await refusal(guess(cy, 'zebra'))).toBe('409 guessed');
    expect(await refusal(guess(ada, 'Zebra'))).toBe('409 guessed');
    expect((await seen(ada)).days[0].shown.guesses.map(({ points }) => points).sort()).toEqual([
      0, 25,
    ]);
    expect(JSON.stringify(await seen(cy))).not.toMatch(/zebra|points|scored/i);

    at('16:00');
    expect(JSON.stringify(await seen(di))).not.toMatch(/zebra|okapi/i);
    expect((await seen(bo)).days[0]).toMatchObject({ scored: 25, shown: { answer: 'Zebra' } });
    const accept = { day: DAY, player: cy.id, isAccepted: true };
    expect(await refusal(put(cy, 'accepted', accept))).toBe('403 setterOnly');
    await put(ada, 'accepted', accept);
    expect(tableIn(await club.seenBy(bo))).toEqual({ Ada: 0, Bo: 20, Cy: 20 });
    await guess(di, 'tiger');
    await di.sync([daily('one-word', DAY, { clue: 'stripes', isSetter: false }, [{ scored: 25 }])]);
    expect(tableIn(await club.seenBy(di))).toEqual({ Ada: 25, Bo: 20, Cy: 20, Di: 0 });

    at('00:10', '2026-12-26');
    expect(await refusal(put(ada, 'accepted', { ...accept, isAccepted: false }))).toBe(
      '409 dayOver',
    );
  });

  test('an absent setter’s turn passes on, and a prepared clue is played when its turn comes', async () => {
    const {
      club,
      put,
      seen,
      members: [ada, bo, cy, di],
    } = await newClub();
    const due = async () =>
      (await seen(ada)).queue.flatMap(({ name, isDue }) => (isDue ? name : []));
    await put(cy, 'clue', ZEBRA);
    await put(ada, 'clue', { answer: 'x', clue: '' });
    expect([await due(), (await seen(cy)).prepared, (await seen(bo)).prepared]).toEqual([
      ['Ada'],
      ZEBRA,
      undefined,
    ]);
    at('10:00');
    expect(await due()).toEqual(['Ada', 'Bo']);
    at('12:00');
    await put(bo, 'clue', { answer: 'sea', clue: 'salt' });
    expect((await seen(di)).days).toEqual([
      { day: DAY, clue: 'stripes', setter: 'Cy', isSetter: false },
    ]);
    expect((await seen(ada)).queue.map(({ name }) => name)).toEqual(['Di', 'Ada', 'Bo', 'Cy']);

    await di.ok('DELETE', `${club.path}/members/${di.id}`);
    at('10:00', '2026-12-26');
    const { days } = await seen(ada);
    expect(days.map(({ setter, shown }) => [setter, shown?.answer])).toEqual([
      ['Bo', undefined],
      ['Cy', 'Zebra'],
    ]);
  });

  const moment = (sql) => sql`select set_config('tessera.now', ${`${DAY}T09:00Z`}, true)`;
  accessTable(world, async () => {
    const scene = await newClub();
    const [owner, member, removed] = scene.members;
    await scene.put(owner, 'clue', ZEBRA);
    await scene.put(member, 'clue', { answer: 'sea', clue: 'salt' });
    await owner.ok('DELETE', `${scene.club.path}/members/${removed.id}`);
    return { ...scene, owner, member, removed };
  }, [
    {
      what: 'reading the clue',
      allowed: ['member', 'owner'],
      api: async (client, { seen }) => (await seen(client))?.days.length,
      sql: (sql, { club }) => sql`select from one_word_day where circle = ${club.id}`,
    },
    {
      what: 'reading the answer',
      allowed: ['owner'],
      api: async (client, { seen }) => Number(!!(await seen(client))?.days[0].shown),
      sql: async (sql, { club }) => (
        await moment(sql),
        sql`select from one_word_entry where circle = ${club.id}`
      ),
    },
    {
      what: 'reading a prepared clue',
      allowed: ['member'],
      api: async (client, { seen }) => Number(!!(await seen(client))?.prepared),
      sql: (sql, { club }) => sql`select from one_word_prepared where circle = ${club.id}`,
    },
    {
      what: 'guessing',
      allowed: ['member'],
      bySql: [],
      api: async (client, { guess }) => Number((await guess(client, 'tiger')).status === 200),
      sql: (sql, { club }, { id }) =>
        sql`insert into one_word_entry values (${club.id}, ${DAY}, ${id}, 'x') returning 1`,
    },
  ]);
});
