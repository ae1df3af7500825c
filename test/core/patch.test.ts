import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff, patched } from '../../src/core/patch.ts';

const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1, 'a', '"'),
    fc.array(tie('json'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b', '0', 'length', 'é"\n'), tie('json'), {
      noNullPrototype: true,
    }),
  ),
}));

test('a patch that has crossed the wire turns any JSON into any other, and leaves the first alone', () => {
  fc.assert(
    fc.property(json, json, (before, after) => {
      const copy = structuredClone(before);
      const patch = diff(before, after);
      expect(patch ? patched(before, JSON.parse(patch)) : before).toEqual(after);
      expect(before).toEqual(copy);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a patch holds only what changed, and what did not is the same object afterwards', () => {
  const before = { clues: ['one', 'two'], cells: ['a', 'b'] };
  const patch = JSON.parse(diff(before, { clues: ['one', 'two'], cells: ['a', 'c'] }));
  expect(patch).toEqual({ cells: { 1: ['c'] } });
  expect(patched(before, patch).clues).toBe(before.clues);
});
