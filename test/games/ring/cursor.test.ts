import { expect, test } from 'vitest';
import * as cursors from '../../../src/games/ring/rules/cursor.ts';

/** Entries 0 to 3 run across, and 4 to 7 down. The second clue is covered. */
function gridOf(rows) {
  const shape = rows.replaceAll(' ', '');
  const entries = cursors.entriesIn(shape, 4);
  return {
    size: 4,
    shape,
    entries,
    clues: entries.map((_, n) => (n === 1 ? { words: 1 } : 'Clue')),
  };
}

const blank = gridOf('#... .... .... ...#');
const at = (entry, cell) => ({ entry, cell });

test('a second tap changes direction, and a block takes no cursor', () => {
  expect(cursors.afterTap(blank, at(0, 1), 6)).toEqual(at(1, 6));
  expect(cursors.afterTap(blank, at(1, 6), 6)).toEqual(at(5, 6));
  expect(cursors.afterTap(blank, at(5, 6), 9)).toEqual(at(4, 9));
  expect(cursors.afterTap(blank, at(5, 6), 0)).toEqual(at(5, 6));
});

test('an arrow turns the cursor, then moves it, and stops at the edge', () => {
  expect(cursors.afterArrow(blank, at(0, 1), 'down', 1)).toEqual(at(4, 1));
  expect(cursors.afterArrow(blank, at(4, 1), 'down', 1)).toEqual(at(4, 5));
  expect(cursors.afterArrow(blank, at(0, 1), 'across', -1)).toEqual(at(0, 1));
  expect(cursors.afterArrow(blank, at(1, 7), 'across', 1)).toEqual(at(1, 7));
});

test('typing skips filled cells unless asked not to, and types over a full word', () => {
  const grid = gridOf('#... .... o*o. ...#');
  expect(cursors.afterLetter(grid, at(2, 8), true, true)).toEqual(at(2, 11));
  expect(cursors.afterLetter(grid, at(2, 8), true, false)).toEqual(at(2, 10));
  expect(cursors.afterLetter(grid, at(2, 8), false, true)).toEqual(at(2, 9));
  expect(cursors.backOne(grid, at(2, 10))).toEqual(at(2, 8));
});

test('a word’s last letter leads to its own gap, or to the next clue that can be read', () => {
  expect(cursors.afterLetter(gridOf('#.oo .... .... ...#'), at(0, 3), true, true)).toEqual(
    at(0, 1),
  );
  expect(cursors.afterLetter(gridOf('#ooo .... .... ...#'), at(0, 3), true, true)).toEqual(
    at(2, 8),
  );
});

test('stepping through the clues passes locked words, and goes round', () => {
  const grid = gridOf('#*** .... **** ...#');
  expect(cursors.opening(grid)).toEqual(at(3, 12));
  expect(cursors.stepClue(grid, 3, -1)).toEqual(at(1, 4));
  expect(cursors.stepClue(grid, 7, 1)).toEqual(at(1, 4));
});
