import { describe, expect, test } from 'vitest';
import { resolveLanguage } from '../../src/maker/brand/languages.ts';
import { readWordFile } from '../../src/maker/word-file/word-file.ts';
import { RELATIONS, workbook } from './workbook.ts';

const read = (input, options = {}, code = 'en') =>
  readWordFile(input, { wordLength: 5, language: resolveLanguage(code) }, options);
const words = ({ entries }) => entries.map(({ word }) => word);
const texts = ({ entries }, field) => entries.map((entry) => [entry.word, entry[field]]);

describe('words of 3 to 10 letters, with hints', () => {
  const shape = { wordLength: 3, maxWordLength: 10, language: resolveLanguage('en') };
  const readMixed = (input) => readWordFile(input, shape, { besideWord: 'hint' });
  const HINTED = [
    ['cat', 'The cat sat down'],
    ['because', 'Red, white and blue'],
    ['friendship', 'Good mates have this'],
  ];
  const lines = (line) => HINTED.map(([word, hint], at) => line(word, hint, at + 1)).join('\n');
  const csv = lines((word, hint) => `${word},"${hint}"`);

  test.each(
    Object.entries({
      'after a tab': lines((word, hint) => `${word}\t${hint}`),
      'after a dash': lines((word, hint) => `${word} - ${hint}`),
      'numbered, under a title': `Animals\r\n${lines((word, hint, n) => `${n}. ${word} – ${hint}`)}`,
      'tabs and dashes': lines((word, hint, n) => `${word}${n === 2 ? ' - ' : '\t'}${hint}`),
      'a Sentence column': `Class 4,\nWord,Sentence\n${csv}`,
      'a Clue column, unquoted': `Spelling,Clue\n${csv.replaceAll('"', '')}`,
      'among unknown columns': `Word,Example sentence,Topic,Pattern,Grade\n${csv}`,
      'a workbook': workbook({ A: [['Week 3'], ['Word', 'Hint'], ...HINTED] }),
    }),
  )('%s', async (_, input) => {
    const file = await readMixed(input);
    expect(texts(file, 'hint')).toEqual(HINTED);
    expect(file.faults).toEqual([]);
  });

  test.each([' - ', '\t'])('a hint of one word after %j, on some lines or all', async (mark) => {
    const some = await readMixed(`cat\ndog${mark}barks\nhorse`);
    expect(texts(some, 'hint')).toEqual([
      ['cat', undefined],
      ['dog', 'barks'],
      ['horse', undefined],
    ]);
    const all = await readMixed(`cat${mark}purrs\ndog${mark}barks`);
    expect(texts(all, 'hint')).toEqual([
      ['cat', 'purrs'],
      ['dog', 'barks'],
    ]);
  });

  test('a comma in the only hint does not split the list', async () => {
    const file = await readMixed('cat\ndog - loyal, furry\nhorse');
    expect(file.entries[1]).toEqual({ line: 2, word: 'dog', hint: 'loyal, furry' });
    expect(words(file)).toEqual(['cat', 'dog', 'horse']);
  });

  test.each([
    ['cat\tThe cat sat\ndog\nhorse', 'cat dog horse'],
    ['Cat - Purrs\nDog - Barks\nCow\nHen\nPig', 'cat dog cow hen pig'],
    ['date - A fruit\nday - Not night\nterm - Part of a year', 'date day term'],
    ['trace - a hint\ndog - It barks', 'trace dog'],
    ["don't - short\nco-op - shop\ncat - pet", 'cat'],
    ['Week 1,Week 2\n7 Sep,14 Sep\ncat,horse\ndog,cow', 'cat dog horse cow'],
  ])('in %j no word, hint or heading is taken for another', async (text, expected) => {
    expect(words(await readMixed(text)).join(' ')).toBe(expected);
  });

  test('all that is left out has a code, and the result is plain data', async () => {
    const file = await readMixed(
      'Word,Hint,Meaning,Example,Grade\ncat,Purrs,A pet,My cat,2\nox,a,b,c,3\nunbelievable,a,b,c,3',
    );
    expect(structuredClone(file)).toStrictEqual({
      entries: [{ line: 2, word: 'cat', hint: 'Purrs', meaning: 'A pet' }],
      headings: [{ line: 1, text: expect.stringContaining('Word'), reason: { code: 'heading' } }],
      faults: [
        { line: 3, text: 'ox', reason: { code: 'wrong-length', length: 2 } },
        { line: 4, text: 'unbelievable', reason: { code: 'wrong-length', length: 12 } },
      ],
      columns: [
        { number: 1, label: 'Word', use: 'word' },
        { number: 2, label: 'Hint', use: 'hint' },
        { number: 3, label: 'Meaning', use: 'meaning' },
        { number: 4, label: 'Example', use: 'spare' },
        { number: 5, label: 'Grade', use: 'unknown' },
      ],
      otherSheets: [],
    });
    expect(await readMixed(Buffer.from('%PDF-1.7'))).toEqual({ refusal: { code: 'not-a-list' } });
  });
});

describe('weeks across columns', () => {
  test.each([
    'level,title\nchair,words\napple,maple',
    'apple,maple\nlevel,title\nchair,words',
    'Apple,Maple\nChair,Level\nWords,Title',
  ])('no row of %j is called a header', async (grid) => {
    const file = await read(`Week 1,Week 2\n${grid}`);
    expect(file.headings).toMatchObject([{ line: 1 }]);
    expect(words(file)).toHaveLength(6);
  });

  test.each([
    ['Week 1,,Week 2,\nWord,Sentence,Word,Sentence', 'hint'],
    ['Word 1,Clue 1,Word 2,Clue 2', 'hint'],
    ['Week 1,,Week 2,', 'meaning'],
  ])('under %j each list keeps its own text', async (top, field) => {
    const file = await read(`${top}\napple,I ate it,crane,It can fly\nmaple,It is tall,,`);
    expect(texts(file, field)).toEqual([
      ['apple', 'I ate it'],
      ['maple', 'It is tall'],
      ['crane', 'It can fly'],
    ]);
    expect(file.faults).toEqual([]);
  });
});

describe('workbooks', () => {
  const sheets = { Old: [['house'], ['table'], ['chair']], New: [['apple'], ['maple'], ['crane']] };

  test.each(['hidden', 'veryHidden'])('a %s sheet is read only when asked for', async (state) => {
    const book = `<workbook><sheet name="Old" state="${state}" r:id="r1"/><sheet name="New" r:id="r2"/></workbook>`;
    const content = workbook(sheets, { 'xl/workbook.xml': book });
    expect(await read(content)).toMatchObject({
      entries: [{ word: 'apple' }, {}, {}],
      otherSheets: [],
    });
    expect(words(await read(content, { sheet: 'old' }))).toEqual(sheets.Old.flat());
  });

  test.each(['sharedStrings.xml', './SHAREDSTRINGS.xml', '/XL/sharedstrings.xml'])(
    'a link to %s finds its part in any letter case',
    async (target) => {
      const link = (id, type, to) =>
        `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${to}"/>`;
      const content = workbook(
        { A: [] },
        {
          'xl/_rels/workbook.xml.rels': `<all>${link('r1', 'worksheet', 'Worksheets/Sheet1.xml')}${link('t', 'sharedStrings', target)}</all>`,
          'xl/SharedStrings.xml': '<sst><si><t>rowan</t></si></sst>',
          'xl/worksheets/sheet1.xml': '<sheetData><row><c t="s"><v>0</v></c></row></sheetData>',
        },
      );
      expect(words(await read(content))).toEqual(['rowan']);
    },
  );

  test.each([workbook({ A: [[false], ['nieve'], ['playa']] }), '[[false], ["nieve"], ["playa"]]'])(
    'outside English, FALSE is no word (%#)',
    async (content) => {
      const file = await read(content, {}, 'es');
      expect(words(file)).toEqual(['nieve', 'playa']);
      expect(file.faults).toMatchObject([{ line: 1, reason: { code: 'true-or-false' } }]);
    },
  );
});

describe('several lists in source code', () => {
  test('the guesses are taken when they are wanted, and the other list is named', async () => {
    const file = await read("const answers = ['apple'], allowed = ['aahed'];", { guesses: true });
    expect([words(file), file.otherSheets]).toEqual([['aahed'], ['answers']]);
  });

  test('names that tell nothing are asked about', async () => {
    const code = 'var La=["apple","maple"],Ta=["aahed","zoeae"];';
    expect(await read(code)).toEqual({ refusal: { code: 'which-sheet', sheets: ['La', 'Ta'] } });
    expect(words(await read(code, { sheet: 'La' }))).toEqual(['apple', 'maple']);
  });
});

describe('flash cards', () => {
  const cards = [
    '<div>rowan</div>\tRed <i>berries</i><br>for birds[sound:rowan.mp3]',
    'holly&nbsp;\t"<span style=""color:#f00"">Sharp</span> &amp; it&#x27;s green"',
  ];

  test.each([
    cards.join('\n'),
    `#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n${cards.map((card, at) => `${['trees', 'shrub'][at]}\t${card}\tautumn term, the second half of it, for the whole class`).join('\n')}`,
  ])('lose their markup (%#)', async (content) => {
    expect(texts(await read(content), 'meaning')).toEqual([
      ['rowan', 'Red berries for birds'],
      ['holly', "Sharp & it's green"],
    ]);
  });

  test.each([
    ['#separator:tab\n#html:false\n', {}],
    ['', { isOwnFile: true }],
  ])('text that is not markup stays (%#)', async (top, options) => {
    const file = await read(`${top}heavy\tAs in <b>this</b>\nslant\tAs in <i>that</i>`, options);
    expect(file.entries[0].meaning).toBe('As in <b>this</b>');
  });
});
