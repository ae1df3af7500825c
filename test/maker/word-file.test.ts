import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readWords } from '../../src/build/words/read-file.ts';
import { resolveLanguage } from '../../src/maker/brand/languages.ts';
import { InputError } from '../../src/maker/game-folder.ts';
import type { ReadOptions } from '../../src/maker/word-file/options.ts';
import { RELATIONS, workbook } from './workbook.ts';

type Options = ReadOptions & { name?: string; code?: string; wordLength?: number };

function read(content: string | Buffer, options: Options = {}) {
  const { name = 'list.txt', code = 'en', wordLength = 5 } = options;
  return readWords(
    Buffer.from(content),
    name,
    { wordLength, language: resolveLanguage(code) },
    options,
  );
}

const wordsIn = async (content: string | Buffer, options?: Options) =>
  (await read(content, options)).entries.map(({ word }) => word);

const WORDS = ['apple', 'maple', 'crane', 'stone'];
const LIST = WORDS.join('\n');
const each = (line: (word: string, number: number) => string) =>
  WORDS.map((word, index) => line(word, index + 1)).join('\n');
const capital = (word: string) => word[0]!.toUpperCase() + word.slice(1);

describe.each(['list.txt', 'list.csv'])('the words of %s', (name) => {
  test.each(
    Object.entries({
      'one a line': LIST,
      'Windows line ends': `${WORDS.join('\r\n')}\r\n`,
      'old Mac line ends': WORDS.join('\r'),
      'a byte order mark': `\ufeff${LIST}`,
      'UTF-16': Buffer.from(`\ufeff${LIST}`, 'utf16le'),
      'big-endian UTF-16': Buffer.from(`\ufeff${LIST}`, 'utf16le').swap16(),
      'Windows-1252 bullets': Buffer.from(
        each((word) => `\x95 \x93${word}\x94`),
        'latin1',
      ),
      capitals: LIST.toUpperCase(),
      'initial capitals': each(capital),
      'mixed case and gaps': '  APPLE \n\nMaple\n\u00a0crane\u200b\n\n\tStone\t\n',
      'a gap after the first word': 'apple\n\nmaple\ncrane\nstone',
      'one line': WORDS.join(', '),
      'one line, as a sentence': 'Apple, maple, crane, stone.',
      'one line of semicolons': WORDS.join(';'),
      'one line of spaces': WORDS.join(' '),
      'one line under a title': `Week 3 list\n${WORDS.join(', ')}`,
      'one line under "Words"': `Words\n${WORDS.join(', ')}`,
      'one line under a title that fits': `Trees\n${WORDS.join(', ')}`,
      'one line after a label': `Words: ${WORDS.join(', ')}`,
      'one line with "and"': 'apple, maple, crane and stone',
      'one line with ", and"': 'apple, maple, crane, and stone.',
      'one line of slashes': WORDS.join(' / '),
      'one line of full-width commas': WORDS.join('，'),
      'one numbered line': '1. apple 2. maple 3. crane 4. stone',
      'numbering in two columns': '1. apple\t2. maple\n3. crane\t4. stone',
      'a column a week': 'Week 1,Week 2\napple,crane\nmaple,stone',
      'numbered rows under weeks': ',Week 1,Week 2\n1,apple,crane\n2,maple,stone',
      'weeks in words, under a title': 'Spellings,\nWeek One,Week Two\napple,stone\nmaple,\ncrane,',
      'a year and a unit beside each': each((word) => `${capital(word)},Year 3,Unit 2`),
      'numbered synonyms': `Word,Synonym 1,Synonym 2\n${each((word) => `${word},thing,other`)}`,
      'a year over dates': `2027\n${each((word, number) => `${word},1${number + 2}/03/2027`)}`,
      'a stray zero byte': LIST.replace('maple', 'maple\0'),
      'weeks by number': 'Week,1,2\n,apple,crane\n,maple,stone',
      'two blocks of weeks': 'Week 1,Week 2\napple,maple\n,\nWeek 3,Week 4\n,crane\n,stone',
      'a row a week': 'Week 1,apple,maple,crane\nWeek 2,stone,oak,elm',
      'a Hunspell dictionary':
        '4\n\tA comment\napple/SM\nmaple/12,7 po:noun\ncrane\nstone/ab\tst:stone',
      'an object in source code': `const all = {\n  valid: ['aahed'],\n  words: ${JSON.stringify(WORDS)},\n};\nexport default all;`,
      'two arrays in TypeScript': `export const VALID_GUESSES: string[] = ['aahed', 'zoeae', 'zymic'];\n// const OLD = ['wrong'];\nexport const WORDS = new Set(${JSON.stringify(WORDS)});`,
      'two arrays in Python': `ALLOWED = ['aahed']\nSOLUTIONS = [  # daily\n${each((word) => `  '${word}',`)}\n]`,
      'a default export': `export default ${JSON.stringify(WORDS)};`,
      'bold words from a page': each((word) => `<li><b>${word}</b>&nbsp;</li>`),
      'sheets of answers and guesses': workbook({
        Guesses: [['aahed'], ['zoeae'], ['zymic']],
        Answers: WORDS.map((word) => [word]),
      }),
      'a labelled line a week': 'Week 1: apple, maple, crane\nWeek 2: stone',
      'numbering with hyphens': each((word, number) => `${number}-${word}`),
      'roman numbering': 'i. apple\nii. maple\niii. crane\niv. stone',
      'emoji bullets': each((word) => `🌱 ${word}`),
      frequencies: each((word, number) => `${word} ${number}00`),
      'bullets under subheadings': 'Fruit\n- apple\n- maple\n\nOther\n- crane\n- stone',
      'the header "Terms"': `Terms\n${each(capital)}`,
      'an unknown header that fits': `Entry,Sense\n${each((word) => `${capital(word)},a thing`)}`,
      'a repeated header': 'Words,Clue\napple,a\nmaple,b\n\nWords,Clue\ncrane,c\nstone,d',
      'a total': `Word,Meaning\n${each((word) => `${word},a thing`)}\nTotal,4`,
      'JSON with a header': JSON.stringify(['Words', ...WORDS]),
      'JSON with answers and guesses': JSON.stringify({ answers: WORDS, guesses: ['aahed'] }),
      'JSON by number': JSON.stringify({ ...WORDS }),
      'JSON Lines': each((word) => JSON.stringify({ word })),
      'a wrapped line': 'apple, maple, crane,\nstone',
      'a comma after each': each((word) => `${word},`),
      'two on the last line': 'apple\nmaple\ncrane, stone',
      numbering: each((word, number) => `${number}. ${word}`),
      'tight numbering': each((word, number) => `${number})${word}`),
      'numbering with tabs': each((word, number) => `${number}.\t${word}`),
      'hash numbering': each((word, number) => `#${number} ${word}`),
      lettering: each((word, number) => `${'abcd'[number - 1]}) ${word}`),
      bullets: '- apple\n* maple\n•\tcrane\n– stone'.replace('\t', ' '),
      'bullets from a word processor': each((word) => `\uf0b7\t${word}`),
      'a task list': each((word) => `- [ ] **${word}**`),
      quotes: each((word) => `"${word}"`),
      comments: `# My list, so far\n${LIST}\n# the end`,
      'a code fence': `\`\`\`\n${LIST}\n\`\`\``,
      'the header "Words"': `Words\n${LIST}`,
      'the header "words"': `words\n${LIST}`,
      'the header "WORDS" over capitals': `WORDS\n${LIST.toUpperCase()}`,
      'the header "Word"': `Word\n${each(capital)}`,
      'a title and a header': `Garden list\n\nWords\n${LIST}`,
      'a title that fits and a header': `Trees\nWord\n${each(capital)}`,
      'a title that fits': `Trees\n${LIST}`,
      'a title that fits, and a gap': `Trees\n\n${each(capital)}`,
      'a title with a colon': `trees:\n${LIST}`,
      'an underlined title': `Trees\n=====\n${LIST}`,
      'a title with a comma': `Trees, week three\n${LIST}`,
      'a title over numbering': `Trees\n${each((word, number) => `${number}. ${capital(word)}`)}`,
      'a numbered column': `#,Word\n${each((word, number) => `${number},${word}`)}`,
      'an unknown header': `Plant,Notes\n${each((word) => `${word},for the spring`)}`,
      'a column of categories': each((word) => `fruit,${word}`),
      'a header that settles the column': `Rhyme,Word\n${each((word) => `${word.slice(1)}s,${word}`)}`,
      'a Markdown table': `| Word | Meaning |\n|---|---|\n${each((word) => `| ${word} | a thing |`)}`,
      JSON: JSON.stringify(WORDS),
      'JSON in an object': JSON.stringify({ title: 'Trees', words: WORDS }, null, 2),
      'JSON with a comment and a last comma': `// mine\n["${WORDS.join('", "')}",]`,
      'a workbook': workbook({
        A: [['Trees'], [], ['', 'Words'], ...WORDS.map((word) => ['', word])],
      }),
    }),
  )('%s', async (_, content) => {
    expect(await wordsIn(content, { name })).toEqual(WORDS);
  });
});

describe('definitions and dates', () => {
  const expected = [
    { word: 'apple', meaning: 'A fruit, red or green', date: '2027-03-14' },
    { word: 'maple', meaning: 'A tree; its sap is sweet', date: '2027-04-02' },
  ];
  const table = (separator: string, [first, second] = ['2027-03-14', '2027-04-02']) =>
    [
      ['apple', '"A fruit, red or green"', first],
      ['maple', '"A tree; its sap is sweet"', second],
    ]
      .map((cells) => cells.join(separator))
      .join('\n');
  const sheet = expected.map(({ word, meaning, date }) => [word, meaning, new Date(date)]);

  test.each(
    Object.entries({
      'no header': table(','),
      'a header': `Word,Definition,Date\n${table(',')}`,
      'a title row from a spreadsheet': `Trees,,\n,,\nSpelling word,What it means,Date\n${table(',')}\n,,`,
      'a title and no header': `Trees\n${table(',')}`,
      'export details': `Class,Oak\nWeek,3\n\nword,meaning,date\n${table(',')}`,
      'two header rows': `Words,,When\nWord,Definition,Date\n${table(',')}`,
      semicolons: `sep=;\n${table(';')}`,
      tabs: table('\t'),
      'spaces after commas': table(', '),
      'day first': table(',', ['14/03/2027', '02/04/2027']),
      'month first': table(',', ['3/14/27', '4/2/27']),
      dots: table(',', ['14.3.2027', '2.4.2027']),
      'month names': table(',', ['14 Mar 2027', '"Friday, April 2nd, 2027"']),
      'serial numbers': table(',', ['46460', '46479']),
      times: table(',', ['2027-03-14T00:00:00Z', '2027/04/02 09:30']),
      JSON: JSON.stringify(expected.map(({ word, meaning, date }) => ({ date, meaning, word }))),
      'a workbook': workbook({
        Notes: [['Notes'], ['Made in spring']],
        List: [['Week 3'], ['Word', 'Definition', 'Date'], ...sheet],
      }),
    }),
  )('%s', async (_, content) => {
    const { entries, faults } = await read(content, { name: 'list.csv' });
    expect(entries).toMatchObject(expected);
    expect(faults).toEqual([]);
  });

  test.each([': ', ' - ', ' – ', ' = ', ',', ';', '    ', ' (n.) - '])(
    'a definition after "%s"',
    async (mark) => {
      const meanings = ['a fruit, round', 'a tall tree', 'a bird, large'];
      const lines = meanings.map(
        (meaning, index) => `${index + 1}. ${WORDS[index]}${mark}${meaning}`,
      );
      const { entries } = await read(lines.join('\n'));
      expect(entries.map(({ word, meaning }) => [word, meaning])).toEqual(
        meanings.map((meaning, index) => [WORDS[index], meaning]),
      );
    },
  );

  test.each([
    '2027-03-14 apple\n2027-04-02 maple',
    '14/03/2027: apple\n02/04/2027: maple',
    '2027-03-14 7 apple\n2027-04-02 26 maple',
    '{"2027-03-14": "apple", "2027-04-02": "maple"}',
  ])('a date before each word: %j', async (content) => {
    const { entries } = await read(content);
    expect(entries).toMatchObject(expected.map(({ word, date }) => ({ word, date })));
  });

  test.each([
    [
      "a form's timestamps",
      `Timestamp,Suggest a word\n${each((word) => `2026/11/01 10:00,${word}`)}`,
    ],
    ["a word processor's bullets", each((word) => `o\t${word}`)],
  ])('%s are neither', async (_, content) => {
    const { entries } = await read(content);
    expect(entries).toEqual(WORDS.map((word) => ({ word, line: expect.any(Number) })));
  });

  test('an unclosed quote costs no other line', async () => {
    expect(await wordsIn('apple,"a fruit\nmaple,a tree\ncrane,a bird')).toEqual(WORDS.slice(0, 3));
  });
});

test('a workbook with shared, styled and computed text, and dates from 1904', async () => {
  const link = (id: string, target: string) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${id}" Target="${target}"/>`;
  const content = workbook(
    {},
    {
      'xl/workbook.xml':
        '<x:workbook><x:workbookPr date1904="true"/><x:sheet name="A" r:id="worksheet"/></x:workbook>',
      'xl/_rels/workbook.xml.rels': `<all>${link('worksheet', '/xl/a.xml')}${link('sharedStrings', 's.xml')}</all>`,
      'xl/s.xml':
        '<sst><si><r><t>ap</t></r><r><t>ple</t></r><rPh><t>no</t></rPh></si>' +
        '<si><t>Red &amp; round_x000D_ fruit</t></si></sst>',
      'xl/a.xml':
        '<sheetData><row r="3"><c r="B3" t="s"><v>0</v></c><c t="s"><v>1</v></c><c s="1"><v>44998</v></c></row>' +
        '<row><c r="A4" t="e"><v>#N/A</v></c><c r="B4" t="str"><f>LOWER(Z1)</f><v>maple</v></c>' +
        '<c r="C4" t="s"/><c r="D4" s="1"><v>45017</v></c></row></sheetData>',
    },
  );
  expect((await read(content)).entries).toEqual([
    { line: 3, word: 'apple', meaning: 'Red & round fruit', date: '2027-03-14' },
    { line: 4, word: 'maple', date: '2027-04-02' },
  ]);
});

test('a stray cell in the far corner of a sheet costs no word', async () => {
  const word = (text) => `<row><c t="str"><v>${text}</v></c></row>`;
  const sheet = `<sheetData>${WORDS.map(word).join('')}<row r="999999"><c r="XFD999999"><v>1</v></c></row></sheetData>`;
  expect(await wordsIn(workbook({ A: [] }, { 'xl/worksheets/sheet1.xml': sheet }))).toEqual(WORDS);
});

describe('past a limit, a file is refused unread', () => {
  test('20 MB', async () => {
    await expect(read(Buffer.alloc(20 * 1024 * 1024 + 1, 'a'))).rejects.toThrow('over 20 MB');
  });

  test('200 MB unpacked', async () => {
    // The first part claims that size, and is large enough for the claim to be believed.
    const content = workbook({}, { 'xl/workbook.xml': randomBytes(250_000).toString('hex') });
    content.writeUInt32LE(201e6, content.readUInt32LE(content.length - 6) + 24);
    await expect(read(content)).rejects.toThrow('over 200 MB');
  });

  test('a sheet whose rows all reach its last column', async () => {
    const sheet = `<sheetData>${'<row><c r="XFD1"><v>1</v></c></row>'.repeat(3100)}</sheetData>`;
    const content = workbook({ A: [] }, { 'xl/worksheets/sheet1.xml': sheet });
    await expect(read(content)).rejects.toThrow('50 million cells');
  });
});

describe('other languages', () => {
  const spanish = ['árbol', 'sueño'];
  test.each([
    ['composed', 'ÁRBOL\nSUEÑO'],
    ['decomposed', 'árbol\nsueño'.normalize('NFD')],
    ['Windows-1252', Buffer.from('Palabra\nárbol\nsueño', 'latin1')],
    ['JSON escapes', '["a\\u0301rbol", "sue\\u00f1o"]'],
  ])('Spanish, %s', async (_, content) => {
    expect(await wordsIn(content, { code: 'es' })).toEqual(spanish);
  });

  test('a ligature from a PDF is its letters', async () => {
    expect(await wordsIn('\ufb02our\n\ufb01eld')).toEqual(['flour', 'field']);
  });

  test('Turkish keeps its two letters I apart', async () => {
    expect(await wordsIn('İNSAN\nIRMAK', { code: 'tr' })).toEqual(['insan', 'ırmak']);
  });

  test.each([
    ['Windows-1251', 'ru', Buffer.from([0xca, 0xcd, 0xc8, 0xc3, 0xc0])],
    ['Windows-1250, where some words would fit', 'pl', Buffer.from('ekran\nksi\xea\xbf', 'latin1')],
    ['Russian UTF-16 without its mark', 'ru', Buffer.from('книга', 'utf16le')],
    ['UTF-16 without its mark', 'en', Buffer.from(LIST, 'utf16le')],
  ])('%s is refused, not misread', async (_, code, bytes) => {
    await expect(read(bytes, { code })).rejects.toThrow(/encoding.*Save it as UTF-8/);
  });

  test.each(['utf8', 'utf16le'] as const)('Russian in %s', async (encoding) => {
    expect(await wordsIn(Buffer.from('\ufeffКНИГА', encoding), { code: 'ru' })).toEqual(['книга']);
  });
});

describe('what is skipped', () => {
  test('each line has its number and reason', async () => {
    const { faults } = await read(
      'apple,"two\nlines"\ncat,a pet\n\nb4con,a food\nice cream,a food',
    );
    expect(faults).toEqual([
      { line: 3, text: 'cat', reason: { code: 'wrong-length', length: 3 } },
      { line: 5, text: 'b4con', reason: { code: 'stray-letter', letter: '4' } },
      { line: 6, text: 'ice cream', reason: { code: 'several-words' } },
    ]);
  });

  test('a date that does not exist', async () => {
    const { faults } = await read('word,date\napple,2027-02-30\nmaple,2027-02-28');
    expect(faults).toMatchObject([{ line: 2, reason: { code: 'bad-date', date: '2027-02-30' } }]);
  });

  test.each([
    ['apple\nwords\nmaple', {}],
    ['Apple\nMaple\nWords\nCrane', {}],
    ['guess\nterms\ntitle', {}],
    ['apple\nmaple\ntotal', {}],
    ['words\napple', { skip: 0 }],
    ['words\napple', { isOwnFile: true }],
    ['Zebra\napple\nmaple\ncrane', { isOwnFile: true }],
  ])('no word of %j is taken for a heading', async (content, options) => {
    expect(await wordsIn(content, options)).toEqual(content.toLowerCase().split('\n'));
  });

  test("a spreadsheet's FALSE is a word", async () => {
    expect(await wordsIn(workbook({ A: [['apple'], [false]] }))).toEqual(['apple', 'false']);
  });
});

describe('ambiguity names the flag that settles it', () => {
  test('two columns of words', async () => {
    const content = 'apple,lemon\nmaple,cedar\ncrane,heron';
    await expect(read(content)).rejects.toThrow(/column 1 \("apple"\) or 2.*--column/);
    expect(await wordsIn(content, { column: '2' })).toEqual(['lemon', 'cedar', 'heron']);
    expect(await wordsIn(content, { column: 'all' })).toHaveLength(6);
    expect(await wordsIn(`Easy,Hard\n${content}`, { column: 'hard' })).toHaveLength(3);
  });

  test('day or month first', async () => {
    const content = 'apple,03/04/2027\nmaple,05/04/2027';
    await expect(read(content)).rejects.toThrow(/03\/04\/2027.*--day-first or --month-first/);
    const { entries } = await read(content, { dateOrder: 'month-first' });
    expect(entries[0]!.date).toBe('2027-03-04');
  });

  test('two sheets of words', async () => {
    const content = workbook({ One: [['apple'], ['maple']], Two: [['crane'], ['stone']] });
    await expect(read(content)).rejects.toThrow(/"One", "Two".*--sheet/);
    expect(await wordsIn(content, { sheet: 'two' })).toEqual(['crane', 'stone']);
  });
});

test.each([
  ['%PDF-1.7', /Save it as text/],
  ['PK\x03\x04 cut short', /not a readable \.xlsx/],
  ['["apple", "map', /not valid JSON/],
])('%j is refused with its cause', async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('any file gives words that fit, or a named error', async () => {
  const pieces = [
    ...WORDS,
    ...'Word|Date|1.|3/4/2027|45000|a tree|[|{|"|#|,|;|:|\t|\n|\n| '.split('|'),
  ];
  const text = fc
    .array(fc.constantFrom(...pieces), { size: 'medium' })
    .map((parts) => parts.join(''));
  const property = fc.asyncProperty(fc.oneof(text, text, fc.uint8Array()), async (content) => {
    const outcome = await wordsIn(Buffer.from(content)).catch((error) => error);
    if (!Array.isArray(outcome)) expect(outcome).toBeInstanceOf(InputError);
    else for (const word of outcome) expect(word).toHaveLength(5);
  });
  await fc.assert(property, { seed: 4, numRuns: 2000 });
});
