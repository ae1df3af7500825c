import { schedule } from 'virtual:schedule';
import { describe, expect, test } from 'vitest';
import { addDays } from '../../src/core/calendar.ts';
import { seededRandom } from '../../src/core/random.ts';
import { dailyAnswer } from '../../src/core/schedule.ts';
import { score } from '../../src/core/score.ts';
import { standings } from '../../src/games/word/rules/statistics.ts';
import { zoneClock } from '../../src/server/boards/days.ts';
import { boardsPart } from '../../src/server/boards/part.ts';
import { drawRankedWord } from '../../src/server/boards/ranked-word.ts';
import { roundAfter } from '../store/device.ts';
import { accessTable } from './support/access.ts';
import { onEachDatabase } from './support/server.ts';
import { missesOf, playAll, refusalOf } from './support/words.ts';

const GUESS = '/ranked/guess';

/** A day's record, won in `tries` or lost with 0. */
function daily(
  day,
  tries,
  { answer = dailyAnswer(day, schedule), at = `${day}T09:00Z`, late } = {},
) {
  const words = tries ? [...missesOf(answer, tries - 1), answer] : missesOf(answer, 6);
  const turns = words.map((guess, row) => ({
    ...{ id: guess, by: '', at: Date.parse(at) + row, move: { guess, row } },
    ...(late && { late }),
  }));
  const round = roundAfter([], { key: day, puzzle: { answer, tries: 6 }, turns });
  return [`log/word/daily/${day}`, round];
}

test('a ranked word is no near day’s daily word, and a short list still gives one', () => {
  const words = Array.from({ length: 90 }, (_, n) => `w${n}`);
  const draw = (list, recent) =>
    drawRankedWord('2026-01-31', { startDate: '2026-01-01', words: list }, recent);
  const drawn = new Set(Array.from({ length: 300 }, () => draw(words, ['w0'])));
  expect(['w0', ...words.slice(10, 51)].filter((word) => drawn.has(word))).toEqual([]);
  expect(drawn.size).toBeGreaterThan(30);
  expect(draw(['año', 'día'], [])).toBe('día');
});

test('a zone’s day ends at its own midnight, across a clock change', () => {
  const dayAt = zoneClock('America/New_York');
  const read = (moment) => {
    const { day, endsAt } = dayAt(Date.parse(moment));
    return [day, new Date(endsAt).toISOString()];
  };
  expect(read('2026-11-01T04:00Z')).toEqual(['2026-11-01', '2026-11-02T05:00:00.000Z']);
  expect(read('2026-11-01T03:59Z')).toEqual(['2026-10-31', '2026-11-01T04:00:00.000Z']);
});

onEachDatabase((world) => {
  let today = '2026-12-25';
  const goTo = (day, time = '12:00') => world.setTime(`${(today = day)}T${time}Z`);
  /** Moves on to a day whose tables are empty. */
  const afresh = () => goTo(addDays(today, 30));
  const ago = (days) => addDays(today, -days);
  const board = (client, query = '') => client.ok('GET', `/board${query}`);
  const mine = async (client, query) =>
    (await board(client, query)).rows
      .filter(({ isMe }) => isMe)
      .map(({ wins, guesses }) => [wins, guesses])[0];
  async function member(name, records = []) {
    const client = await world.guest(name);
    await client.ok('PUT', '/board/me');
    await client.sync(records);
    return client;
  }
  async function rankedWord(client) {
    await client.ok('GET', '/ranked');
    return (await world.db.sql`select word from ranked_word where day::text = ${today}`)[0].word;
  }

  describe('the daily board', () => {
    test('holds only those who joined, with their last seven days', async () => {
      const ada = await world.guest('Ada');
      await ada.sync([daily(today, 3), daily(ago(1), 0), daily(ago(6), 4), daily(ago(7), 1)]);
      expect(await board(ada)).toEqual({ day: today, players: 0, rows: [], hasJoined: false });
      await ada.ok('PUT', '/board/me');
      await ada.ok('PUT', '/board/me');
      expect(await board(world.stranger())).toMatchObject({
        players: 1,
        rows: [{ rank: 1, name: 'Ada', wins: 2, guesses: 7, isMe: false }],
      });
      goTo(ago(-1));
      expect(await mine(ada)).toEqual([1, 3]);
      await ada.ok('DELETE', '/board/me');
      expect(await board(ada)).toMatchObject({ players: 0, rows: [], hasJoined: false });
      expect(refusalOf(await (await world.guest()).call('PUT', '/board/me'))).toEqual([
        409,
        'noName',
      ]);
    });

    test('replays a round against the schedule’s word, and writes it once', async () => {
      afresh();
      const [key, lost] = daily(ago(1), 0);
      const ada = await member('Ada', [
        daily(today, 1, { answer: 'zzzzz' }),
        [key, { ...lost, status: 'won', score: 1 }],
      ]);
      expect(await mine(ada)).toEqual([0, 0]);
      await ada.sync([daily(ago(1), 1)]);
      await ada.ok('DELETE', '/board/me');
      await ada.ok('PUT', '/board/me');
      expect(await mine(ada)).toEqual([0, 0]);
    });

    test('never counts late, future-dated, removed or carried-over games', async () => {
      afresh();
      const ada = await member('Ada', [
        daily(ago(2), 2, { late: true }),
        daily(ago(3), 2, { at: `${today}T09:00Z` }),
        daily(ago(-1), 2),
        daily(ago(-3), 2),
        [`log/word/daily/${ago(4)}`, null],
        ['log/word/daily/someday', null],
        [
          'carried/word',
          {
            game: 'word',
            played: 90,
            won: 90,
            current: 90,
            best: 90,
            lastDay: today,
            distribution: [],
          },
        ],
      ]);
      goTo(ago(-3));
      await ada.sync([daily(today, 3)]);
      await ada.ok('PUT', '/board/me');
      expect(await board(ada)).toMatchObject({ players: 0, hasJoined: true });
    });

    test('ends on the player’s own day, if it is that day anywhere', async () => {
      afresh();
      const kiri = await member('Kiri', [daily(ago(-1), 2, { at: `${today}T11:30Z` })]);
      expect(await mine(kiri, `?day=${ago(-1)}`)).toEqual([1, 2]);
      expect(await board(kiri, `?day=${ago(-2)}`)).toMatchObject({ day: today, players: 0 });
      expect((await kiri.call('GET', '/board?day=2027-02-30')).status).toBe(400);
    });

    test('ranks as the page does, through races, leaving, deletion and a merge', async () => {
      afresh();
      const random = seededRandom('board');
      const players = await Promise.all(
        Array.from({ length: 16 }, async (_, n) => {
          const scores = [0, 1, 2].map(() => [0, 3, 4][Math.floor(random() * 3)]);
          const client = await world.guest(`Player ${n}`);
          const sends = scores.map((tries, back) => client.sync([daily(ago(back), tries)]));
          await Promise.all([...sends, client.ok('PUT', '/board/me')]);
          return { client, games: scores.map((n) => ({ status: n ? 'won' : 'lost', score: n })) };
        }),
      );
      await players.pop().client.ok('DELETE', '/board/me');
      await players.pop().client.ok('DELETE', '/account');
      const account = await world.player('Ada');
      await account.sync([daily(ago(5), 2)]);
      await players[0].client.ok(
        'POST',
        '/account/link',
        await account.ok('POST', '/account/link-code'),
      );
      players[0].games.push({ status: 'won', score: 2 });
      for (const { client, rank, wins } of standings(players)) {
        const { rows, players: count } = await board(client);
        expect(rows.filter(({ isMe }) => isMe)).toMatchObject([{ rank, wins }]);
        expect([count, rows.slice(10).every(({ isMe }) => isMe)]).toEqual([14, true]);
      }
    });

    test('forgets old days, and keeps the week', async () => {
      const { tick: forget } = boardsPart(world.server.services);
      const ada = await member('Ada', [daily(today, 3)]);
      goTo(ago(-6));
      await forget();
      expect(await mine(ada)).toEqual([1, 3]);
      afresh();
      await forget();
      expect(
        await world.db.sql`
          select day from standing union select day from standing_count union select day from board_round`,
      ).toEqual([]);
    });
  });

  describe('ranked', () => {
    test('marks each guess, keeps the time, and gives the word only at the end', async () => {
      afresh();
      const ada = await world.player('Ada');
      // Not drawn, since a word such as "email" is in any export.
      const [word, miss] = ['quilt', 'crane'];
      await world.db.sql`insert into ranked_word values (${today}::text::date, ${word})`;
      const game = await playAll(ada, GUESS, [miss]);
      const rows = [{ word: miss, marks: score(miss, word) }];
      expect(game).toEqual({ day: today, length: 5, tries: 6, status: 'playing', rows });
      expect((await ada.ok('GET', '/ranked')).game).toEqual(game);
      expect((await ada.call('GET', '/account/export')).text).not.toContain(`"${word}"`);
      goTo(today, '12:05');
      const end = await ada.ok('POST', GUESS, { guess: word.toUpperCase(), earlier: [miss] });
      expect(end).toMatchObject({ status: 'won', answer: word });
      expect(end.seconds).toBeGreaterThan(240);
      const again = await ada.call('POST', GUESS, { guess: 'slate', earlier: [miss, word] });
      expect(refusalOf(again)).toEqual([422, 'over']);
    });

    test('places by guesses and then time, with misses last', async () => {
      const [bea, cy, di] = await Promise.all(['Bea', 'Cy', 'Di'].map(world.player));
      const word = await rankedWord(bea);
      expect(await playAll(di, GUESS, missesOf(word, 6))).toMatchObject({
        status: 'lost',
        answer: word,
      });
      await playAll(cy, GUESS, [...missesOf(word, 2), word]);
      await playAll(bea, GUESS, [...missesOf(word, 1), word]);
      const table = async () =>
        (await cy.ok('GET', '/ranked/standings')).rows.map(
          (row) => `${row.rank} ${row.name} ${row.guesses}`,
        );
      expect(await table()).toEqual(['1 Bea 2', '2 Ada 2', '3 Cy 3', '4 Di null']);
      await bea.ok('DELETE', '/account');
      expect((await cy.ok('GET', '/ranked/standings')).players).toBe(3);
    });

    test('counts a repeated request once, and parallel guesses gain no try', async () => {
      const ada = await world.player();
      const word = await rankedWord(ada);
      const pool = missesOf(word, 80);
      const earlier = [];
      for (let row = 0; row < 6; row += 1) {
        const tried = pool.splice(0, 6);
        const answers = await Promise.all(
          [...tried, ...tried].map((guess) => ada.call('POST', GUESS, { guess, earlier })),
        );
        expect(answers.filter(({ status }) => status === 200)).toHaveLength(2);
        const marked = answers.flatMap(({ body }) => (body.game ?? body).rows.slice(row));
        expect([...new Set(marked.map(({ word }) => word))]).toHaveLength(1);
        earlier.push(marked[0].word);
      }
      expect(refusalOf(await ada.call('POST', GUESS, { guess: word, earlier }))).toEqual([
        422,
        'over',
      ]);
    });

    test('gives each of many players at once their own game', async () => {
      const players = await Promise.all(Array.from({ length: 6 }, () => world.player()));
      const word = await rankedWord(players[0]);
      const before = (await players[0].ok('GET', '/ranked/standings')).players;
      const games = missesOf(word, 6).map((miss) => [miss, word]);
      const ends = await Promise.all(players.map((player, n) => playAll(player, GUESS, games[n])));
      expect(ends.map(({ rows }) => rows.map((row) => row.word))).toEqual(games);
      expect((await players[0].ok('GET', '/ranked/standings')).players).toBe(before + 6);
    });

    test('answers a made-up board alike whether or not it holds the word', async () => {
      const ada = await world.player();
      const word = await rankedWord(ada);
      const [first, other, next] = missesOf(word, 3);
      await playAll(ada, GUESS, [first]);
      const bodies = [word, other].flatMap((probe) => [
        { guess: probe, earlier: [] },
        { guess: next, earlier: [probe] },
        { guess: 'zzzzz', earlier: [probe] },
        { guess: next, earlier: [first, probe] },
      ]);
      const answers = await Promise.all(bodies.map((body) => ada.call('POST', GUESS, body)));
      expect(new Set(answers.map(({ status, text }) => status + text)).size).toBe(1);
      expect(refusalOf(answers[0])).toEqual([409, 'stale']);
    });

    test('refuses a bad guess at no cost, and keeps to the server’s day', async () => {
      const ada = await world.player();
      const [miss] = missesOf(await rankedWord(ada), 1);
      await playAll(ada, GUESS, [miss]);
      const refused = async (guess, day) =>
        (await ada.call('POST', GUESS, { guess, earlier: [miss], day })).body.error;
      expect(
        await Promise.all(['zzzzz', 'cat', miss, 'a\0b'].map((guess) => refused(guess))),
      ).toEqual(['unknown', 'short', 'repeated', 'invalid']);
      expect(await refused('crane', ago(-1))).toBe('otherDay');
      goTo(ago(-1), '00:00');
      expect(await refused('crane', ago(1))).toBe('otherDay');
      expect((await ada.ok('GET', '/ranked')).game).toMatchObject({ day: today, rows: [] });
    });

    test.runIf(world.database === 'postgres')('has one word on every instance', async () => {
      afresh();
      const [ada, bea] = await Promise.all([world.player(), world.player()]);
      bea.url = (await world.addInstance()).url;
      const [word] = await Promise.all([rankedWord(ada), rankedWord(bea)]);
      for (const client of [ada, bea])
        expect((await playAll(client, GUESS, [word])).status).toBe('won');
    });
  });

  describe('who may see what', () => {
    const EVERYONE = ['stranger', 'guest', 'other', 'member', 'removed', 'owner'];
    const named = async (client, path) =>
      (await client.ok('GET', path)).rows.filter(({ name }) => name === 'Owner').length;
    const own =
      (table) =>
      (sql, { owner }) =>
        sql.text(`select from ${table} where player = $1`, [owner.id]);
    const any = (what, text) => ({ what, allowed: [], sql: (sql) => sql.text(text) });
    async function setUp() {
      afresh();
      const owner = await world.player('Owner');
      await owner.sync([daily(today, 3)]);
      await owner.ok('PUT', '/board/me');
      await playAll(owner, GUESS, [await rankedWord(owner)]);
      return { owner };
    }
    accessTable(world, setUp, [
      ...[
        ['week', '/board'],
        ['ranked', '/ranked/standings'],
      ].map(([name, path]) => ({
        what: `the top of ${path}`,
        allowed: EVERYONE,
        api: (client) => named(client, path),
        sql: (sql) =>
          sql`select from json_array_elements(standings_of(${name}, ${today}::text::date) -> 'rows')`,
      })),
      {
        what: 'a ranked game',
        allowed: ['owner'],
        api: async (client) => (await client.call('GET', '/ranked')).body.game?.rows.length,
        sql: own('ranked_game'),
      },
      {
        what: 'a ranked guess',
        allowed: ['other', 'member', 'removed'],
        api: async (client) =>
          (await client.call('POST', GUESS, { guess: 'xylyl', earlier: [] })).body.rows?.length,
      },
      { what: 'a standing’s row', allowed: ['owner'], sql: own('standing') },
      { what: 'a counted round', allowed: ['owner'], sql: own('board_round') },
      {
        what: 'entering a round',
        allowed: ['owner'],
        sql: (sql, { owner }) =>
          sql`insert into board_round values (${owner.id}, '2020-01-01', 1) returning 1`,
      },
      any('the ranked word', 'select from ranked_word'),
      any('the counts', 'select from standing_count'),
      any('changing a round', 'update board_round set guesses = 1 returning 1'),
      any('removing a round', 'delete from board_round returning 1'),
      any('changing a standing', 'update standing set major = 0 returning 1'),
      any('starting ranked again', 'delete from ranked_game returning 1'),
      any(
        'judging one’s own guess',
        `select add_ranked_guesses('[{ "earlier": [], "guess": "crane" }]', 1)`,
      ),
      any('the owner’s functions', 'select leave_standings(me())'),
      {
        what: 'taking a player off the board',
        allowed: ['owner'],
        changes: true,
        api: async (client) => {
          await client.call('DELETE', '/board/me');
          return 1 - (await named(client, '/board'));
        },
        sql: (sql, { owner }) =>
          sql`delete from board_member where player = ${owner.id} returning 1`,
      },
    ]);
  });
});
