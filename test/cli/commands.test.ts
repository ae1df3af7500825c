import { mkdirSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test } from 'vitest';
import { loadBrand } from '../../src/build/brand/load.ts';
import { loadWords } from '../../src/build/words/load.ts';
import { writeFiles } from '../../src/cli/write-files.ts';
import { themeOf } from '../../src/core/schedule.ts';
import { emptyFolder, freeze, gameFolder, removeGameFolders, TODAY } from './game-folder.ts';

afterEach(removeGameFolders);

const TREES = ['alder', 'aspen', 'beech', 'birch', 'cedar', 'hazel', 'larch', 'maple'];

const siteWords = async ({ dir }: { dir: string }) => loadWords(dir, await loadBrand(dir));

async function builtGame() {
  const game = gameFolder(TREES);
  await freeze(game);
  return game;
}

test.each([
  '',
  'init',
  'words',
  'words import',
  'words list',
  'words remove',
  'words check',
  'schedule',
  'build',
  'serve',
])('"%s --help" explains itself', async (command) => {
  const help = await emptyFolder().run(...command.split(' ').filter(Boolean), '--help');
  expect(help).toContain(`Usage: tessera-game ${command}`);
});

describe('init', () => {
  test('makes a game that starts today, with its own id and no samples', async () => {
    const [one, other] = [emptyFolder(), emptyFolder()];
    for (const folder of [one, other])
      await folder.run('init', '.', '--name', 'Hoja Verde', '--length', '6');
    const brand = await loadBrand(one.dir);
    expect(brand).toMatchObject({
      name: 'Hoja Verde',
      startDate: TODAY,
      wordLength: 6,
      samples: false,
    });
    expect(brand.id).not.toBe((await loadBrand(other.dir)).id);
    expect(one.has('.github/workflows/pages.yml')).toBe(true);
    expect(one.has('words/schedule.txt')).toBe(false);
    expect(await one.run('words', 'check')).toContain('No problems');
  });

  test.each([
    [['--language', 'es'], 730],
    [['--language', 'ru'], 3],
    [['--language', 'tr', '--length', '8'], 1],
    [['--language', 'haw', '--alphabet', 'aeiouhklmnpw'], 1],
  ])('%j has answers to start with', async (flags, least) => {
    const folder = emptyFolder();
    await folder.run('init', '.', ...flags);
    expect((await siteWords(folder)).schedule.words.length).toBeGreaterThanOrEqual(least);
  });

  test('keeps what a project already has', async () => {
    const folder = emptyFolder();
    folder.write('package.json', '{ "name": "mine", "dependencies": { "tessera-game": "1" } }');
    folder.write('.gitignore', 'notes\ndist');
    await folder.run('init', '.');
    expect(JSON.parse(folder.read('package.json'))).toMatchObject({
      name: 'mine',
      scripts: { build: 'tessera-game build' },
      dependencies: { 'tessera-game': '1' },
    });
    expect(folder.read('.gitignore')).toBe('notes\ndist\nnode_modules\n');
  });

  test('says how to publish a package that lies outside the folder', async () => {
    const withSource = (source: string) => {
      const folder = emptyFolder();
      folder.write('package.json', JSON.stringify({ dependencies: { 'tessera-game': source } }));
      return folder.run('init', '.');
    };
    expect(await withSource('file:../tessera')).toContain('npm pack ../tessera');
    expect(await withSource('file:tessera-game.tgz')).not.toContain('npm pack');
  });

  test('refuses an existing game, a bad length and a language with no alphabet', async () => {
    expect(await gameFolder(TREES).refusal('init', '.')).toMatch(/brand\.json already exists/);
    expect(await emptyFolder().refusal('init', 'game', '--length', '9')).toMatch(/4 to 8/);
    expect(await emptyFolder().refusal('init', 'game', '--language', 'haw')).toMatch(/--alphabet/);
  });
});

describe('words import', () => {
  test("leads a teacher from the starter answers to the class's own", async () => {
    const game = emptyFolder();
    await game.run('init', '.');
    game.write('class.csv', 'Word,Definition\nMaple,Our tree\nLarch,A conifer');
    expect(await game.run('words', 'import', 'class.csv')).toContain('import class.csv --replace');
    expect(await game.run('words', 'import', 'class.csv', '--replace')).not.toContain('starter');
    expect(await game.run('words', 'list')).toBe('larch\nmaple');
    const { definitions, guesses } = await siteWords(game);
    expect(definitions).toEqual({ larch: ['', 'A conifer'], maple: ['', 'Our tree'] });
    expect(guesses).toContain('crane');
  });

  test('names the length that suits most of the list', async () => {
    const game = gameFolder(TREES);
    game.write('mixed.txt', 'rowan\nwalnut\nwillow\noak\nelm\nash');
    expect(await game.run('words', 'import', 'mixed.txt')).toContain('set "wordLength" to 6');
  });

  test('a subheading that was a word can be brought back', async () => {
    const game = gameFolder(TREES);
    game.write('parts.txt', 'My list\n1. rowan\nHolly\n3. lilac');
    expect(await game.run('words', 'import', 'parts.txt')).toMatch(/line 3 .* --skip 1\./);
    await game.run('words', 'import', 'parts.txt', '--skip', '1');
    expect(await game.run('words', 'list')).toContain('holly');
  });

  test('reports what it took, and each line that it did not', async () => {
    const game = gameFolder(TREES);
    game.write('new.txt', 'Words\nrowan\noak\nmaple\nRowan');
    expect((await game.run('words', 'import', 'new.txt')).split('\n')).toEqual([
      'Skipped line 1: "Words" is a title or header.',
      'Skipped line 3: "oak" has 3 letters, not 5.',
      'Skipped line 4: "maple" is already in the game.',
      'Skipped line 5: "rowan" repeats line 2.',
      'If line 1 is one of your words, import again with --skip 0.',
      'Added 1 answer: rowan.',
    ]);
  });

  test('counts many lines of one kind, unless --verbose', async () => {
    const game = gameFolder(TREES);
    game.write('big.txt', `rowan\nb1rch\n${'walnut\noak\n'.repeat(2000)}`);
    const lines = (await game.run('words', 'import', 'big.txt', '--guesses')).split('\n');
    expect(lines).toEqual([
      'Skipped line 2: "b1rch" has "1", which is not in the alphabet.',
      expect.stringMatching(/^Skipped 4,000 lines \(not 5 letters.*such as line 3: "walnut"/),
      'Added 1 guess: rowan.',
    ]);
    const all = await game.run('words', 'import', 'big.txt', '--verbose');
    expect(all.match(/^Skipped line/gm)).toHaveLength(4001);
  });

  test.each(['Sentence', 'Example', 'Clue'])(
    'a %s column stands in for definitions',
    async (name) => {
      const game = gameFolder(TREES);
      game.write('new.csv', `No,Word,${name}\n1,rowan,Birds love a rowan`);
      expect(await game.run('words', 'import', 'new.csv')).not.toContain('not used');
      expect((await siteWords(game)).definitions.rowan).toEqual(['', 'Birds love a rowan']);
    },
  );

  test('a title column names its days', async () => {
    const game = gameFolder(TREES);
    game.write('new.csv', 'date,word,title\n2027-10-31,ghost,Halloween');
    await game.run('words', 'import', 'new.csv');
    expect(themeOf('2027-10-31', (await siteWords(game)).schedule)).toBe('Halloween');
  });

  test.each([
    ['Word,Title\nrowan,Autumn', 'Column 2 ("Title") not used: a title needs a date'],
    ['Word,Translation\nrowan,serbal', 'Column 2 ("Translation") not used'],
    ['rowan\tA small tree\tBy a rowan\nholly\tA prickly bush\tIn a pot', '3 ("By a rowan") not'],
    ['{"answers": ["rowan"], "guesses": ["aahed"]}', 'Not read: "guesses"'],
  ])('names what it has no use for in %j', async (content, report) => {
    const game = gameFolder(TREES);
    game.write('new.txt', content);
    expect(await game.run('words', 'import', 'new.txt')).toContain(report);
  });

  test("keeps the list's comments and order", async () => {
    const game = gameFolder(['# Mine', 'maple # the best', '', 'alder', 'birch']);
    game.write('new.txt', 'rowan');
    await game.run('words', 'import', 'new.txt');
    await game.run('words', 'remove', 'ALDER');
    expect(game.read('words/answers.txt')).toBe('# Mine\nmaple # the best\n\nbirch\nrowan\n');
  });

  test('loses nothing of a list that was saved as a table', async () => {
    const game = gameFolder([
      'Word;Meaning;Date',
      'Maple;"""Acer"", a tree";2027-05-01',
      'Alder;;',
    ]);
    const before = await siteWords(game);
    game.write('new.txt', 'rowan');
    await game.run('words', 'import', 'new.txt');
    await game.run('words', 'remove', 'rowan');
    expect(before.definitions.maple).toEqual(['', '"Acer", a tree']);
    expect(await siteWords(game)).toEqual(before);
  });

  test('--guesses are accepted and are never answers', async () => {
    const game = await builtGame();
    game.write('new.txt', 'zzxqy');
    await game.run('words', 'import', 'new.txt', '--guesses');
    const { guesses, schedule } = await siteWords(game);
    expect(guesses).toContain('zzxqy');
    expect([...schedule.words].sort()).toEqual(TREES);
  });

  test('a themed run has its title and takes the words in order', async () => {
    const game = await builtGame();
    game.write('new.txt', 'ghost\nspook');
    const flags = ['--from', '2027-10-29', '--until', '2027-10-31', '--title', 'Boo, "hoo"'];
    expect(await game.run('words', 'import', 'new.txt', ...flags)).toContain('some repeat');
    expect(await game.words('2027-10-29', 3)).toEqual(['ghost', 'spook', 'ghost']);
    const { schedule } = await siteWords(game);
    expect(['2027-10-28', '2027-10-31'].map((day) => themeOf(day, schedule))).toEqual([
      undefined,
      'Boo, "hoo"',
    ]);
  });

  test('a list in which every word has a date makes a whole game', async () => {
    const game = gameFolder(TREES);
    game.write('new.csv', `rowan,${TODAY}\nholly,2027-03-03`);
    await game.run('words', 'import', 'new.csv', '--replace');
    expect(await game.words(TODAY, 3)).toEqual([
      'rowan',
      expect.stringMatching(/rowan|holly/),
      'holly',
    ]);
  });

  test('--replace brings words of a new length', async () => {
    const game = await builtGame();
    game.setBrand({ wordLength: 6 });
    game.write('new.txt', 'walnut\nwillow');
    expect(await game.refusal('build')).toMatch(/has 5 letters, not 6.*--replace/);
    expect(await game.run('words', 'import', 'new.txt', '--replace', '--force')).toContain(TODAY);
    expect((await game.words(TODAY, 2)).sort()).toEqual(['walnut', 'willow']);
  });

  test.each([
    [['gone.txt'], /no file gone\.txt/],
    [['words'], /is a folder/],
    [['empty.txt'], /no words/],
    [['long.txt'], /"walnut" has 6 letters.*wordLength/],
    [['huge.txt'], /over 20 MB/],
    [['new.txt', '--from', '2027-05-01'], /--until/],
    [['new.txt', '--from', '2027-05-02', '--until', '2027-05-01'], /before/],
    [['new.txt', '--from', '1/5/2027'], /YYYY-MM-DD/],
    [['new.txt', '--replcae'], /--replace/],
  ])('%j fails and changes nothing', async (args, message) => {
    const game = await builtGame();
    for (const [name, text] of Object.entries({ empty: '', long: 'walnut', new: 'rowan' }))
      game.write(`${name}.txt`, text);
    if (args[0] === 'huge.txt') {
      game.write('huge.txt', '');
      truncateSync(join(game.dir, 'huge.txt'), 21 * 2 ** 20);
    }
    expect(await game.refusal('words', 'import', ...args)).toMatch(message);
  });
});

describe('words remove', () => {
  test("today's word stays today's, and accepted, unless forced", async () => {
    const game = await builtGame();
    const [today, tomorrow] = await game.words(TODAY, 2);
    expect(await game.run('words', 'remove', today!)).toContain(`stays the word of ${TODAY}`);
    expect(await game.run('words', 'list')).not.toContain(today);
    expect(await game.run('words', 'remove', tomorrow!, '--force')).toContain(
      `2027-03-02 ${tomorrow} ->`,
    );
    expect(await game.words(TODAY, 2)).toEqual([today, expect.not.stringMatching(tomorrow!)]);
  });

  test('one unknown word stops it all', async () => {
    expect(await gameFolder(TREES).refusal('words', 'remove', 'maple', 'mapel')).toContain('mapel');
  });

  test('needs no accents', async () => {
    const game = gameFolder(['árbol', 'sueño', 'zorro', 'barco'], { language: 'es' });
    expect(await game.run('words', 'list')).toBe('árbol\nbarco\nsueño\nzorro');
    expect((await siteWords(game)).guesses).toContain('arbol');
    expect(await game.run('words', 'remove', 'ARBOL')).toContain('árbol');
  });
});

test('words check sums up a list of another length, and knows a stressed ending', async () => {
  const game = gameFolder(['jamás', 'mesas'], { language: 'es' });
  game.write('words/guesses.txt', 'jardín\n'.repeat(100));
  const report = await game.run('words', 'check');
  expect(report).toContain('words/guesses.txt, 100 lines (not 5 letters;');
  expect(report.match(/\S+(?= is likely a plural)/g)).toEqual(['"mesas"']);
});

test('words check names each kind of fault', async () => {
  const game = gameFolder(['maple', 'oak', 'b1rch', 'maple', 'trees', 'glass', 'whore']);
  const { code, out } = await game.attempt('words', 'check');
  expect(code).toBe(1);
  expect(out.replaceAll('words/answers.txt, ', '').split('\n')).toEqual([
    'Problem: line 2: "oak" has 3 letters, not 5.',
    'Problem: line 3: "b1rch" has "1", which is not in the alphabet.',
    'Problem: line 7: "whore" may be offensive.',
    'Note: line 4: "maple" is a duplicate of line 1.',
    'Note: line 5: "trees" is likely a plural.',
    '4 answers. 4 days until a repeat, on 2027-03-05.',
  ]);
});

test('schedule prints a date, a number and a word', async () => {
  const game = gameFolder(['maple'], { startDate: '2027-02-27' });
  expect(await game.run('schedule', '--days', '2')).toBe('2027-03-01 3 maple\n2027-03-02 4 maple');
});

describe('build stops', () => {
  test('outside a game folder', async () => {
    expect(await emptyFolder().refusal('build')).toContain('tessera-game init');
  });

  test('under CI, with a draft or with hand edits', async () => {
    const [draft, edited] = [gameFolder(TREES), await builtGame()];
    edited.write('words/answers.txt', [...TREES, 'rowan'].join('\n'));
    for (const game of [draft, edited]) {
      game.env.CI = 'true';
      expect(await game.refusal('build')).toMatch(
        /Run "tessera-game build".*commit words\/schedule\.txt/,
      );
    }
  });

  test('at a hand-written date that is too soon, or unreadable', async () => {
    const game = await builtGame();
    game.write('words/dates.csv', '2027-03-03,rowan');
    expect(await game.refusal('build')).toMatch(/2027-03-03 from "\w+" to "rowan"/);
    game.write('words/dates.csv', 'date,word\nMay Day,rowan');
    expect(await game.refusal('build')).toMatch(/dates\.csv, line 2.*May Day/);
  });
});

test('a write that fails halfway is undone', () => {
  const game = gameFolder(TREES);
  mkdirSync(join(game.dir, 'dist'));
  const before = game.contents();
  const texts = new Map([
    ['words/answers.txt', 'rowan'],
    ['new/file.txt', ''],
  ]);
  // Nothing was staged for dist, so its turn fails after the other files are in place.
  expect(() => writeFiles(game.dir, texts, ['dist'])).toThrow(/ENOENT/);
  expect(game.contents()).toEqual(before);
});
