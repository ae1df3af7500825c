import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addDays } from '../../../../src/core/calendar.ts';
import { packText, unpackText } from '../../../../src/core/packed-text.ts';
import { readDocument } from '../../../../src/features/history/rules/document.ts';
import {
  CODE_LIMIT,
  LINK_LIMIT,
  packHistory,
  planTransfer,
  readTransfer,
  UNPACKED_LIMIT,
} from '../../../../src/features/history/rules/transfer.ts';
import { expectUsable, mutated } from '../fixtures/fuzz.ts';
import { fixture, game, historyOf, playedDays, tenYears, untimed } from '../fixtures/histories.ts';
import { site } from '../fixtures/site.ts';

const ADDRESS = 'https://example.org/games/tessera/';
const code = fixture('link-v1.txt').toString().trim();
const document = JSON.parse(unpackText(code, UNPACKED_LIMIT).text);
const year = playedDays(365, '2026-12-25');
const read = (text) => readTransfer(text, site);
const plan = (rounds) => planTransfer(historyOf(rounds), site, ADDRESS);
const carried = ({ links }) =>
  links.flatMap((link) => read(link.split('/').at(-1)).history.rounds.map(untimed));

describe('a transfer link', () => {
  it('from the first release holds what its backup does, but for the dailies’ times', () => {
    const { player, settings, rounds, lists } = readDocument(
      JSON.parse(fixture('backup-v1.json')),
      site,
    ).history;
    const { rounds: found, ...rest } = read(code).history;
    expect(rest).toEqual({ player, settings, lists });
    expect(found.map(untimed)).toEqual(rounds.map(untimed));
    expect(found.slice(3)).toEqual(rounds.slice(3));
  });

  it('keeps any daily games, in any alphabet, with no word list', () => {
    const word = fc.string({ unit: fc.constantFrom(...'abñжλ -'), minLength: 5, maxLength: 5 });
    const round = fc
      .tuple(
        fc.nat(4000),
        fc.uniqueArray(word, { minLength: 1, maxLength: 6 }),
        fc.constantFrom(null, 'bbbba'),
        fc.subarray(['hard', 'strict', 'late', 'hinted']),
        fc.constantFrom({}, { limit: 8 }, { limit: undefined }),
      )
      .map(([offset, moves, answer, tags, rest]) =>
        game(
          addDays('2026-01-01', offset),
          answer && !moves.includes(answer) ? answer : moves.at(-1),
          moves,
          { tags, ...rest },
        ),
      );
    const inOrder = (rounds) => rounds.map(untimed).sort((a, b) => a.key.localeCompare(b.key));
    fc.assert(
      fc.property(fc.uniqueArray(round, { selector: ({ key }) => key }), (rounds) => {
        const { history } = read(packHistory(historyOf(rounds), site));
        expect(inOrder(history.rounds)).toEqual(inOrder(rounds));
      }),
      { seed: 5, numRuns: 200 },
    );
  });

  it('survives what chat apps do to its end', () => {
    expect(code).not.toMatch(/[-_=]$/);
    for (const tail of ['.', ').', '%20', '?utm=1']) expect(read(code + tail)).toEqual(read(code));
  });
});

describe('the room in links and codes', () => {
  it('is enough for a year', () => {
    const { link, codes } = plan(year);
    expect([link.whole, codes.whole]).toEqual([true, true]);
    expect(link.links[0].length).toBeLessThan(6500);
    expect(Math.max(...codes.links.map(({ length }) => length))).toBeLessThanOrEqual(CODE_LIMIT);
    expect(carried(link)).toEqual(year.map(untimed));
    expect(carried(codes)).toEqual(year.map(untimed));
  });

  it('puts two months in one code', () => {
    expect(plan(year.slice(-61)).codes.links).toHaveLength(1);
  });

  it('falls back to the daily games, and says so', () => {
    const { link } = plan(tenYears('2026-12-25'));
    expect(link.whole).toBe(false);
    expect(link.links[0].length).toBeLessThanOrEqual(LINK_LIMIT);
    expect(carried(link)).toHaveLength(3650);
  });

  it('offers no code where six would not do, nor one with no game in it', () => {
    expect(plan(playedDays(600, '2026-12-25')).codes).toBeUndefined();
    const { link, codes } = plan(year.map((round) => ({ ...round, mode: 'practice' })));
    expect([link.whole, codes]).toEqual([true, undefined]);
  });
});

describe('a refusal', () => {
  const readChanged = (change) => read(packText(JSON.stringify({ ...document, ...change })));
  const readDailies = (change) => readChanged({ dailies: { ...document.dailies, ...change } });

  it('notices a cut anywhere', () => {
    for (let end = 0; end < code.length; end++) {
      expect(read(code.slice(0, end)), `${end}`).toEqual({ fault: 'cutOff' });
    }
  });

  it('stops at a link that is huge, or unpacks to something huge', () => {
    expect(read(packText(' '.repeat(30_000_000)))).toEqual({ fault: 'tooLarge' });
    expect(read('A'.repeat(1_000_000))).toEqual({ fault: 'tooLarge' });
    const swollen = document.dailies.kinds.map((kind) => ({ ...kind, tags: ['x'.repeat(9999)] }));
    expect(readDailies({ kinds: swollen })).toEqual({ fault: 'damaged' });
  });

  it('names the cause', () => {
    expect(read(packText('hello'))).toEqual({ fault: 'foreign' });
    expect(readChanged({ version: 3, dailies: 'new' })).toEqual({ fault: 'newer' });
    expect(readChanged({ site: 'sprout' })).toEqual({ fault: 'otherGame', name: 'sprout' });
    expect(readDailies({ gaps: [0] })).toEqual({ fault: 'damaged' });
    expect(readDailies({ words: 'cranemap maple stone' })).toEqual({ fault: 'badRound', place: 1 });
  });
});

it('gives any input a usable history or a named cause', () => {
  const spliced = fc
    .tuple(fc.nat(code.length), fc.nat(4), fc.stringMatching(/^[\w-]{0,4}$/))
    .map(([at, cut, added]) => code.slice(0, at) + added + code.slice(at + cut));
  const columns = mutated(document.dailies).map((dailies) =>
    JSON.stringify({ ...document, dailies: JSON.parse(dailies) }),
  );
  const input = fc.oneof(
    fc.string(),
    spliced,
    mutated(document).map(packText),
    columns.map(packText),
  );
  fc.assert(
    fc.property(input, (text) => expectUsable(read(text), site)),
    { seed: 5, numRuns: 3000 },
  );
});
