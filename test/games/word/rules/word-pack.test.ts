import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packWords, unpackWords } from '../../../../src/games/word/rules/word-pack.ts';
import { SEEDED, wordOf } from './arbitraries.ts';

test('a packed list comes back whole', () => {
  const property = fc.property(fc.array(wordOf('abñя', 4), { maxLength: 60 }), (words) => {
    expect(unpackWords(packWords(words.sort()), 4)).toEqual(words);
  });
  fc.assert(property, SEEDED);
});
