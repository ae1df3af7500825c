import * as v from 'valibot';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { guessesOf } from '../../src/games/word/rules/game.ts';
import { eraseAll, restore } from '../../src/store/exchange.ts';
import { ANSWER, createDevice, roundAfter } from './device.ts';

const DAY = '2026-12-25';
const KEY = `log/word/daily/${DAY}`;
const entry = (data, rev = 1) => ({ v: 1, rev, data });
const movesIn = (tab) => tab.rounds.peek('daily', DAY) && guessesOf(tab.rounds.peek('daily', DAY));
const storedMoves = async (device) => guessesOf((await device.stored())[KEY].data);
const fakeClock = () => vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('the journal', () => {
  test('holds a move whose page closed before the database had it', async () => {
    const device = createDevice();
    const first = device.open();
    first.rounds.save(roundAfter(['tiles']));
    first.close();
    await device.rest();
    expect(await device.stored()).toEqual({});
    const second = device.open();
    expect(movesIn(second)).toEqual(['tiles']);
    await second.store.refresh();
    expect(await storedMoves(device)).toEqual(['tiles']);
  });

  test("stays small, and keeps today's game however many past days follow it", async () => {
    const device = createDevice();
    const tab = device.open();
    tab.rounds.save(roundAfter([ANSWER]));
    for (let day = 10; day < 20; day++) {
      tab.rounds.save(roundAfter([ANSWER], { key: `2026-12-${day}` }));
    }
    await device.rest();
    const days = [...device.items.keys()].map((key) => key.slice(-2));
    expect(days.sort()).toEqual(['18', '19', '25']);
  });

  test('mends a database that lost the record', async () => {
    const device = createDevice();
    device.items.set(
      `game:${KEY}`,
      JSON.stringify({ ...entry(roundAfter(['tiles'])), saved: true }),
    );
    await device.open().rounds.read('daily', DAY);
    await device.rest();
    expect(await storedMoves(device)).toEqual(['tiles']);
  });

  test("gets both moves when two tabs replace each other's note and the database hangs", async () => {
    fakeClock();
    const device = createDevice();
    device.faults.database = 'hung';
    const [one, two] = [device.open(), device.open()];
    one.rounds.save(roundAfter(['tiles']));
    // The second tab's process has not seen that note yet.
    device.items.clear();
    two.rounds.save(roundAfter(['doves']));
    await device.rest();
    for (const tab of [one, two, device.open()]) expect(movesIn(tab)).toEqual(['doves', 'tiles']);
  });
});

describe('a record that cannot be read', () => {
  test.each([
    ['damaged', 'not a record'],
    ['damaged', null],
    ['damaged', entry({ ...roundAfter([]), turns: [7] })],
    ['damaged', entry(roundAfter([], { puzzle: { answer: ANSWER, tries: 1e9 } }))],
    ['newer', { v: 2, rev: 1, data: { shape: 'unknown' } }],
  ])('is reported as %s and stays, with play beside it: %j', async (trouble, raw) => {
    const device = createDevice();
    const other = roundAfter([ANSWER], { key: '2026-12-24' });
    await device.put({ [KEY]: raw, 'log/word/daily/2026-12-24': entry(other) });
    device.items.set(`game:${KEY}`, JSON.stringify(raw));
    const tab = device.open();
    expect(await tab.rounds.list()).toEqual([other]);
    tab.rounds.save(roundAfter(['tiles']));
    tab.rounds.save(roundAfter(['tiles', ANSWER]));
    await device.rest();
    expect(tab.troubles).toEqual([trouble]);
    expect((await device.stored())[KEY]).toEqual(raw);
    expect(device.items.get(`game:${KEY}`)).toBe(JSON.stringify(raw));
    device.items.clear();
    expect(await device.open().rounds.list()).toEqual([other, roundAfter(['tiles', ANSWER])]);
  });

  test('is not overwritten by a leftover note before its check has loaded', async () => {
    const device = createDevice();
    await device.put({ 'value/count': entry('damaged') });
    device.items.set('game:value/count', JSON.stringify(entry(3, 2)));
    const { store } = device.open();
    await store.refresh();
    expect(await store.value('count', 0, v.number()).read()).toBe(3);
    await device.rest();
    expect(await device.stored()).toEqual({
      'value/count': entry('damaged'),
      'value/count\t': entry(3, 2),
    });
  });

  test("is passed over even by a page that lacks its game's checks", async () => {
    const device = createDevice();
    const key = `log/other/daily/${DAY}`;
    await device.put({ [key]: entry('bad'), [`${key}\t`]: entry('good') });
    const { records } = device.open().store.inner;
    expect([...(await records.list('log/')).values()]).toMatchObject([{ data: 'good' }]);
    await records.write(key, 'better');
    await device.rest();
    const stored = await device.stored();
    expect([stored[key].data, stored[`${key}\t`].data]).toEqual(['bad', 'better']);
  });
});

describe('failing storage', () => {
  test('with none at all, the visit plays and the only message is that nothing is saved', async () => {
    const device = createDevice();
    Object.assign(device.faults, { journal: 'blocked', database: 'failing' });
    const tab = device.open();
    await tab.rounds.read('daily', DAY);
    tab.rounds.save(roundAfter(['tiles']));
    expect(await tab.notes.save('a', {})).toBe(false);
    expect(await tab.rounds.list()).toEqual([roundAfter(['tiles'])]);
    expect(tab.troubles).toEqual(['unsaved']);
  });

  test('what failed is saved with the next write that works', async () => {
    const device = createDevice();
    Object.assign(device.faults, { journal: 'full', database: 'full' });
    const tab = device.open();
    tab.rounds.save(roundAfter([ANSWER]));
    await device.rest();
    device.faults.database = null;
    tab.theme.save('dark');
    await device.rest();
    expect((await device.stored())[KEY].data.status).toBe('won');
  });

  test('a request to open that is never answered is given up, and made again', async () => {
    fakeClock();
    const device = createDevice();
    await device.put({ [KEY]: entry(roundAfter(['tiles'])) });
    vi.spyOn(indexedDB, 'open').mockReturnValueOnce({});
    const tab = device.open();
    const reading = tab.rounds.read('daily', DAY);
    vi.advanceTimersByTime(4000);
    expect(await reading).toBeUndefined();
    expect(tab.troubles).toEqual(['unreachable']);
    expect(guessesOf(await tab.rounds.read('daily', DAY))).toEqual(['tiles']);
  });

  test("an open tab does not hold up a newer version's upgrade, and plays on", async () => {
    const device = createDevice();
    const tab = device.open();
    await tab.theme.read();
    await new Promise((resolve) => (indexedDB.open('game', 2).onsuccess = resolve));
    tab.rounds.save(roundAfter(['tiles']));
    await device.rest();
    expect(await storedMoves(device)).toEqual(['tiles']);
  });
});

test('a record written before the clock was set back can still be removed', async () => {
  const device = createDevice();
  await device.put({ 'note/a': entry({ text: 1 }, Date.now() + 1e9) });
  const tab = device.open();
  expect(await tab.notes.list()).toHaveLength(1);
  await tab.notes.remove('a');
  await device.rest();
  expect(await device.open().notes.list()).toEqual([]);
});

test('a tab that heard nothing catches up when it wakes', async () => {
  const device = createDevice();
  device.faults.tabsHear = false;
  const [asleep, awake] = [device.open(), device.open()];
  await asleep.rounds.read('daily', DAY);
  const seen = [];
  asleep.rounds.watch(() => seen.push(movesIn(asleep)));
  awake.rounds.save(roundAfter(['tiles']));
  await device.rest();
  expect(seen).toEqual([]);
  await asleep.store.refresh();
  expect(seen).toEqual([['tiles']]);
});

test('two games on one origin share nothing', async () => {
  const device = createDevice();
  const [mine, theirs] = [device.open('game'), device.open('game-two')];
  for (const tab of [mine, theirs]) tab.theme.save(tab.id);
  await device.rest();
  await eraseAll(mine.store);
  await device.rest();
  expect([mine.theme.peek(), await device.open('game-two').theme.read()]).toEqual([
    'none',
    'game-two',
  ]);
});

describe('restoring many records', () => {
  test('reaches every tab, a board that was empty too', async () => {
    const device = createDevice();
    const tabs = [device.open(), device.open()];
    await tabs[1].rounds.read('daily', DAY);
    await restore(tabs[0].store, [[KEY, roundAfter(['tiles'])]]);
    await device.rest();
    expect(movesIn(tabs[1])).toEqual(['tiles']);
    await restore(tabs[0].store, [[KEY, roundAfter(['tiles', ANSWER])]]);
    await device.rest();
    expect(movesIn(tabs[1])).toEqual(['tiles', ANSWER]);
    expect(await device.open().rounds.list()).toEqual([roundAfter(['tiles', ANSWER])]);
  });

  test('leaves what was chosen here, and brings back what was removed', async () => {
    const { store, notes, rounds } = createDevice().open();
    rounds.save(roundAfter(['tiles']));
    await Promise.all([
      notes.save('a', { text: 'mine' }),
      notes.remove('b'),
      rounds.remove(`daily/${DAY}`),
    ]);
    await restore(store, [
      ['note/a', { text: 'old' }],
      ['note/b', { text: 'back' }],
      [KEY, roundAfter(['doves'])],
    ]);
    expect(await notes.list()).toEqual([{ text: 'mine' }, { text: 'back' }]);
    expect(await rounds.list()).toEqual([roundAfter(['doves'])]);
  });

  test.each([
    ['note/a', 7],
    ['value/theme', 'dark'],
    ['unknown/a', {}],
  ])('changes nothing when one is %s: %j', async (...bad) => {
    const device = createDevice();
    await expect(
      restore(device.open().store, [[KEY, roundAfter([ANSWER])], bad]),
    ).rejects.toBeDefined();
    expect(await device.stored()).toEqual({});
  });
});

test('erasing empties every tab, and no wake brings anything back', async () => {
  const device = createDevice();
  await device.put({ 'note/bad': 'set aside' });
  const tabs = [device.open(), device.open()];
  tabs[1].rounds.save(roundAfter(['tiles']));
  tabs[0].theme.save('dark');
  await eraseAll(tabs[0].store);
  await device.rest();
  await Promise.all(tabs.map(({ store }) => store.refresh()));
  await device.rest();
  expect([await device.stored(), [...device.items]]).toEqual([{}, []]);
  for (const tab of tabs) expect([movesIn(tab), tab.theme.peek()]).toEqual([undefined, 'none']);
});
