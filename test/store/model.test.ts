import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { play } from '../../src/core/play.ts';
import { guessesOf, rules } from '../../src/games/word/rules/game.ts';
import { ANSWER, createDevice, roundAfter } from './device.ts';

const DAYS = ['2026-12-21', '2026-12-22', '2026-12-23', '2026-12-24', '2026-12-25'];
const WORDS = [ANSWER, ...'tiles doves crows banks pumps hyped stone brick'.split(' ')];
const TABS = 3;

const tab = fc.nat(TABS - 1);
const step = (kind, fields = {}) => fc.record({ kind: fc.constant(kind), ...fields });
const steps = fc.array(
  fc.oneof(
    {
      weight: 8,
      arbitrary: step('guess', {
        tab,
        day: fc.constantFrom(...DAYS),
        word: fc.constantFrom(...WORDS),
      }),
    },
    { weight: 2, arbitrary: step('reload', { tab }) },
    { weight: 2, arbitrary: step('pause', { turns: fc.nat(8) }) },
    step('wake', { tab }),
    step('theme', { tab, theme: fc.constantFrom('light', 'dark', 'sepia') }),
    step('note', { tab, id: fc.constantFrom('a', 'ab'), text: fc.option(fc.nat(9)) }),
    step('clock', { by: fc.constantFrom(1, 5000, -86_400_000) }),
    step('fault', {
      journal: fc.constantFrom(null, null, 'full', 'blocked'),
      database: fc.constantFrom(null, null, 'full', 'failing', 'hung'),
      tabsHear: fc.boolean(),
    }),
  ),
  { minLength: 10, maxLength: 70, size: 'max' },
);

/**
 * The model: for each day the guesses that were accepted, and those that the store promised to
 * keep. It promises once the journal or the database has the write.
 */
function createModel() {
  const days = Object.fromEntries(DAYS.map((day) => [day, { made: new Set(), owed: new Set() }]));
  return { days, values: {} };
}

function expectDay(round, { made, owed }) {
  const moves = round ? guessesOf(round) : [];
  expect(new Set(moves).size, 'no guess counts twice').toBe(moves.length);
  expect([...made], 'no guess is invented').toEqual(expect.arrayContaining(moves));
  if (round) expect(round.status === 'won').toBe(moves.includes(ANSWER));
  if (moves.includes(ANSWER)) expect(moves.at(-1)).toBe(ANSWER);
  if (owed.has(ANSWER)) expect(round.status, 'a win stays a win').toBe('won');
  const logged = round?.turns.map(({ move }) => move.guess) ?? [];
  expect(logged, 'no guess is lost').toEqual(expect.arrayContaining([...owed]));
}

async function run(plan) {
  vi.setSystemTime(1_800_000_000_000);
  const device = createDevice();
  const { faults } = device;
  const tabs = Array.from({ length: TABS }, () => device.open());
  const model = createModel();
  const isSound = () => !faults.journal && !faults.database;

  /** A value's last write must stand, unless a fault hid an earlier write from its tab. */
  async function writeValue(tab, key, data) {
    const entry = (model.values[key] ??= { written: [undefined] });
    entry.written.push(data ?? undefined);
    entry.clouded ||= !!faults.journal;
    if (isSound()) await tab.store.inner.records.read(key);
    else if (key.startsWith('note/')) entry.clouded = true;
    vi.setSystemTime(Date.now() + 1);
    void tab.store.inner.records.write(key, data);
  }

  const actions = {
    guess({ tab, day, word }) {
      const { rounds, store } = tabs[tab];
      const before = rounds.peek('daily', day) ?? roundAfter([], { key: day });
      if (before.status !== 'playing' || guessesOf(before).includes(word)) return;
      const { made, owed } = model.days[day];
      made.add(word);
      if (!faults.journal) owed.add(word);
      const turn = {
        id: `${tab} ${word}`,
        by: '',
        at: Math.max(Date.now(), before.seenAt + 1),
        move: { guess: word, row: before.score },
      };
      const next = play(rules, before, turn, { isWord: () => true }).round;
      void store.inner.records
        .write(`log/word/daily/${day}`, next)
        .then((ok) => ok && owed.add(word));
      expect(guessesOf(rounds.peek('daily', day)), 'play goes on').toEqual(guessesOf(next));
    },
    reload({ tab }) {
      tabs[tab].close();
      tabs[tab] = device.open();
      void tabs[tab].store.refresh();
    },
    async pause({ turns }) {
      for (let n = 0; n < turns; n++) await device.turn();
    },
    wake: ({ tab }) => void tabs[tab].store.refresh(),
    theme: ({ tab, theme }) => writeValue(tabs[tab], 'value/theme', theme),
    note: ({ tab, id, text }) =>
      writeValue(tabs[tab], `note/${id}`, text === null ? null : { text }),
    clock({ by }) {
      if (by > 0) vi.advanceTimersByTime(by);
      else vi.setSystemTime(Date.now() + by);
    },
    fault: ({ journal, database, tabsHear }) =>
      Object.assign(faults, { journal, database, tabsHear }),
  };
  for (const next of plan) await actions[next.kind](next);

  await device.rest();
  Object.assign(faults, { journal: null, database: null, tabsHear: true });
  // One tab is closed unwarned, the others wake, and a new one opens.
  actions.reload({ tab: 0 });
  for (const { store } of tabs) void store.refresh();
  await device.rest();

  const seen = await Promise.all(tabs.map(({ rounds }) => rounds.list()));
  const stored = await device.stored();
  for (const day of DAYS) {
    const round = stored[`log/word/daily/${day}`]?.data;
    expectDay(round, model.days[day]);
    for (const rounds of seen) {
      expect(
        rounds.filter(({ key }) => key === day),
        'tabs agree',
      ).toEqual(round ? [round] : []);
    }
  }
  for (const [key, { written, clouded }] of Object.entries(model.values)) {
    const kept = stored[key]?.data ?? undefined;
    expect(clouded ? written : written.slice(-1), key).toContainEqual(kept);
    for (const { store } of tabs) expect(await store.inner.records.read(key)).toEqual(kept);
  }
  expect([...device.items.values()].filter((text) => !JSON.parse(text).saved)).toEqual([]);
  tabs.forEach(({ close }) => close());
  vi.clearAllTimers();
}

beforeEach(() => vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

test('under random moves, reloads, tabs and failures, the store keeps what the model keeps', async () => {
  const numRuns = Number(process.env.MODEL_RUNS ?? 300);
  await fc.assert(fc.asyncProperty(steps, run), { seed: 20261225, numRuns });
}, 400_000);
