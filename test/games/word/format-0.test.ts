import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { guessesOf } from '../../../src/games/word/rules/game.ts';
import { createDevice } from '../../store/device.ts';
import { notify, visit } from '../../store/page.ts';

const KEY = 'tessera.word-guess.v1';
const TEXT = readFileSync(new URL('fixtures/word-guess-v1.json', import.meta.url), 'utf8');

function deviceWith(text) {
  const device = createDevice();
  device.items.set(KEY, text);
  return device;
}

afterEach(() => {
  notify.mockClear();
  vi.restoreAllMocks();
});

test('the state opens whole, without its sample games and with its friend codes made anew', async () => {
  const device = deviceWith(TEXT);
  await visit(device);
  expect(device.items.has(KEY)).toBe(false);
  const page = await visit(device);
  const rounds = await page.wordRounds.list();
  expect(
    rounds.map((round) =>
      `${round.mode} ${round.key} ${round.status} ${guessesOf(round)} ${round.tags}`.trim(),
    ),
  ).toEqual([
    'custom tyclvo won banks,maple',
    'daily 2026-12-22 lost tiles,doves,crows,banks,pumps,hyped',
    'daily 2026-12-23 won tiles,slate hard',
    'daily 2026-12-24 won flint',
    'daily 2026-12-25 playing tiles,doves',
    'practice k9x2m playing crows',
  ]);
  expect(rounds[0].puzzle).toEqual({ answer: 'maple', tries: 6, from: 'Mara' });
  expect(rounds[2].finishedAt).toBe(Date.parse('2026-12-23T09:02Z'));
  expect(await page.madePuzzles.list()).toMatchObject([{ code: 'tyclvo.TWFyYQ', word: 'maple' }]);
  expect(page.player.peek()).toEqual({
    id: 'p-7f3a',
    name: 'Inés',
    createdAt: Date.parse('2026-11-30T08:00Z'),
  });
  expect(page.settings.get()).toMatchObject({
    ...JSON.parse(TEXT).settings,
    name: 'Inés',
    samples: 'untilPlayed',
  });
  const values = ['recentPractice', 'seenHelp', 'coverDay'];
  expect(values.map((name) => page[name].peek())).toEqual([['chalk', 'amber'], true, '2026-12-25']);
  expect([page.troubles, notify.mock.calls]).toEqual([[], []]);
});

test('sample games that the player had removed stay removed', async () => {
  const page = await visit(deviceWith('{"games":[],"sampleVersion":1}'));
  expect(page.settings.get().samples).toBe('removed');
});

test('a game that cannot be read leaves the text in place, and is reported once', async () => {
  const text = TEXT.replace(/"answer": ?"flint"/, '"answer":7');
  const device = deviceWith(text);
  await visit(device);
  const page = await visit(device);
  expect(await page.wordRounds.list()).toHaveLength(5);
  expect(device.items.get(KEY)).toBe(text);
  expect(notify).toHaveBeenCalledOnce();
});

test('a second try, after the database failed, keeps what the player changed since', async () => {
  const device = deviceWith(TEXT);
  const open = vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new Error('No database.');
  });
  const first = await visit(device);
  expect(await first.wordRounds.list()).toHaveLength(6);
  expect(device.items.get(KEY)).toBe(TEXT);
  first.settings.change({ theme: 'light' });
  await device.rest();
  open.mockRestore();
  const second = await visit(device);
  expect(second.settings.get().theme).toBe('light');
  expect(await second.wordRounds.list()).toHaveLength(6);
  expect(device.items.has(KEY)).toBe(false);
});
