import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { accountKinds } from '../../src/app/wiring/account-kinds.ts';
import { play } from '../../src/core/play.ts';
import { guessesOf, rules } from '../../src/games/word/rules/game.ts';
import { createExchange } from '../../src/online/exchange.ts';
import { PROGRESS_ID, progressIn } from '../../src/online/progress.ts';
import { ANSWER, createDevice, roundAfter } from '../store/device.ts';
import { DATABASES, useWorld } from './support/server.ts';

// The store's model, extended to several devices and the real server behind a bad network.

const DAYS = ['2026-12-23', '2026-12-24', '2026-12-25'];
const WORDS = [ANSWER, ...'tiles doves crows banks pumps hyped'.split(' ')];
const YEAR = 365 * 86_400_000;
/** One clock is right, one is years ahead and one is years behind. */
const SKEWS = [0, 70 * YEAR, -20 * YEAR];

const device = fc.nat(SKEWS.length - 1);
const id = fc.constantFrom('a', 'b');
const step = (kind, fields) => fc.record({ kind: fc.constant(kind), device, ...fields });
const fate = fc.constantFrom('sound', 'sound', 'dropped', 'unanswered', 'repeated', 'delayed');
const steps = fc.array(
  fc.oneof(
    {
      weight: 4,
      arbitrary: step('guess', { day: fc.constantFrom(...DAYS), word: fc.constantFrom(...WORDS) }),
    },
    {
      weight: 4,
      arbitrary: step('sync', { fates: fc.array(fate, { maxLength: 3 }), waits: fc.boolean() }),
    },
    step('choose', {
      name: fc.constantFrom('theme', 'motion'),
      value: fc.constantFrom('x', 'y', 'z'),
    }),
    step('make', { id }),
    step('remove', { id }),
    step('deliver'),
    step('reload'),
  ),
  { minLength: 15, maxLength: 40, size: 'max' },
);

const world = useWorld(DATABASES.at(-1));

async function run(plan) {
  const client = await world.guest();
  const browser = createDevice();
  function open(index) {
    const tab = browser.open(`device${index}`);
    return { ...tab, exchange: createExchange(tab.store, accountKinds), busy: Promise.resolve() };
  }
  const devices = SKEWS.map((_, index) => open(index));
  const owner = { owner: client.id, isOwnerRecoverable: false, kinds: '', sent: 0, got: '' };
  for (const { store } of devices) await progressIn(store).save(PROGRESS_ID, owner);
  const guessed = Object.fromEntries(DAYS.map((day) => [day, new Set()]));
  const chosen = {};
  const removed = new Set();
  const delayed = [];
  let made = 0;

  const post = (body) => client.ok('POST', '/sync', body);
  const lost = new Error('lost');
  async function send(body, fate = 'sound') {
    if (fate === 'delayed' || fate === 'repeated') delayed.push(body);
    if (fate === 'dropped' || fate === 'delayed') throw lost;
    const answer = await post(body);
    if (fate === 'unanswered') throw lost;
    expect(answer.refused).toEqual([]);
    return answer;
  }
  function sync(index, fates = []) {
    const { exchange, busy } = devices[index];
    const link = {
      account: client.id,
      isLive: () => true,
      send: (body) => send(body, fates.shift()),
    };
    return (devices[index].busy = busy
      .then(() => exchange(link))
      .catch((error) => expect(error).toBe(lost)));
  }
  function write(index, key, dataAt) {
    const clock = vi.spyOn(Date, 'now').mockReturnValue(new Date().getTime() + SKEWS[index]);
    const saving = devices[index].store.inner.records.write(key, dataAt(Date.now()));
    clock.mockRestore();
    return saving;
  }
  const read = (index, key) => devices[index].store.inner.records.read(key);

  const actions = {
    async guess({ device, day, word }) {
      const key = `log/word/daily/${day}`;
      const before = (await read(device, key)) ?? roundAfter([], { key: day });
      if (before.status !== 'playing' || guessesOf(before).includes(word)) return;
      const turn = { id: `${device} ${word}`, by: '', move: { guess: word, row: before.score } };
      const data = { isWord: () => true };
      guessed[day].add(turn.id);
      await write(
        device,
        key,
        (now) => play(rules, before, { ...turn, at: Math.max(now, before.seenAt + 1) }, data).round,
      );
    },
    async sync({ device, fates, waits }) {
      const syncing = sync(device, [...fates]);
      if (waits) await syncing;
    },
    async choose({ device, name, value }) {
      await read(device, `setting/${name}`);
      (chosen[name] ??= []).push(value);
      await write(device, `setting/${name}`, () => value);
    },
    make: ({ device, id }) => {
      const key = `${id}${(made += 1)}`;
      return write(device, `puzzle/${key}`, () => ({
        id: key,
        code: key,
        word: id,
        from: '',
        createdAt: 0,
      }));
    },
    async remove({ device, id }) {
      const held = await devices[device].store.inner.records.list(`puzzle/${id}`);
      const [key] = [...held].find(([, { data }]) => data) ?? [];
      if (key) await write(device, removed.add(key) && key, () => null);
    },
    deliver: () => delayed.length > 0 && post(delayed.pop()),
    async reload({ device }) {
      await devices[device].busy;
      devices[device].close();
      devices[device] = open(device);
    },
  };
  for (const next of plan) await actions[next.kind](next);

  async function settle() {
    for (const index of [0, 1, 2, 0, 1, 2]) await sync(index);
    const onServer = (await client.sync()).changes.map(({ key, data }) => [key, data]);
    for (const index of devices.keys()) {
      const held = Object.entries(await browser.stored(`device${index}`))
        .filter(([key]) => !key.startsWith('sync/'))
        .map(([key, { data }]) => [key, data]);
      expect(Object.fromEntries(held), 'all agree').toEqual(Object.fromEntries(onServer));
    }
    return Object.fromEntries(onServer);
  }
  const agreed = await settle();
  for (const day of DAYS) {
    const round = agreed[`log/word/daily/${day}`];
    const turns = round?.turns.map((turn) => turn.id) ?? [];
    expect(turns.sort(), 'no guess is lost or doubled').toEqual([...guessed[day]].sort());
    expect(round?.status === 'won', 'a win stays').toBe(
      turns.some((turn) => turn.endsWith(ANSWER)),
    );
  }
  const puzzles = Object.entries(agreed).filter(([key]) => key.startsWith('puzzle/'));
  expect(puzzles).toHaveLength(made);
  expect(new Set(puzzles.flatMap(([key, data]) => (data ? [] : key))), 'removals stay').toEqual(
    removed,
  );
  for (const [name, values] of Object.entries(chosen))
    expect(values).toContain(agreed[`setting/${name}`]);

  // Stale messages change nothing, and the slowest clock still outranks what it has seen.
  while (delayed.length > 0) await actions.deliver();
  await actions.choose({ device: 2, name: 'theme', value: 'last' });
  expect(await settle()).toEqual({ ...agreed, 'setting/theme': 'last' });
  devices.forEach(({ close }) => close());
}

test('devices with wrong clocks agree, through dropped, repeated and reordered messages', async () => {
  const numRuns = Number(process.env.MODEL_RUNS ?? 30);
  await fc.assert(fc.asyncProperty(steps, run), { seed: 20261229, numRuns });
}, 400_000);
