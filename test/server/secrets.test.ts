import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/server/secrets/limits.ts';
import { accessTable } from './support/access.ts';
import { onEachDatabase } from './support/server.ts';
import { missesOf, playAll, refusalOf } from './support/words.ts';

onEachDatabase((world) => {
  async function made(puzzle = { word: 'maple' }) {
    const owner = await world.guest('Ada');
    const { code } = await owner.ok('POST', '/secrets', puzzle);
    return { owner, code, path: `/secrets/${code}`, guess: `/secrets/${code}/guess` };
  }
  async function collecting(owner) {
    const { code } = await owner.ok('POST', '/inboxes', { pack: 'week1' });
    const handIn = (player, name, scores) =>
      world.stranger().call('POST', `/inboxes/${code}`, { player, name, scores });
    return { code, inbox: `/inboxes/${code}`, handIn };
  }

  describe('a secret puzzle', () => {
    test('keeps its word, even out of its hint, and tells its maker who solved it', async () => {
      const { owner, code, path, guess } = await made({
        word: 'MAPLE',
        from: 'Ada',
        hint: 'Maples are trees',
      });
      expect(await world.stranger().ok('GET', `/secrets/${code.toLowerCase()}`)).toEqual({
        ...{ from: 'Ada', hint: '_____s are trees', anyLetters: false, isMine: false },
        game: { length: 5, tries: 6, rows: [], status: 'playing' },
      });
      const [bea, cy, di] = await Promise.all(['Bea', 'Cy', 'Di'].map(world.guest));
      expect(await playAll(di, guess, ['crane'])).not.toHaveProperty('answer');
      expect((await di.call('GET', '/account/export')).text).not.toContain('maple');
      expect(await playAll(cy, guess, missesOf('maple', 6))).toMatchObject({ answer: 'maple' });
      await playAll(bea, guess, ['crane', 'maple']);
      expect(await owner.ok('GET', `${path}/results`)).toMatchObject({
        ...{ word: 'maple', played: 3, solved: 1 },
        players: [
          { name: 'Bea', status: 'won', guesses: 2 },
          { name: 'Cy', status: 'lost', guesses: 6 },
          { name: 'Di', status: 'playing', guesses: 1 },
        ],
      });
      await owner.ok('DELETE', path);
      const late = await di.call('POST', guess, { guess: 'maple', earlier: ['crane'] });
      expect(refusalOf(late)).toEqual([404, 'notFound']);
    });

    test('is made once when asked for twice, and refuses a bad word by its cause', async () => {
      const ada = await world.guest();
      const make = (puzzle) => ada.call('POST', '/secrets', puzzle);
      await Promise.all([make({ word: 'maple' }), make({ word: 'maple' })]);
      expect((await ada.ok('GET', '/secrets')).puzzles).toHaveLength(1);
      const bad = [
        { word: 'ab' },
        { word: 'a b c' },
        { word: 'shit' },
        { word: 'maple', hint: 'oh shit' },
      ];
      const answers = await Promise.all(bad.map(make));
      expect(answers.map(({ body }) => body.field)).toEqual(['word', 'word', 'word', 'hint']);
    });

    test('charges a try for any letters when its word is not listed', async () => {
      const bea = await world.guest('Bea');
      const tryOn = async (word, guess) =>
        bea.call('POST', (await made({ word })).guess, { guess, earlier: [] });
      expect(refusalOf(await tryOn('maple', 'zzzzz'))).toEqual([422, 'unknown']);
      expect((await tryOn('zorbx', 'zzzzz')).body.rows).toHaveLength(1);
      expect((await tryOn('giraffe', 'giraffe')).body.status).toBe('won');
    });

    test('gives parallel guesses no extra try', async () => {
      const { guess: path } = await made();
      const bea = await world.guest('Bea');
      const answers = await Promise.all(
        missesOf('maple', 12).map((guess) => bea.call('POST', path, { guess, earlier: [] })),
      );
      const [kept, ...others] = answers.toSorted((a, b) => a.status - b.status);
      expect(others.map(({ body }) => body.game)).toEqual(Array(11).fill(kept.body));
      expect(await playAll(bea, path, [kept.body.rows[0].word])).toEqual(kept.body);
    });

    test('follows a guest into an account, and goes when that is deleted', async () => {
      const { owner, path } = await made();
      const account = await world.player();
      await owner.ok('POST', '/account/link', await account.ok('POST', '/account/link-code'));
      expect((await account.ok('GET', path)).isMine).toBe(true);
      await account.ok('DELETE', '/account');
      expect((await world.stranger().call('GET', path)).status).toBe(404);
    });
  });

  describe('a pack’s inbox', () => {
    test('joins each seat’s results, in any order and however often they come', async () => {
      const owner = await world.guest();
      const { inbox, handIn } = await collecting(owner);
      expect((await collecting(owner)).inbox).toBe(inbox);
      await Promise.all([
        handIn('a', 'Bea', [
          ['oak', 2],
          ['elm', 0],
        ]),
        handIn('a', 'Bea', [['oak', 2]]),
        handIn('a', 'Bea', [['ash', 5]]),
        handIn('b', 'Bea', []),
      ]);
      const { results } = await owner.ok('GET', inbox);
      expect(results.toSorted((a, b) => a.player.localeCompare(b.player))).toEqual([
        {
          pack: 'week1',
          player: 'a',
          name: 'Bea',
          scores: [
            ['ash', 5],
            ['elm', 0],
            ['oak', 2],
          ],
        },
        { pack: 'week1', player: 'b', name: 'Bea', scores: [] },
      ]);
      await owner.ok('DELETE', inbox);
      expect(refusalOf(await handIn('a', 'Bea', []))).toEqual([404, 'notFound']);
    });

    test('refuses a seat past its limit, and still hears from those it has', async () => {
      const { code, handIn } = await collecting(await world.guest());
      await world.db.sql`
        insert into pack_result
        select ${code}, n::text, 'Bea', '[]' from generate_series(2, ${LIMITS.players}::int) n`;
      const statuses = [];
      for (const seat of ['last', 'late', 'last'])
        statuses.push((await handIn(seat, 'Cy', [])).status);
      expect(statuses).toEqual([200, 409, 200]);
    });
  });

  describe('who may see what', () => {
    const EVERYONE = ['stranger', 'guest', 'other', 'member', 'removed', 'owner'];
    const done = async (answer) => Number((await answer).status === 200);
    const any = (what, text) => ({ what, allowed: [], sql: (sql) => sql.text(text) });
    async function setUp() {
      const puzzle = await made();
      const { code: box, inbox, handIn } = await collecting(puzzle.owner);
      const member = await world.guest('Bea');
      await playAll(member, puzzle.guess, ['crane']);
      await handIn('a', 'Bea', [['oak', 2]]);
      return { ...puzzle, member, box, inbox };
    }
    accessTable(world, setUp, [
      {
        what: 'a puzzle’s page',
        allowed: EVERYONE,
        api: (client, { path }) => done(client.call('GET', path)),
      },
      {
        what: 'a puzzle’s word',
        allowed: ['owner'],
        async api(client, { path }) {
          const paths = [path, `${path}/results`, '/secrets', '/account/export'];
          const answers = await Promise.all(paths.map((each) => client.call('GET', each)));
          return answers.filter(({ text }) => text.includes('maple')).length;
        },
        sql: (sql, { code }) => sql`select word from secret_puzzle where code = ${code}`,
      },
      {
        what: 'who has played',
        allowed: ['owner'],
        api: async (client, { path }) =>
          (await client.call('GET', `${path}/results`)).body.players?.length,
        sql: (sql, { code }) => sql`select from players_of_secret(${code})`,
      },
      {
        what: 'a player’s guesses',
        allowed: ['member'],
        api: async (client, { path }) => (await client.ok('GET', path)).game.rows.length,
        sql: (sql, { code }) => sql`select guesses from secret_game where code = ${code}`,
      },
      {
        what: 'a guess, which needs a name and is not the maker’s',
        allowed: ['member'],
        api: (client, { guess }) =>
          done(client.call('POST', guess, { guess: 'crane', earlier: [] })),
      },
      {
        what: 'making a puzzle in the owner’s name',
        allowed: ['owner'],
        sql: (sql, { owner }) => sql`
          insert into secret_puzzle values ('X', ${owner.id}, 'oak', '', '', false, now()) returning 1`,
      },
      any('changing a game', `update secret_game set status = 'won' returning 1`),
      any('starting a game again', 'delete from secret_game returning 1'),
      any('changing a word', `update secret_puzzle set word = 'oak' returning 1`),
      any('changing a pack’s result', `update pack_result set name = 'X' returning 1`),
      {
        what: 'handing in a result',
        allowed: EVERYONE,
        api: (client, { inbox }) =>
          done(client.call('POST', inbox, { player: 'b', name: 'Cy', scores: [] })),
      },
      {
        what: 'a pack’s results',
        allowed: ['owner'],
        api: async (client, { inbox }) => (await client.call('GET', inbox)).body.results?.length,
        sql: (sql, { box }) => sql`select from pack_result where code = ${box}`,
      },
      {
        what: 'closing an inbox',
        allowed: ['owner'],
        changes: true,
        api: (client, { inbox }) => done(client.call('DELETE', inbox)),
        sql: (sql, { box }) => sql`delete from pack_inbox where code = ${box} returning 1`,
      },
      {
        what: 'removing a puzzle',
        allowed: ['owner'],
        changes: true,
        api: (client, { path }) => done(client.call('DELETE', path)),
        sql: (sql, { code }) => sql`delete from secret_puzzle where code = ${code} returning 1`,
      },
    ]);
  });
});
