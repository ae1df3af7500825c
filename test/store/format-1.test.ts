import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { roundOf } from '../../src/core/play.ts';
import { guessesOf } from '../../src/games/word/rules/game.ts';
import recorded from '../released/863dacb/device.json';
import shown from '../released/863dacb/shown.json';
import { catalog } from '../rounds.ts';
import { createDevice } from './device.ts';
import fixture from './fixtures/format-1.json';
import { loadPage, visit } from './page.ts';

// The fixtures are what players have stored. Add to them, but never change what is there.

async function deviceWith(records, items) {
  const device = createDevice();
  await device.put(records, 'tessera');
  for (const item of Object.entries(items)) device.items.set(...item);
  return device;
}

const allRounds = async (page) =>
  (await Promise.all(catalog.map(({ rules }) => page.roundsOf(rules).list()))).flat();
const placeOf = ({ game, mode, key }) => `round/${game}/${mode}/${key}`;

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'], now: new Date(shown.at) }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test('stored format 1 opens whole, with a move that only its journal has', async () => {
  const page = await visit(await deviceWith(fixture.database, fixture.localStorage));
  const dataUnder = (prefix) =>
    Object.keys(fixture.database)
      .filter((key) => key.startsWith(prefix))
      .sort()
      .map((key) => fixture.database[key].data);
  const expected = dataUnder('round/').map(({ key, puzzle, moves, status, tags }) => [
    key,
    puzzle,
    key === '2026-12-25' ? ['tiles', 'doves'] : moves,
    status,
    tags.toSorted(),
  ]);
  expect(expected).toHaveLength(5);
  const rounds = await page.wordRounds.list();
  expect(
    rounds.map((round) => [
      round.key,
      round.puzzle,
      guessesOf(round),
      round.status,
      round.tags.toSorted(),
    ]),
  ).toMatchObject(expected);
  expect(await page.madePuzzles.list()).toEqual(dataUnder('puzzle/').filter(Boolean));
  expect(page.settings.chosen()).toMatchObject({
    hard: true,
    theme: 'dark',
    name: dataUnder('value/player')[0].name,
  });
  for (const name of 'player coverDay seenHelp heldKeys recentPractice'.split(' ')) {
    expect([page[name].peek()]).toEqual(dataUnder(`value/${name}`));
  }
  expect(page.troubles).toEqual([]);
});

describe('a device recorded from the release', () => {
  const open = () => deviceWith(recorded.records, recorded.localStorage);
  const old = Object.entries(recorded.records).filter(([key]) => key.startsWith('round/'));
  const ABANDONED = 'round/scramble/daily/2026-12-24';
  const TODAY = 'round/word/daily/2026-12-25';

  async function expectWhole(page) {
    const rounds = new Map((await allRounds(page)).map((round) => [placeOf(round), round]));
    expect([...rounds.keys()].sort()).toEqual(old.map(([key]) => key).sort());
    for (const [key, { data }] of old) {
      const { moves, limit, score = moves.length, outOf = limit, tags } = data;
      // That round's time ran out with a star earned, which the release never noticed.
      const status = key === ABANDONED ? 'won' : data.status;
      const round = rounds.get(key);
      expect({ ...round, tags: round.tags.toSorted() }, key).toMatchObject({
        status,
        score,
        outOf,
        tags: tags.toSorted(),
      });
      if (limit) expect(guessesOf(round)).toEqual(moves);
    }
    expect(page.settings.get()).toMatchObject({
      ...recorded.records['value/settings'].data,
      name: 'Sample Zoë',
    });
    expect(page.troubles).toEqual([]);
  }

  test('opens with every outcome as it was, and its old records untouched', async () => {
    const device = await open();
    await expectWhole(await visit(device));
    const stored = await device.stored('tessera');
    expect(stored).toMatchObject(recorded.records);
    await expectWhole(await visit(device));
    expect(await device.stored('tessera')).toEqual(stored);
  });

  test('opens from its database alone', async () => {
    await expectWhole(await visit(await deviceWith(recorded.records, {})));
  });

  test.each([1, 4, 12, 25, 45])(
    'opens whole after a migration that was cut off at write %i',
    async (last) => {
      const device = await open();
      const { put } = IDBObjectStore.prototype;
      let writes = 0;
      const cut = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
        if (++writes >= last) throw new Error('The page closed.');
        return put.apply(this, args);
      });
      await visit(device);
      expect(writes).toBeGreaterThanOrEqual(last);
      cut.mockRestore();
      await expectWhole(await visit(device));
    },
  );

  test('has today’s game and the settings before the database answers', async () => {
    const page = await loadPage(await open());
    vi.spyOn(indexedDB, 'open').mockReturnValue({});
    await page.startMigrations();
    expect(guessesOf(page.wordRounds.peek('daily', '2026-12-25'))).toEqual(
      recorded.records[TODAY].data.moves,
    );
    expect(page.settings.get()).toMatchObject(recorded.records['value/settings'].data);
  });

  test('takes in what a tab of the release does later, and undoes nothing done since', async () => {
    const device = await open();
    const page = await visit(device);
    const { rev, data } = recorded.records[TODAY];
    const round = page.wordRounds.peek('daily', data.key);
    const win = {
      id: 'new',
      by: '',
      at: round.seenAt + 1000,
      move: { guess: data.puzzle.answer, row: round.score },
    };
    await page.wordRounds.save(
      roundOf(page.entry.rules, { ...round, turns: [...round.turns, win] }),
    );
    page.settings.change({ theme: 'light' });
    const settings = { ...recorded.records['value/settings'].data, haptics: true };
    const moves = [...data.moves, 'hyped'];
    await device.put(
      {
        [TODAY]: { v: 1, rev: rev + 9e6, data: { ...data, moves } },
        'value/settings': { v: 1, rev: rev + 9e6, data: settings },
      },
      'tessera',
    );
    const next = await visit(device);
    const joined = await next.wordRounds.read('daily', data.key);
    expect(joined).toMatchObject({
      status: 'won',
      score: round.score + 1,
    });
    expect(joined.turns).toHaveLength(round.turns.length + 2);
    expect(next.settings.get()).toMatchObject({ theme: 'light', haptics: true });
  });

  test('sets a damaged round aside, and takes in the rest', async () => {
    const key = 'round/word/daily/2026-12-18';
    const bad = { v: 1, rev: 1, data: { ...recorded.records[key].data, moves: [7] } };
    const page = await visit(await deviceWith({ ...recorded.records, [key]: bad }, {}));
    expect([(await allRounds(page)).length, page.troubles]).toEqual([old.length - 1, ['damaged']]);
  });
});
