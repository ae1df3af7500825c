import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { catalogOf } from '../../../../../src/catalog.ts';
import { shareLine } from '../../../../../src/core/share-line.ts';
import { readChat } from '../../../../../src/package/circle.ts';
import { FEMIS_NUMBER, sampleChat } from '../../fixtures/sample-chat.ts';

const GRID = '\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩';
const posted = (text: string, date = '28/07/2025') => `${date}, 18:03 - Sample Ada: ${text}\n`;
const results = (text: string) => readChat(posted(text)).results;

describe('results', () => {
  it.each([
    ...[
      '1500',
      '1,500',
      '1.500',
      '1 500',
      '1\u202f500',
      '1’500',
      '#1500',
      '١٬٥٠٠',
      '1,500 🎉',
      '1,500 :tada:',
    ].map((number) => [
      `Wordle ${number} 2/6`,
      { game: 'wordle', number: 1500, tries: 2, hard: false },
    ]),
    ['wordle 88 x/6*', { number: 88, tries: null, hard: true }],
    ['*Wordle 1,500 2/6*', { hard: false }],
    ['Wordle 1,500 2/6\\*', { hard: true }],
    [`Tough Wordle 1,500 2/6${GRID}`, { tries: 2 }],
    ['got there in the end Wordle 1,500 6/6', { tries: 6 }],
    ['Tessera 359 3/6*\n\n⬛🔵🟨⬛⬛', { game: 'tessera', number: 359, tries: 3, hard: true }],
    ['Tessera 359 3/6**', { hard: true, strict: true }],
    ['Tessera 359 2/6\nRow 1: two near.', { tries: 2, hard: false }],
    [
      'Connections Puzzle #1,002 🟪🟪🟪🟪 🟦🟦🟦🟦 🟩🟩🟩🟩 🟨🟨🟨🟨 🟩',
      { number: 1002, tries: 4, mistakes: 0 },
    ],
    [
      `Connections\nPuzzle #700\n${'🟨🟩🟨🟨\n'.repeat(4)}`,
      { tries: null, mistakes: 4, unit: 'rows' },
    ],
    [
      `Connections\nPuzzle #700\n${['yellow', 'green', 'blue', 'purple'].map((colour) => `:large_${colour}_square:`.repeat(4)).join('\n')}`,
      { tries: 4 },
    ],
    [
      'Strands #500\n“Top 10”\n💡🔵💡🔵\n🟡🔵🔵\n💡 clever',
      { game: 'strands', tries: 2, unit: 'hints' },
    ],
    ['Strands #500\n"Boom"\n🎆🎆🇺🇸🎆\n🎆🎆', { tries: 0 }],
    ['Strands #500\n:bulb::large_blue_circle::large_yellow_circle::blue_circle:', { tries: 1 }],
    [
      'Daily Quordle #1,200\n:four::nine:\n:six::five:',
      { number: 1200, tries: 9, boards: [4, 9, 6, 5] },
    ],
    [
      '🙂 Daily Quordle 1200\n🟥🟥\n3️⃣7️⃣\nm-w.com/games/quordle/\n🟩⬜⬜⬜⬜ ⬜⬜⬜🟨⬜',
      { tries: null, boards: [null, null, 3, 7] },
    ],
    [
      'I solved the Monday 7/28/2025 New York Times Mini Crossword in 1:02:03!',
      { tries: 3723, date: '2025-07-28' },
    ],
    [
      'I solved the 28/07/2025 New York Times Mini Crossword in 0:31!',
      { game: 'mini', number: null, date: '2025-07-28' },
    ],
    ['I solved the 7/28/2025 New York Times Mini Crossword in 1m 5s', { tries: 65 }],
    [
      'I solved the July 28, 2025 New York Times Mini Crossword in 31 seconds',
      { tries: 31, date: '2025-07-28' },
    ],
    [
      'https://www.nytimes.com/badges/games/mini.html?t=31&d=2025-07-28',
      { tries: 31, date: '2025-07-28' },
    ],
    [
      'I solved the 7/28/2025 New York Times Mini Crossword in 0:31! https://www.nytimes.com/badges/games/mini.html?d=2025-07-28&t=31',
      { tries: 31 },
    ],
  ] as [string, object][])('reads %j', (text, result) => {
    expect(readChat(posted(text))).toMatchObject({ results: [result], skipped: [] });
  });

  it('reads several games in one message, in order', () => {
    const games = results(`Strands #500\n🔵🔵🟡🔵\nWordle 1,500 2/6${GRID} Tessera 9 X/6`).map(
      ({ game }) => game,
    );
    expect(games).toEqual(['strands', 'wordle', 'tessera']);
  });

  it('reads the share line of every game on the shelf', () => {
    const [, ...shelf] = catalogOf({
      name: 'Tessera',
      startDate: '2026-01-01',
      tries: 6,
      wordLength: 5,
    });
    for (const entry of shelf) {
      const tags = entry.sharedTags ?? [];
      expect(
        results(shareLine('Tessera', entry, { number: 25, score: 41, outOf: 60, tags })),
      ).toEqual([
        {
          player: 'Sample Ada',
          game: entry.id,
          number: 25,
          tries: 41,
          hard: false,
          unit: 'points',
          outOf: 60,
          tags,
        },
      ]);
    }
  });

  it.each(['Fern (daily)', 'Ñandú', 'Office Wordle', 'Wordle', '言葉'])(
    'reads the brand %s',
    (name) => {
      const chat = posted(`${name} 12 7/8\n🟪🟪🟫🟪🟪🟪`) + posted('Tessera 12 3/6');
      expect(readChat(chat, { brand: { name, tries: 8 } }).results).toMatchObject([
        { game: name.toLowerCase(), tries: 7 },
      ]);
    },
  );
});

it.each([
  ['#Wordle1500 2/6', 1500],
  ['Wordle 1,500 (2/6)', 1500],
  ['Wordle 1,500, 2/6', 1500],
  ['Wordle 1,500 🎂 2/6', 1500],
  ['Merry Christmas Tessera 359 2/6', 359],
])('reads the loosely written %j', (text, number) => {
  expect(readChat(posted(text + GRID)).results).toMatchObject([{ number, tries: 2 }]);
});

it("knows a brand's own mark for a late game", () => {
  const reading = readChat(posted('Tessera 300 2/6 (tarde)'), { brand: { lateMark: '(tarde)' } });
  expect(reading).toMatchObject({ results: [], skipped: [{ reason: 'late' }] });
});

describe('what is not a result', () => {
  it.each([
    'Wordle was hard, 5/6 for me',
    'Wordle 1,500 was a stinker',
    'Taylordle 120 3/6',
    'Wordle (ES) #120 3/6',
    'Tessera practice 3/6',
    'my connections 12 and 13 are late',
    'Connections: Sports Edition\nPuzzle #172',
    'Strands 4 ever',
    'profit margin 25 3/4',
    'I solved the 7/28/2025 New York Times Daily Crossword in 21:03!',
    'https://www.nytimes.com/crosswords/game/mini',
  ])('passes over %j', (text) => {
    expect(readChat(posted(text))).toMatchObject({ results: [], skipped: [] });
  });

  it.each([
    ['Wordle 1,500 7/6', 'damaged'],
    ['Wordle 1,500 3/8', 'damaged'],
    [`Wordle 1,500${GRID}`, 'damaged'],
    ['Connections\nPuzzle #700\n🟨🟨🟨🟨\n🟩🟩🟩🟩', 'damaged'],
    ['Strands #500\n“Boom”', 'damaged'],
    ['Daily Quordle 1200\n3️⃣7️⃣', 'damaged'],
    [`Tessera 300 2/6* (late)${GRID}`, 'late'],
    [`Archive March 2, 2024\nConnections Puzzle #265\n${'🟨🟩🟨🟨\n'.repeat(4)}`, 'late'],
    [`Liked “Wordle 1,500 2/6${GRID}”`, 'quoted'],
    ['> Wordle 1,500 2/6', 'quoted'],
    ['did Bo really get Wordle 1,500 2/6?', 'talk'],
    [`Star Wordle 120 2/6${GRID}`, 'otherGame'],
    [`Anti Wordle 1,100 2/6${GRID}`, 'otherGame'],
    [`Anti-Wordle 1,500 2/6${GRID}`, 'otherGame'],
    ['Daily Sequence Quordle 1200\n3️⃣4️⃣\n6️⃣8️⃣', 'otherGame'],
    [`nerdlegame 900 2/6${GRID}`, 'otherGame'],
  ])('lists %j as %s', (text, reason) => {
    expect(readChat(posted(text))).toMatchObject({
      results: [],
      skipped: [{ player: 'Sample Ada', reason }],
    });
  });
});

describe('days of results without a number', () => {
  const mini = 'I solved the 3/4/2025 New York Times Mini Crossword in 0:31!';
  const recap = '👑 2/6: @Sample Ada\nX/6: @sample.bo, <@123>';
  const dates = (text: string, today?: string) =>
    readChat(text, { today }).results.map(({ date }) => date);

  it('settles an ambiguous date by the way the whole chat writes dates', () => {
    expect(dates(posted(mini, '03/04/2025') + posted('hi', '13/04/2025'))).toEqual(['2025-04-03']);
    expect(dates(posted(mini, '04/03/2025') + posted('hi', '13/03/2025'))).toEqual(['2025-03-04']);
    expect(dates(mini)).toEqual(['2025-03-04']);
  });

  it('reads a recap', () => {
    expect(readChat(recap).results.map(({ player, tries }) => [player, tries])).toEqual([
      ['Sample Ada', 2],
      ['sample.bo', null],
      ['123', null],
    ]);
  });

  it.each([
    ['7/28/2025 12:05 AM', '2025-07-27'],
    ['Yesterday at 12:05 AM', '2025-07-28'],
    ['3/4/2025 12:05 AM', undefined],
  ])('dates a recap posted %s only when that is certain', (stamp, date) => {
    expect(dates(`Wordle\nAPP\n — ${stamp}\n${recap}`, '2025-07-30')).toEqual([date, date, date]);
  });
});

describe('any text', () => {
  it('reads a long export in full, across the pieces in which it is cleaned', () => {
    const { text, rounds } = sampleChat('2026-08-01', '2026-12-25');
    const read = readChat(text.replaceAll('\n', '\r\n'));
    expect(read.skipped).toEqual([]);
    expect(
      read.results.map(({ player, tries }) => [
        player === FEMIS_NUMBER ? 'Sample Femi' : player,
        tries,
      ]),
    ).toEqual(rounds.map(({ player, value }) => [player, value]));
  });

  it('never throws, and gives only well-formed results', () => {
    const piece = fc.oneof(
      fc.constantFrom(
        ...[
          'Wordle ',
          'Tessera ',
          'Connections\nPuzzle #',
          'Strands #',
          'Daily Quordle ',
          'I solved the ',
          ' New York Times Mini Crossword in ',
          'nytimes.com/badges/games/mini.html?t=',
          '&d=',
          '1,500 ',
          '3/6',
          '3/6: @',
          '99/99/9999',
          '1/1/0001',
          '31/12/9999',
          ', 18:03',
          ' - ',
          ' — ',
          ': ',
          '[',
          ']',
          '\n',
          '\n  ',
          '🟩🟩🟩🟩',
          '🔵🟡',
          '5️⃣',
          '{"messages":[',
          '{"text":',
          '"',
          '}',
          '\ud83d',
          'Today',
        ],
      ),
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.nat(2000).map(String),
    );
    const chat = sampleChat('2026-12-01', '2026-12-01').text;
    const spliced = fc
      .tuple(fc.nat(chat.length), fc.nat(40), piece)
      .map(([at, cut, added]) => chat.slice(0, at) + added + chat.slice(at + cut));
    const soup = fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(fc.oneof(soup, spliced), (text) => {
        for (const { player, number, tries } of readChat(text, { today: '2026-12-25' }).results) {
          expect(player).not.toBe('');
          expect(
            [number, tries].every((figure) => figure === null || Number.isInteger(figure)),
          ).toBe(true);
        }
      }),
      { seed: 6, numRuns: 2000 },
    );
  });

  it.each([
    ' ',
    '1',
    '1:11 ',
    '1/1/1 ',
    '[',
    'a: ',
    ':a:',
    'Wordle 1 ',
    '🟩',
    '3/6: @a ',
    '\r',
    '<',
  ])('ends on a long run of %j', (unit) => {
    expect(readChat(`${unit.repeat(50_000)}\n\nWordle 1,500 2/6`).results.at(-1)).toMatchObject({
      number: 1500,
    });
  });
});
