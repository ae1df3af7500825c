import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesSince, takeIn } from '../../src/store/exchange.ts';
import { createDevice, roundAfter } from './device.ts';
import { loadPage } from './page.ts';

const DAY = '2026-12-25';

test('a cursor gives what changed since, once each, removals too, and nothing of the device’s own', async () => {
  const { store, notes, rounds, theme } = createDevice().open();
  const since = async (cursor) => {
    const found = await changesSince(store, cursor);
    return [
      found.cursor,
      found.changes.map(({ key, data }) => [key, data?.text ?? data?.score ?? data]),
    ];
  };
  theme.save('dark');
  await Promise.all([notes.save('a', { text: 1 }), notes.save('ab', { text: 1 })]);
  const [first, all] = await since(0);
  expect(all).toEqual([
    ['note/a', 1],
    ['note/ab', 1],
  ]);
  expect(await since(first)).toEqual([first, []]);
  rounds.save(roundAfter(['tiles']));
  await notes.remove('a');
  rounds.save(roundAfter(['tiles', 'doves']));
  const [second, later] = await since(first);
  expect(later.sort()).toEqual([
    [`log/word/daily/${DAY}`, 2],
    ['note/a', null],
  ]);
  await takeIn(store, (await changesSince(store, 0)).changes);
  expect(await since(second)).toEqual([second, []]);
});

test('settings from two devices merge key by key', async () => {
  const changesAfter = async (patch) => {
    const page = await loadPage(createDevice());
    page.settings.change(patch);
    return [page, (await changesSince(page.store, 0)).changes];
  };
  const [, theirs] = await changesAfter({ theme: 'dark', hard: true });
  await new Promise((done) => setTimeout(done, 5));
  const [page] = await changesAfter({ hard: false, sound: true });
  await takeIn(page.store, theirs);
  expect(page.settings.chosen()).toEqual({ theme: 'dark', hard: false, sound: true });
});

test('devices that take in the same changes, in any order and any number of times, agree', async () => {
  const word = fc.constantFrom('tiles', 'doves', 'maple');
  const change = fc.oneof(
    fc.record({
      key: fc.constant('note/a'),
      rev: fc.nat(5),
      data: fc.option(fc.record({ text: fc.nat(3) }, { noNullPrototype: true })),
    }),
    fc.record({
      key: fc.constant(`log/word/daily/${DAY}`),
      rev: fc.integer({ min: 1, max: 5 }),
      after: fc.nat(3),
      data: fc.option(fc.uniqueArray(word, { minLength: 1 }).map((words) => roundAfter(words))),
    }),
  );
  async function after(batches) {
    const { store, notes, rounds } = createDevice().open();
    for (const batch of batches) await takeIn(store, batch);
    return [await notes.list(), await rounds.list()];
  }
  await fc.assert(
    fc.asyncProperty(fc.array(change, { maxLength: 6 }), async (changes) => {
      const oneByOne = [...changes.toReversed(), ...changes].map((one) => [one]);
      expect(await after(oneByOne)).toEqual(await after([changes]));
    }),
    { seed: 4, numRuns: 150 },
  );
});

test('a removed round stays removed, whatever another device still holds of it', async () => {
  const device = createDevice();
  const { store, rounds, troubles } = device.open();
  rounds.save(roundAfter(['tiles']));
  const { changes } = await changesSince(store, 0);
  await rounds.remove(`daily/${DAY}`);
  await takeIn(
    store,
    changes.map((change) => ({ ...change, rev: 9e12 })),
  );
  expect([await rounds.list(), await device.open().rounds.list(), troubles]).toEqual([[], [], []]);
});
