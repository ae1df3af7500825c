import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readClues } from '../../../scripts/inkling/files.ts';
import { bank } from '../../../src/games/inkling/bank.ts';
import { checkClue } from '../../../src/games/inkling/check.ts';
import { puzzleOf } from '../../../src/games/inkling/rules/bank.ts';

const GIRAFFE = { word: 'giraffe', blocked: ['neck', 'tall', 'africa', 'zoo', 'spots'] };
const blocking = (clue, word) => checkClue(clue, { word: 'giraffe', blocked: [word] });
const cases = (table) =>
  Object.entries(table).flatMap(([word, clues]) => clues.split('|').map((clue) => [clue, word]));

describe('a blocked word', () => {
  test.each(
    cases({
      neck: "NECK|n-e-c-k|ne ck|n3ck|nëck|necked|necks|neck's|n e c k|n.e.c.k.|ｎｅｃｋ|ne\u200bck|nеck|neeeck|nek|nck|n*ck|n_ck|kcen|longneck|long-necked|neck1|xneckx|n 3 c k|necky|neckless|𝐧𝐞𝐜𝐤|necklace|long n3ck!",
      spots: 'spot|spotty|spotted|sp0ts|$pots|5pot|spo tty|spts|s pots|spotz|unspotted',
      tall: 'taller|tallest|tallish|ta11|t@ll|taII|t a l l e r|tll',
      africa: 'african|africans|afrika|ÁFRICA|afr1ca|afirca',
      zoo: 'z00|zoos|zooo|zookeeper|z-o-o',
      tooth: 'teeth|toothy|t00th',
      mice: 'mouse',
      fly: 'flies|flying|flew',
      stripes: 'striped|stripy',
      grey: 'gray',
      gray: 'grey',
      ice: 'icy|iced',
    }),
  )('is caught in %j', (clue, word) => {
    expect(blocking(clue, word)).toEqual({ kind: 'blocked', word });
  });

  test.each(
    cases({
      light: 'delight|slight|flight|plight|delighted',
      sting: 'casting|lasting|stingy|it is tingling',
      sand: 'sandwich|thousand|sandal|sandra|cats and dogs',
      wind: 'window|windows',
      car: 'carpet|caring|cared|scar|carry|card|career',
      ear: 'early|heart|earth|earn|pearl|year',
      star: 'staring|start|mustard',
      corn: 'corner|acorn',
      ham: 'hammer|hamster',
      pin: 'pines|pined|spinach|pink',
      tall: 'tally|stall|metallic|at all|tell',
      sea: 'season|seal|seat',
      sink: "a squid's ink",
      shell: "she'll",
      neck: 'nick|one check|deck',
      sandcastle: 'sand|castle',
    }),
  )('is not seen in %j', (clue, word) => {
    expect(blocking(clue, word)).toBeNull();
  });
});

test.each(['giraffes', 'G I R A F F E', 'girafe', 'jiraffe', 'g1r4ff3', 'gir affe', 'giraffelike', 'grff'])(
  'the answer is caught in %j',
  (clue) => expect(checkClue(clue, GIRAFFE)).toEqual({ kind: 'answer', word: 'giraffe' }),
);

test('each other refusal names its cause', () => {
  const under = (constraint, clue) => checkClue(clue, { ...GIRAFFE, constraint });
  for (const clue of ['', '   ', '?!', '\u200b']) expect(under(undefined, clue)).toEqual({ kind: 'empty' });
  expect(under(undefined, 'leafy '.repeat(10) + 'x')).toEqual({ kind: 'tooLong', most: 60 });
  expect(under(undefined, `  ${'leafy   '.repeat(10)}`)).toBeNull();
  expect(under(undefined, 'a 🦒')).toEqual({ kind: 'sign', sign: '🦒' });
  expect(under(undefined, 'safari’s “tower” – café')).toBeNull();
  expect(under('twenty', 'savanna treetop eater')).toEqual({ kind: 'tooLong', most: 20 });
  expect(under('no-vowels', 'sfr mmmÄl')).toEqual({ kind: 'vowel' });
  expect(under('no-vowels', 'lnky sfr mmml')).toBeNull();
  expect(under('one-word', 'safari-tower')).toEqual({ kind: 'manyWords' });
  expect(under('one-word', ' acacia! ')).toBeNull();
});

describe('fuzzing', () => {
  const check = (property) => fc.assert(property, { seed: 16, numRuns: 400 });
  const puzzles = bank.daily.map((row) => puzzleOf(row));
  const SWAPS = { a: '4@áа', e: '3éе', i: '1í', o: '0öо', s: '5$', t: '7', c: 'çс' };

  test('any text gets an answer, the same one each time', () => {
    check(
      fc.property(fc.string({ unit: 'binary', maxLength: 70 }), (clue) => {
        expect(checkClue(clue, GIRAFFE)).toEqual(checkClue(clue, GIRAFFE));
      }),
    );
  });

  test('no mix of case, look-alikes and gaps hides a banned word', () => {
    const picks = fc.array(fc.nat(), { minLength: 16, maxLength: 16 });
    const gap = fc.constantFrom('', '', ' ', '-', '.', '_', '\u200d', '/');
    check(
      fc.property(fc.constantFrom(...puzzles), fc.nat(5), picks, gap, (puzzle, which, picked, between) => {
        // The first letter stays one, since `200` is a number and not a zoo.
        const letters = [...[puzzle.word, ...puzzle.blocked][which]].map((letter, at) => {
          const ways = [letter, letter.toUpperCase(), ...((at > 0 && SWAPS[letter]) || '')];
          return ways[picked[at] % ways.length];
        });
        expect(checkClue(`the ${letters.join(between)} thing`, puzzle)?.kind).toMatch(/answer|blocked/);
      }),
    );
  });

  test('under one fair clue in 200 is refused, each tried on puzzles whose words it lacks', () => {
    const tried = readClues('held-out').flatMap(({ clue }, n) =>
      [0, 1, 2]
        .map((step) => puzzles[(n + 200 * step) % puzzles.length])
        .filter(({ word, blocked }) =>
          [word, ...blocked].every((banned) => !clue.split(/\W/).includes(banned) && clue.length <= 60),
        )
        .map((puzzle) => checkClue(clue, puzzle)),
    );
    expect(tried.length).toBeGreaterThan(1500);
    expect(tried.filter(Boolean).length / tried.length).toBeLessThan(0.005);
  });
});
