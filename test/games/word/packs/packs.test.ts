import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packText } from '../../../../src/core/packed-text.ts';
import {
  decodePack,
  decodeResult,
  encode,
  resultCodesIn,
} from '../../../../src/games/word/packs/rules/links.ts';
import {
  hardestWords,
  joinResults,
  openingDays,
} from '../../../../src/games/word/packs/rules/pack.ts';
import {
  fieldOptions,
  listText,
  sortLines,
  withoutWord,
} from '../../../../src/games/word/packs/rules/word-list.ts';
import { ENGLISH_FIVE } from '../../../../src/games/word/rules/puzzle-link.ts';
import { readWordFile } from '../../../../src/maker/word-file/word-file.ts';
import { SEEDED } from '../rules/arbitraries.ts';

const { language } = ENGLISH_FIVE;
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8').trim();
const words = [
  ['cat', 'It purrs', ''],
  ['maple', '', 'A tree'],
];
const pack = {
  id: 'p1',
  title: 'Week 1',
  band: 'stats',
  tries: 6,
  weekends: false,
  realWords: false,
  familySafe: true,
  words,
};
const result = {
  pack: 'p1',
  player: 'a1',
  name: 'Ana',
  scores: [
    ['cat', 2],
    ['maple', 0],
  ],
};
const read = async (text) =>
  sortLines(
    await readWordFile(
      text,
      { language, wordLength: 3, maxWordLength: 10 },
      { besideWord: 'hint', ...fieldOptions(text) },
    ),
    language,
  );

test('links of format 1 open', () => {
  expect(decodePack(fixture('pack-1.txt'), language)).toEqual(pack);
  expect(decodeResult(fixture('result-1.txt'), language)).toEqual(result);
  expect(resultCodesIn(`Ana\n(https://example.org/#/pack-result/${encode(result)}).`)).toEqual([
    encode(result),
  ]);
});

test('each bad link has its reason', () => {
  const faultOf = (code) => decodePack(code, language).fault;
  expect(faultOf(encode(result))).toBe('damaged');
  expect(faultOf(`2${encode(pack).slice(1)}`)).toBe('newer');
  expect(faultOf(`1.${packText(' '.repeat(500_000))}`)).toBe('tooLarge');
  expect(faultOf(encode({ ...pack, words: [['a b', '', '']] }))).toBe('unplayable');
});

test.each([
  [pack, decodePack],
  [result, decodeResult],
])('a link that is cut, changed or made up never opens as another', (data, decode) => {
  const code = encode(data);
  const property = fc.property(
    fc.nat(code.length - 1),
    fc.string(),
    fc.json(),
    (at, text, json) => {
      for (const bad of [
        code.slice(0, at),
        code.slice(0, at) + text + code.slice(at + 1),
        `1.${packText(json)}`,
      ]) {
        const opened = decode(bad, language);
        if (!opened.fault) expect(opened).toEqual(data);
      }
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 300 });
});

test('30 words with short hints fit a link of 2,000 characters', () => {
  const lines = readFileSync('words/definitions.tsv', 'utf8')
    .split('\n')
    .filter((_, n) => n % 40 === 20)
    .slice(0, 30);
  const many = lines
    .map((line) => line.split('\t'))
    .map(([word, , hint]) => [word, hint.slice(0, 40), '']);
  expect(many).toHaveLength(30);
  expect(encode({ ...pack, words: many }).length).toBeLessThan(1900);
});

test('each unusable line is named', async () => {
  const list = await read('cat - It purrs\nox\ndog\ncat\nice cream\nfuck');
  expect(list.words.map(([word]) => word)).toEqual(['cat', 'dog']);
  expect(list.leftOut.map(({ line, why }) => `${line} ${why}`)).toEqual([
    '2 wrong-length',
    '4 repeated',
    '5 several-words',
    '6 offensive',
  ]);
});

test.each([
  [words],
  [
    [
      ['word', 'clue', ''],
      ['cat', 'pet', ''],
    ],
  ],
  [
    [
      ['list', '', ''],
      ['title', '', ''],
      ['true', '', ''],
      ['cat', '', ''],
    ],
  ],
  [
    [
      ['said', '"Hello," she said; then, left', ''],
      ['one', 'The # 1 <b>pick</b>', ''],
      ['two', '', ''],
    ],
  ],
])('a pack that is edited keeps its words: %j', async (rows) => {
  expect((await read(listText(rows))).words).toEqual(rows);
});

test('a hint does not give its word away', () => {
  expect(withoutWord('Cats catch a cat.', 'cat', language)).toBe('___s catch a ___.');
});

test('one a day can skip weekends', () => {
  expect(openingDays({ ...pack, from: '2026-12-25' })).toEqual(['2026-12-25', '2026-12-28']);
  expect(openingDays({ ...pack, from: '2026-12-25', weekends: true })[1]).toBe('2026-12-26');
});

test('an older result takes nothing from a newer, and a missed word is the hardest', () => {
  const older = { ...result, scores: [['cat', 2]] };
  expect([joinResults(older, result), joinResults(result, older)]).toEqual([result, result]);
  expect(hardestWords(pack, [result]).map(({ word }) => word)).toEqual(['maple', 'cat']);
});
