import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { surveySources } from '../../../../src/features/circle/reading/survey.ts';
import { addResults } from '../../../../src/features/circle/rules/changes.ts';
import { circleCode, circleFile } from '../../../../src/features/circle/rules/transfer.ts';
import { ADA, circleOf, games, result } from '../fixtures/circles.ts';
import { sampleChat } from '../fixtures/sample-chat.ts';

const CHAT = sampleChat('2026-12-01', '2026-12-07');

const NOISE = createHash('shake256', { outputLength: 120_000 }).digest();

const read = (sources, circle = circleOf([])) =>
  surveySources(
    {
      sources: sources.map((one) => (typeof one === 'string' ? one : new Blob([one]))),
      circle,
      today: '2026-12-25',
    },
    games,
    'tessera',
  );

/** An archive whose directory claims another size for its only file. */
function claiming(size: number, bytes: Uint8Array) {
  const zip = Buffer.from(zipSync({ 'chat.txt': bytes }));
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24);
  return zip;
}

/** As phones write an archive: each file's size follows its data. */
function streamed(files: Record<string, Uint8Array>) {
  const parts = [];
  const zip = new Zip((_, part) => parts.push(part));
  for (const [name, bytes] of Object.entries(files)) {
    const file = new ZipDeflate(name);
    zip.add(file);
    file.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(parts);
}

describe('a chat as it is saved', () => {
  const utf16 = Buffer.from(`\ufeff${CHAT.text}`, 'utf16le');
  const half = CHAT.text.indexOf('04/12/2026');
  const [early, late] = [strToU8(CHAT.text.slice(0, half)), strToU8(CHAT.text.slice(half))];

  it.each([
    ['pasted', [CHAT.text]],
    [
      'UTF-8 with a mark and Windows line ends',
      [strToU8(`\ufeff${CHAT.text.replaceAll('\n', '\r\n')}`)],
    ],
    ['UTF-16', [utf16]],
    ['UTF-16, big end first', [Buffer.from(utf16).swap16()]],
    ['with one broken byte', [Buffer.concat([early, Buffer.from([0xe9, 10]), late])]],
    ['with a stray NUL', [strToU8(`\n\0\n${CHAT.text}`)]],
    ['two files', [early, late]],
    ['zipped by a phone', [streamed({ 'a.jpg': NOISE, 'Zoë 🌻.txt': strToU8(CHAT.text) })]],
    [
      'zipped with a picture',
      [
        zipSync({
          'a.jpg': new Uint8Array(999),
          '_chat.txt': strToU8(CHAT.text),
          '__MACOSX/._chat.txt': early,
        }),
      ],
    ],
    [
      'zipped in numbered parts',
      [zipSync({ 'chat/10.txt': late, 'chat/9.txt': early }, { level: 0 })],
    ],
  ])('%s', async (_, sources) => {
    const { survey } = await read(sources);
    expect(survey.results.map(({ game, day, value }) => [game, day, value])).toEqual(
      CHAT.rounds.map(({ game, day, value }) => [game, day, value]),
    );
    expect([survey.skipped.count, survey.repeats]).toEqual([0, 0]);
  });

  it('keeps the accents of a Windows-1252 file', async () => {
    const { survey } = await read([
      Buffer.from('[18:03] Zoë: Wordle 1,500 2/6\r\n?????', 'latin1'),
    ]);
    expect(survey.results).toMatchObject([{ player: 'Zoë', value: 2 }]);
  });

  it.each([',', ';', '\t'])('reads a spreadsheet of messages divided by %j', async (mark) => {
    const rows = [
      ['Our chat'],
      ['ID', 'Author', 'Date', 'Content'],
      ['7', '"Sample, Ada"', '28/07/2025', '"Wordle 1,500 2/6\n🟩🟩🟩🟩🟩"'],
    ];
    const { survey } = await read([rows.map((row) => row.join(mark)).join('\r\n')]);
    expect(survey.results).toEqual([
      { player: 'Sample, Ada', game: 'wordle', day: '2025-07-28', value: 2 },
    ]);
  });
});

it('tells what is new from what is known or repeated', async () => {
  const circle = addResults(circleOf([]), (await read([CHAT.text])).survey.results, 2);
  const next = sampleChat('2026-12-05', '2026-12-09');
  const { survey } = await read([next.text, next.text], circle);
  const fresh = next.rounds.filter(({ day }) => day > '2026-12-07').length;
  expect([survey.fresh.count, survey.known.count, survey.repeats]).toEqual([
    fresh,
    next.rounds.length - fresh,
    next.rounds.length,
  ]);
});

it("recognises a circle's own file and link", async () => {
  const circle = circleOf([result(ADA, 1, 3)]);
  expect(await read([strToU8(circleFile(circle, 'tessera'))])).toEqual({ circle });
  expect(
    await read([` https://example.org/#/circle/join/${circleCode(circle, 'tessera')}\n`]),
  ).toEqual({ circle });
});

describe('a file that cannot be read', () => {
  const zip = zipSync({ 'chat.txt': strToU8(CHAT.text) });

  it.each([
    ['unpacksTooLarge', claiming(100_000_001, NOISE)],
    ['damagedZip', claiming(10, new Uint8Array(2_000_000))],
    ['damagedZip', zip.subarray(0, 300)],
    ['emptyZip', zipSync({ 'photo.jpg': new Uint8Array(9) })],
    ['notText', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1')],
    ['damagedExport', '{"messages": [{"from": "Sample'],
  ])('is refused as %s', async (fault, source) => {
    expect(await read([source])).toEqual({ fault });
  });

  it('never throws, whichever bytes of an archive are wrong', async () => {
    const damage = fc.array(fc.tuple(fc.nat(120), fc.nat(255), fc.boolean()), {
      minLength: 1,
      maxLength: 4,
    });
    const property = fc.asyncProperty(damage, async (changes) => {
      const bytes = zip.slice();
      for (const [at, value, fromEnd] of changes)
        bytes[fromEnd ? bytes.length - 1 - at : at] = value;
      expect(Object.keys(await read([bytes]))[0]).toMatch(/^(survey|fault)$/);
    });
    await fc.assert(property, { seed: 6, numRuns: 150 });
  });
});
