import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { openerPlugin } from '../../../../src/games/word/build/openings.ts';
import { createCoach } from '../../../../src/package/coach.ts';

const language = { code: 'en', alphabet: 'abcdefghijklmnopqrstuvwxyz', fold: { á: 'a', ó: 'o' } };
const brand = { tries: 6, wordLength: 5, language };
const guesses = ['arbol', 'canto', 'limon', 'manto', 'santo', 'tanto'];
let cacheDir;

beforeEach(() => void (cacheDir = mkdtempSync(join(tmpdir(), 'openings-'))));
afterEach(() => rmSync(cacheDir, { recursive: true }));

async function moduleFor(words, accepted = guesses) {
  const plugin = openerPlugin({ schedule: { words }, guesses: accepted }, brand);
  plugin.configResolved({ cacheDir });
  const source = await plugin.load(plugin.resolveId('virtual:openings'));
  const [openings, avoided] = source.match(/(?<== ).*(?=;)/g).map((json) => JSON.parse(json));
  return { openings, avoided };
}

const openingsFor = async (words) => (await moduleFor(words)).openings;

it('serves what the coach finds for the folded answers', async () => {
  const coach = createCoach({ answers: ['arbol', 'canto', 'limon', 'santo'], guesses });
  expect(await openingsFor(['árbol', 'limón', 'canto', 'santo'])).toEqual({
    normal: coach.pick([]),
    hard: coach.pick([], { hard: true }),
    strict: coach.pick([], { strict: true }),
  });
});

it('searches again only when the lists change or the cache is damaged', async () => {
  const found = await openingsFor(['árbol', 'canto']);
  const file = join(cacheDir, readdirSync(cacheDir)[0]);
  writeFileSync(file, '{"kept":true}');
  expect(await openingsFor(['canto', 'árbol'])).toEqual({ kept: true });
  expect((await openingsFor(['santo'])).normal.guess).toBe('santo');
  writeFileSync(file, '{"normal":');
  expect(await openingsFor(['árbol', 'canto'])).toEqual(found);
});

it('never opens with an offensive word, however well it splits the answers', async () => {
  const answers = ['ball', 'call', 'hall', 'tall'].map((start) => `${start}s`);
  expect(createCoach({ answers, guesses: ['bitch'] }).suggest([])).toBe('bitch');
  const { openings, avoided } = await moduleFor(answers, ['bitch', 'limon']);
  expect(avoided).toEqual(['bitch']);
  expect(answers).toContain(openings.normal.guess);
});

it("prices a long list's opener as the review prices that same guess", async () => {
  const [consonants, vowels] = [[...'bdhlmnrt'], [...'aeio']];
  const answers = [consonants, vowels, consonants, vowels, vowels].reduce((starts, letters) =>
    starts.flatMap((start) => letters.map((letter) => start + letter)),
  );
  expect(answers).toHaveLength(4096);
  const { normal } = await openingsFor(answers);
  expect(normal).toEqual(createCoach({ answers, opener: normal.guess }).pick([]));
}, 60_000);
