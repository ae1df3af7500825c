import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FILE_LIMIT, readBackup, writeBackup } from '../../../src/features/history/backup-file.ts';
import { refusalText } from '../../../src/features/history/refusal-text.ts';
import { expectUsable, mutated } from './fixtures/fuzz.ts';
import { fixture, historyOf, tenYears } from './fixtures/histories.ts';
import { site } from './fixtures/site.ts';

const text = fixture('backup-v1.json').toString();
const document = JSON.parse(text);
const read = (content) => readBackup(new Blob([content]), site);
const readChanged = (change) => read(JSON.stringify({ ...document, ...change }));
const { history } = await read(text);

describe('a backup file', () => {
  it('of version 1 opens, and is written as version 2, which opens the same', async () => {
    expect(history.rounds.map(({ key }) => key).join()).toBe(
      '2026-03-01,2026-03-02,2026-03-09,1x2y3z,tyclvo,2026-12-25',
    );
    expect(history.player.name).toBe('Sample Zoë');
    expect(history.settings).toEqual({ hard: true, theme: 'dark' });
    expect([history.lists.puzzles[0].word, history.lists.circles[0].id]).toEqual([
      'maple',
      'sample',
    ]);
    await expect(writeBackup(history, site)).toMatchFileSnapshot('fixtures/backup-v2.json');
    expect(await read(writeBackup(history, site))).toEqual({ history, notHere: 0 });
  });

  it('holds ten years whole', async () => {
    const long = historyOf(tenYears('2026-12-25'));
    expect(await read(writeBackup(long, site))).toEqual({ history: long, notHere: 0 });
  });

  const pretty = JSON.stringify(document, null, '\t');
  const utf16 = (content) => Buffer.from(content, 'utf16le');
  it.each(
    Object.entries({
      'a byte-order mark': `\ufeff${text}`,
      CRLF: text.replaceAll('\n', '\r\n'),
      'UTF-16 LE': utf16(`\ufeff${pretty}`),
      'UTF-16 BE': utf16(`\ufeff${pretty}`).swap16(),
      'a Windows code page': Buffer.from(text, 'latin1'),
      'indents and blank lines': `\n\n${pretty}\n\n`,
    }),
  )('reads the same when saved again with %s', async (_, content) => {
    expect(await read(content)).toEqual({ history, notHere: 0 });
  });
});

describe('a refusal', () => {
  it('calls a file cut off wherever it was cut', async () => {
    for (let end = 1; end < text.trim().length; end++) {
      expect(await read(text.slice(0, end)), `${end}`).toEqual({ fault: 'cutOff' });
    }
  });

  it.each([
    [' \n', 'empty'],
    ['date,game\n2026-03-01,word', 'foreign'],
    ['{"gamesPlayed": 12}', 'foreign'],
    ['null', 'foreign'],
    [new Uint8Array([0xff, 0xd8, 0xff, 0xe0, 0]), 'foreign'],
    [text.replace('"rounds":', '"rounds"'), 'damaged'],
  ])('names the cause (%#)', async (content, fault) => {
    expect(await read(content)).toEqual({ fault });
  });

  it('tells a newer file and another game from a damaged one', async () => {
    expect(await readChanged({ version: 3, rounds: 'new' })).toEqual({ fault: 'newer' });
    expect(await readChanged({ circles: [{ version: 2 }] })).toEqual({ fault: 'newer' });
    expect(await readChanged({ rounds: undefined })).toEqual({ fault: 'damaged' });
    expect(refusalText(await readChanged({ site: 'sprout', name: 'Sprout' }), 'file')).toBe(
      'This history belongs to another game, “Sprout”. Nothing was changed.',
    );
    expect(await readChanged({ name: 'An earlier name' })).toEqual({ history, notHere: 0 });
  });

  it('leaves an oversized file unread', async () => {
    expect(await readBackup({ size: FILE_LIMIT + 1 }, site)).toEqual({ fault: 'tooLarge' });
    expect(await read(text.padEnd(FILE_LIMIT))).toEqual({ history, notHere: 0 });
  });

  const [won, , begun] = document.rounds;
  it.each(
    Object.entries({
      'a short guess': { ...won, moves: ['map'] },
      'no answer': { ...won, puzzle: null },
      'a million rows': { ...begun, limit: 1e6 },
      'a win with no guess': { ...won, moves: [] },
      'a game that cannot go on': { ...won, status: 'playing' },
      'no such day': { ...won, key: '2026-02-30' },
      'a key that the store keeps for itself': { ...won, mode: 'practice', key: 'a\t' },
      'a slash in the game': { ...won, game: 'word/daily' },
      'deep nesting': { ...won, more: JSON.parse(`${'['.repeat(500)}${']'.repeat(500)}`) },
      ...Object.fromEntries(
        site.catalog.slice(1).map(({ id }) => [`a word in ${id}`, { ...won, game: id }]),
      ),
    }),
  )('points to a round with %s', async (_, round) => {
    expect(await readChanged({ rounds: [won, round] })).toEqual({ fault: 'badRound', place: 2 });
  });

  it('leaves out the rounds of a game, a mode or a word length that the site lacks', async () => {
    const others = [
      { game: 'chess' },
      { mode: 'weekly' },
      { puzzle: { answer: 'garden' }, moves: ['garden'] },
    ];
    const reading = await readChanged({
      rounds: [won, ...others.map((change) => ({ ...won, ...change }))],
    });
    expect([reading.history.rounds.length, reading.notHere]).toEqual([1, 3]);
  });

  it('believes no result that its turns do not give', async () => {
    const [round] = history.rounds;
    const reading = await readChanged({
      version: 2,
      rounds: [{ ...round, status: 'lost', score: 1 }],
    });
    expect(reading.history.rounds).toEqual([round]);
  });

  it('points to a damaged puzzle or circle', async () => {
    expect(await readChanged({ puzzles: [{}] })).toEqual({
      fault: 'badRecord',
      place: 1,
      list: site.lists[0],
    });
    expect(await readChanged({ circles: [7] })).toEqual({
      fault: 'badRecord',
      place: 1,
      list: site.lists[1],
    });
  });
});

it('gives any input a usable history or a named cause', async () => {
  const spliced = fc
    .tuple(fc.nat(text.length), fc.nat(9), fc.string({ maxLength: 3 }))
    .map(([at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut));
  const input = fc.oneof(
    fc.uint8Array(),
    spliced,
    mutated(document),
    mutated(JSON.parse(writeBackup(history, site))),
  );
  await fc.assert(
    fc.asyncProperty(input, async (content) => expectUsable(await read(content), site)),
    { seed: 5, numRuns: 3000 },
  );
});
