import { describe, expect, test } from 'vitest';
import { loadBrand, resolveBrand } from '../../../src/build/brand/load.ts';
import { packageRoot } from '../../../src/build/package-root.ts';
import { optionalGames } from '../../../src/build/shelf.ts';
import { InputError } from '../../../src/maker/game-folder.ts';
import { folderWith } from './folder.ts';

const brand = (keys = {}) => resolveBrand({ name: 'Sprout', ...keys });
const load = async (contents) => loadBrand(await folderWith({ 'brand.json': contents }));

describe('defaults', () => {
  test('a name alone makes a whole brand, with nothing of Tessera in its words', () => {
    expect(brand()).toMatchObject({
      id: 'sprout',
      url: '',
      startDate: '2026-01-01',
      wordLength: 5,
      tries: 6,
      samples: false,
      language: { code: 'en' },
      tileWords: { set: 'Right', near: 'Close', out: 'Absent' },
      games: ['margin', 'scramble', 'spellbound'],
    });
  });

  test("Tessera's own lists every game", async () => {
    expect((await loadBrand(packageRoot)).games.toSorted()).toEqual(optionalGames().sort());
  });

  test("Tessera's own", async () => {
    expect(await loadBrand(packageRoot)).toMatchObject({
      id: 'tessera',
      startDate: '2026-01-01',
      squares: { set: '🟦', near: '🟧', out: '⬛' },
      colors: { dark: { ground: '#0d1424', set: '#2f66c4' } },
    });
  });

  test('Spanish brings its own words and an empty shelf', () => {
    expect(brand({ language: 'es-MX', tileWords: { out: 'Nada' } })).toMatchObject({
      tagline: 'Una palabra nueva cada día.',
      tileWords: { set: 'Acierto', near: 'Cerca', out: 'Nada' },
      games: [],
    });
  });

  test('names in other scripts get ids of their own', () => {
    const ids = ['Слово', 'Буква', 'Año', 'Ano', '!!'].map((name) => brand({ name }).id);
    expect(new Set(ids).size).toBe(5);
    for (const id of ids) expect(brand({ id }).id).toBe(id);
  });
});

describe('faults', () => {
  test.each([
    [{ colours: {} }, '"colours" is not a known key. The nearest is "colors".'],
    [{ wordlength: 6 }, 'The nearest is "wordLength"'],
    [{ colors: { dark: { grond: '#000' } } }, 'The nearest is "colors.dark.ground"'],
    [{ alphabet: 'abc' }, 'The nearest is "language.alphabet"'],
    [{ language: { keybord: [] } }, 'The nearest is "language.keyboard"'],
    [{ name: undefined }, '"name" is missing'],
    [{ name: '  ' }, 'name is empty'],
    [{ wordLength: 9 }, 'wordLength must be from 4 to 8, but is 9'],
    [{ tries: '6' }, 'tries must be a whole number, without quotes, but is "6"'],
    [{ id: 'My Game' }, 'id must be at most 64 lower-case letters'],
    [{ startDate: '2026-02-30' }, 'startDate is "2026-02-30"'],
    [{ url: 'example.org' }, 'url is "example.org"'],
    [{ url: 'javascript:alert(1)' }, 'must be like "https://'],
    [{ games: ['scrambel'] }, 'The nearest is "scramble"'],
    [{ colors: { set: 'bleu' } }, 'colors.set is "bleu"'],
    [{ colors: { set: '#0008' } }, 'not a solid colour'],
    [{ copy: { 'shortcuts.practise': 'x' } }, 'The nearest is "shortcuts.practice"'],
    [{ copy: { constructor: 'x' } }, '"copy.constructor" is not a known string'],
    [{ copy: { 'shortcuts.stats': '{count}' } }, 'uses {count}'],
    [{ copy: { 'shortcuts.stats': { other: 'x' } } }, 'is not a plural'],
  ])('%j is named', (keys, message) => {
    expect(() => brand(keys)).toThrow(InputError);
    expect(() => brand(keys)).toThrow(message);
  });

  test('several are named at once', () => {
    expect(() => brand({ tagine: '', tries: 3 })).toThrow(/^brand.json: .*tagline.*\n.*tries/);
  });

  test.each([
    ['{\n"name": "A"\n"tries": 6\n}', 'brand.json, line 3: a comma is missing'],
    ['{\r\n“name”: “A”\r\n}', 'line 2: keys and text need straight double quotes'],
    ['{"name": "A",\n"tries": 5,\n"tries": 6}', 'line 3: "tries" is given twice'],
    ['{"name": "A"', 'a closing } is missing'],
    ['', 'brand.json is empty'],
    ['null', 'the file must be an object'],
  ])('the text %j is refused with its cause', async (text, message) => {
    await expect(load(text)).rejects.toThrow(message);
  });

  test('a folder without the file says how to make one', async () => {
    await expect(loadBrand(await folderWith())).rejects.toThrow('tessera-game init');
  });
});

describe('files as people save them', () => {
  const clean = '{"name": "Añil", "language": "es"}';
  test.each([
    ['a byte-order mark', `\ufeff${clean}`],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(clean, 'latin1')],
    ['decomposed accents', clean.normalize('NFD')],
    ['a comment and a last comma', '// ours\r\n{"name": "Añil", "language": "es",}'],
  ])('%s', async (_, contents) => {
    expect(await load(contents)).toEqual(resolveBrand(JSON.parse(clean)));
  });

  test('another code page is refused, not misread', async () => {
    const bytes = Buffer.from('{"name": "\xc4\xe0", "language": "ru"}', 'latin1');
    await expect(load(bytes)).rejects.toThrow('Save it as UTF-8');
  });
});
