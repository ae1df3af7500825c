import { join } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { loadBrand } from '../../src/build/brand/load.ts';
import { untranslated } from '../../src/build/brand/untranslated.ts';
import { loadCopy } from '../../src/build/copy.ts';
import { loadWords } from '../../src/build/words/load.ts';
import { emptyFolder, freeze, gameFolder, removeGameFolders, TODAY } from './game-folder.ts';

afterEach(removeGameFolders);

const siteWords = async ({ dir }) => loadWords(dir, await loadBrand(dir));
const shown = async ({ dir }, name) =>
  loadCopy(`src/games/word/copy/${name}.json`, await loadBrand(dir));

describe('languages', () => {
  const polish = () => gameFolder(['kotek'], { language: 'pl' });

  test('translate writes blanks under the English, and keeps what is filled in', async () => {
    const game = polish();
    await game.run('translate');
    const file = JSON.parse(game.read('languages/pl.json'));
    expect(file).toMatchObject({ '// today.play': 'Play', 'today.play': '' });
    expect(file['result.guesses']).toEqual({ one: '', few: '', many: '', other: '' });
    const before = untranslated(await loadBrand(game.dir));

    game.write('languages/pl.json', JSON.stringify({ ...file, 'today.play': 'Graj' }));
    await game.run('translate');
    expect(JSON.parse(game.read('languages/pl.json'))).toEqual({ ...file, 'today.play': 'Graj' });
    const after = untranslated(await loadBrand(game.dir));
    expect(before.filter((key) => !after.includes(key))).toEqual(['today.play']);
  });

  test('a feature that is off needs no translation', async () => {
    const game = polish();
    expect(untranslated(await loadBrand(game.dir))).toContain('circle-badges.title');
    game.setBrand({ features: { circle: false } });
    expect(untranslated(await loadBrand(game.dir))).not.toContain('circle-badges.title');
  });

  test('copy outranks the region’s file, that the language’s, and that the built-in one', async () => {
    const game = gameFolder(['perro'], { language: 'es-MX' });
    expect((await shown(game, 'today')).play).toBe('Jugar');
    game.write('languages/es.json', '{ "today.play": "Uno" }');
    expect((await shown(game, 'today')).play).toBe('Uno');
    game.write('languages/es-MX.json', '{ "today.play": "Dos" }');
    expect((await shown(game, 'today')).play).toBe('Dos');
    game.setBrand({ copy: { 'today.play': 'Tres', 'result.guesses.one': 'Ya' } });
    expect((await shown(game, 'today')).play).toBe('Tres');
    expect((await shown(game, 'result')).guesses).toEqual({
      one: 'Ya',
      other: expect.stringContaining('intentos'),
    });
  });

  test.each([
    [{ 'today.plya': 'x' }, 'The nearest is "today.play"'],
    [{ 'today.play': '{n}' }, 'today.play uses {n}'],
    [{ 'today.play': 7 }, 'today.play must be text'],
    [{ 'result.guesses': 'prób' }, 'result.guesses leaves out {n}'],
    [{ 'result.guesses': { one: '{n}', other: '{n}' } }, 'lacks the form "many"'],
    [{ 'result.guesses': { two: '{n}' } }, 'has the form "two"'],
  ])('%j is refused', async (strings, message) => {
    const game = polish();
    game.write('languages/pl.json', JSON.stringify(strings));
    const error = await game.refusal('translate');
    expect(error).toContain('error: languages/pl.json: ');
    expect(error).toContain(message);
  });
});

describe('init', () => {
  test.each(['de', 'fr'])('%s has two years of answers that pass the check', async (code) => {
    const game = emptyFolder();
    await game.run('init', '.', '--language', code);
    expect(new Set(await game.words(TODAY, 730)).size).toBe(730);
    expect(await game.run('words', 'check')).toContain('No problems found.');
  });

  test('takes a logo and a range, and writes a README', async () => {
    const game = emptyFolder();
    expect(await game.refusal('init', 'new', '--logo', 'x.svg')).toContain('--logo "x.svg" is not');
    game.write(
      'x.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="5"/></svg>',
    );
    await game.run('init', 'new', '--logo', 'x.svg', '--length', '4-6');
    expect(await loadBrand(join(game.dir, 'new'))).toMatchObject({ logo: {}, maxWordLength: 6 });
    expect(game.read('new/README.md')).toContain('## Each week');
  });
});

describe('words', () => {
  test('a range takes mixed lengths, with a dictionary for each', async () => {
    const game = gameFolder(['maple'], { wordLength: [4, 6] });
    game.write('new.txt', 'pine\nwillow\nchestnut');
    expect(await game.run('words', 'import', 'new.txt')).toContain('has 8 letters, not 4–6');
    await freeze(game);
    expect((await game.words(TODAY, 3)).sort()).toEqual(['maple', 'pine', 'willow']);
    const lengths = (await siteWords(game)).guesses.map(({ length }) => length);
    expect(lengths.filter((length) => length === 6).length).toBeGreaterThan(1000);
    expect(new Set(lengths)).toEqual(new Set([4, 5, 6]));
  });

  test('hints reach the schedule without their word, and only if there are any', async () => {
    const game = gameFolder(['maple']);
    expect((await siteWords(game)).schedule).not.toHaveProperty('hints');
    game.write('new.csv', 'Word,Sentence,Meaning\nrowan,"Rowans, a rowan",A tree');
    expect(await game.run('words', 'import', 'new.csv')).toContain('Took 1 hint');
    const { schedule, definitions } = await siteWords(game);
    expect(schedule.hints).toEqual({ rowan: '_____, a _____' });
    expect(definitions.rowan).toEqual(['', 'A tree']);
  });

  test('familySafe leaves offensive words out of the dictionary, but never an answer', async () => {
    const offensive = { block: ['Stone', 'maple'], allow: ['bitch'] };
    const game = gameFolder(['maple'], { offensive });
    const words = ['bitch', 'maple', 'stone', 'whore'];
    game.write('words/guesses.txt', words.join('\n'));
    const accepted = async () => (await siteWords(game)).guesses.filter((w) => words.includes(w));
    expect(await accepted()).toEqual(words);
    game.setBrand({ familySafe: true });
    expect(await accepted()).toEqual(['bitch', 'maple']);
  });

  test('check uses the brand’s list, and says where a language has none', async () => {
    const game = gameFolder(['sambo', 'kanin'], { language: 'sv' });
    expect(await game.run('words', 'check')).toContain('no list of offensive words for "sv"');
    game.setBrand({ offensive: { block: ['kanin'] } });
    expect((await game.attempt('words', 'check')).out).toContain('"kanin" may be offensive');
  });
});
