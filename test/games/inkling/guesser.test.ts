import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readClues, readParts, readPool } from '../../../scripts/inkling/files.ts';
import { faultsIn, faultsInRow } from '../../../scripts/inkling/validate.ts';
import { bank } from '../../../src/games/inkling/bank.ts';
import sizes from '../../../src/games/inkling/data/guesser.json';
import { createRanker } from '../../../src/games/inkling/rules/guesser/guesser.ts';
import { unpackModel } from '../../../src/games/inkling/rules/guesser/model.ts';
import { checkClue, loadGuesser } from '../../../src/package/inkling.ts';

const ranker = createRanker(unpackModel(readParts()), Infinity);

test('the package gives the check and the guesser', async () => {
  expect(checkClue('n-e-c-k', { word: 'giraffe', blocked: ['neck'] })).toEqual({
    kind: 'blocked',
    word: 'neck',
  });
  const guesser = await loadGuesser();
  expect(guesser.words).toEqual([...readPool().keys()]);
  expect(guesser.words.length).toBeGreaterThanOrEqual(1000);
  expect(await guesser.guess('fort vs tide')).toEqual([
    'sandcastle',
    expect.any(String),
    expect.any(String),
  ]);
  expect(await guesser.guess('qzxwv of the')).toEqual([]);
});

test('the download is as listed, and at most 6 MB', () => {
  expect(readParts().map(({ length }) => length)).toEqual(sizes);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(6e6);
});

test.each(['held-out', 'blind'])(
  'it solves three in five short %s clues at once, and three in four within three guesses',
  (set) => {
    const clues = readClues(set).filter(({ clue }) => clue.length <= 30);
    const places = clues.map(({ word, clue }) => ranker.rank(clue).indexOf(word));
    const within = (guesses) =>
      places.filter((place) => place >= 0 && place < guesses).length / clues.length;
    expect(clues.length).toBeGreaterThanOrEqual(300);
    expect(within(1)).toBeGreaterThanOrEqual(0.6);
    expect(within(3)).toBeGreaterThanOrEqual(0.75);
  },
  60_000,
);

test('it reads coinages and words without vowels, and names those that it cannot', () => {
  expect(ranker.read('sheepless seadogs')).toMatchObject({ unknown: [], clipped: [] });
  expect(ranker.read('Blorfle qzxwv strpd')).toMatchObject({
    unknown: ['blorfle', 'qzxwv'],
    clipped: ['strpd'],
  });
  expect(ranker.rank('strpd frcn hrs')[0]).toBe('zebra');
});

test('any text gets a ranking without repeats, whatever was asked before', () => {
  const forgetful = createRanker(unpackModel(readParts()), 2);
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.lorem({ maxCount: 4 })), (clue) => {
      const ranking = ranker.rank(clue);
      expect(new Set(ranking).size).toBe(ranking.length);
      expect(forgetful.rank(clue).join()).toBe(ranking.join());
    }),
    { seed: 16, numRuns: 40 },
  );
});

test('every puzzle is sound, and its reference clues are solved', () => {
  expect(faultsIn(bank, ranker)).toEqual([]);
  expect(faultsInRow('giraffe|neck tall|9 hot drink', ranker)).toEqual([
    'giraffe needs 5 blocked words.',
    '"hot drink" does not solve giraffe.',
  ]);
}, 120_000);
