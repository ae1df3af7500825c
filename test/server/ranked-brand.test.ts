import { expect, test, vi } from 'vitest';
import { hasPostgres, useWorld } from './support/server.ts';
import { playAll, refusalOf } from './support/words.ts';

vi.mock('virtual:brand', async (original) => {
  const usual = await original();
  const language = { code: 'es', alphabet: 'abcdefghijklmnñopqrstuvwxyz', fold: { ó: 'o' } };
  const own = { language, wordLength: 4, maxWordLength: 6, tries: 3 };
  return { ...usual, brand: { ...usual.brand, ...own } };
});
vi.mock('virtual:schedule', () => ({
  schedule: { startDate: '2026-12-25', words: ['niño', 'piñón'] },
}));
vi.mock('virtual:guesses', () => ({ guesses: ['niño', 'piñon', 'cañon', 'leñas', 'señal'] }));

const world = useWorld(hasPostgres ? 'postgres' : 'embedded', {
  env: { RANKED_TIME_ZONE: 'America/Mexico_City' },
  time: '2026-12-26T05:00Z',
});

test('ranked keeps to a brand’s letters, lengths, tries and time zone', async () => {
  const [ana, luz] = await Promise.all([world.player(), world.player()]);
  const { game, endsIn } = await ana.ok('GET', '/ranked');
  expect(game).toMatchObject({ day: '2026-12-25', length: 5, tries: 3 });
  expect(Math.ceil(endsIn / 600_000)).toBe(6);
  const short = await ana.call('POST', '/ranked/guess', { guess: 'niño', earlier: [] });
  expect(refusalOf(short)).toEqual([422, 'short']);
  expect(await playAll(ana, '/ranked/guess', ['CAÑÓN', 'piñon'])).toMatchObject({
    rows: [{ word: 'cañon', marks: ['out', 'out', 'set', 'set', 'set'] }, { word: 'piñon' }],
    status: 'won',
    answer: 'piñón',
  });
  expect((await playAll(luz, '/ranked/guess', ['cañon', 'leñas', 'señal'])).status).toBe('lost');
});
