import { expect, test } from 'vitest';
import { addDays } from '../../../../src/core/calendar.ts';
import { wordEntry } from '../../../../src/games/word/entry.ts';
import { spentAnswers } from '../../../../src/games/word/rules/examples.ts';
import { readChat } from '../../../../src/package/circle.ts';

const startDate = '2026-01-01';

test('a backup’s daily and practice words may have any length in the range', () => {
  const { canShow } = wordEntry({ name: '', startDate, tries: 6, wordLength: 4, maxWordLength: 6 });
  for (const mode of ['daily', 'practice']) {
    const shows = (answer) => canShow({ mode, puzzle: { answer } });
    expect(['cat', 'frog', 'rabbit', 'dolphin'].filter(shows)).toEqual(['frog', 'rabbit']);
  }
});

test.each([4, 8])('Circle reads a result that is %i tiles wide', (width) => {
  const grid = `${'⬛'.repeat(width)}\n${'🟩'.repeat(width)}`;
  const chat = `28/01/2026, 18:03 - Sample Ada: Tessera 28 2/6\n\n${grid}\n`;
  expect(readChat(chat).results).toMatchObject([{ number: 28, tries: 2 }]);
});

test('only answers that are gone, and stay away for a year, serve as examples', () => {
  const words = Array.from({ length: 500 }, (_, n) => `word${n}`);
  const spent = (schedule, days) =>
    spentAnswers({ startDate, ...schedule }, addDays(startDate, days));
  expect(spent({ words }, 0)).toEqual([]);
  expect(spent({ words }, 4)).toEqual(['word0', 'word1', 'word2']);
  expect(spent({ words, fixed: { '2026-06-01': 'word1' } }, 4)).toEqual(['word0', 'word2']);
  expect(spent({ words: words.slice(0, 20) }, 10)).toEqual([]);
});
