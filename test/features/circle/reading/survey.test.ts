import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { strToU8, Zip, ZipDeflate, ZipPassThrough, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { surveySources } from '../../../../src/features/circle/reading/survey.ts';
import { addResults, separateNamesakes } from '../../../../src/features/circle/rules/changes.ts';
import { openLedger } from '../../../../src/features/circle/rules/ledger.ts';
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
    const file = name.endsWith('.zip') ? new ZipPassThrough(name) : new ZipDeflate(name);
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
      'zipped after an attached archive',
      [
        streamed({
          'a.zip': streamed({ 'b.jpg': NOISE, 'chat.txt': early }),
          'chat.txt': strToU8(CHAT.text),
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

  it('lists the grids that it loses where a broken byte makes the text Windows-1252', async () => {
    const { survey } = await read([Buffer.concat([early, Buffer.from([0xe9, 10]), late])]);
    expect(survey.results.length + survey.skipped.count).toBe(CHAT.rounds.length);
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

it('opens a link with words round it, but reads a chat that merely holds one', async () => {
  const circle = circleOf([result(ADA, 1, 3)]);
  const text = `Here is ours: <https://example.org/#/circle/join/${circleCode(circle, 'tessera')}>. Enjoy!\n`;
  expect(await read([text])).toEqual({ circle });
  expect((await read([text + CHAT.text])).survey.results).toHaveLength(CHAT.rounds.length);
});

it('names an id from another file of the export', async () => {
  const json = (data) => strToU8(JSON.stringify(data));
  const zip = zipSync({
    'general/2025-07-28.json': json([{ user: 'U1', text: 'Wordle 1,500 2/6' }]),
    'users.json': json([{ id: 'U1', name: 'ada', real_name: ADA, profile: {} }]),
  });
  expect((await read([zip])).survey.results).toMatchObject([{ player: ADA }]);
});

it('keeps two people apart whose names differ by a tilde, in later chats too', async () => {
  const add = (circle, { survey }) =>
    addResults(separateNamesakes(circle, survey.namesakes), survey.results, 2);
  const names = (circle) => openLedger(circle, games).players.map(({ name }) => name);
  const later = await read(['[09:00] ~ Sam: Tessera 359 2/6']);
  expect(names(add(circleOf([result('Sam', 1, 3)]), later))).toEqual(['Sam']);
  const both = await read(['[09:00] Sam: Tessera 358 3/6\n[09:01] ~\u202fSam: Tessera 358 5/6']);
  expect(both.survey.conflicting.count).toBe(0);
  const circle = add(add(circleOf([]), both), later);
  expect(
    openLedger(circle, games).rounds.map(({ player, score }) => [player, score.value]),
  ).toEqual([
    ['Sam', 3],
    ['~ Sam', 5],
    ['~ Sam', 2],
  ]);
});

it('counts a result with its grid over an earlier one without', async () => {
  const first = (await read([`[09:00] ${ADA}: Tessera 358 1/6`])).survey.results;
  const second = (await read([`[09:05] ${ADA}: Tessera 358 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩`])).survey
    .results;
  const circle = addResults(addResults(circleOf([]), first, 2), second, 3);
  const sent = (await read([`#/circle/join/${circleCode(circle, 'tessera')}`])).circle;
  for (const copy of [circle, sent])
    expect(openLedger(copy, games).rounds).toMatchObject([
      { score: { value: 2 }, rivals: [{ value: 1 }] },
    ]);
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
