import { expect, test } from 'vitest';
import { dealSpellbound } from '../../../scripts/shelf/deal-spellbound.ts';
import { reviewList, unkindness } from '../../../scripts/shelf/word-lists.ts';
import { seededRandom } from '../../../src/core/random.ts';
import schedule from '../../../src/games/spellbound/data/schedule.json';
import entry from '../../../src/games/spellbound/entry.ts';
import {
  fairBoards,
  indexWords,
  newBoard,
  pangramSets,
  sortedLetters,
} from '../../../src/games/spellbound/rules/boards.ts';
import { dailyBoard, readDay, writeDay } from '../../../src/games/spellbound/rules/schedule.ts';
import { wordIndex } from '../../../src/games/spellbound/words.ts';
import { inDictionary, monthlyDigests } from '../hunt/validation.ts';

const words = [...wordIndex.values()].flat();
const days = schedule.map((day) => readDay(day, wordIndex));

function faults({ letters, answers }) {
  const fits = RegExp(`^(?=.*${letters[0]})[${letters}]{4,}$`);
  const pangrams = answers.filter((word) => [...letters].every((letter) => word.includes(letter)));
  return [
    !/^[a-rt-z]{7}$/.test(letters) && 'not seven letters without S',
    new Set(letters).size !== 7 && 'a repeated letter',
    (answers.length < 20 || answers.length > 80) && 'not 20 to 80 words',
    pangrams.length < 2 && 'under two pangrams',
    ...answers.filter((word) => !fits.test(word)),
  ]
    .filter(Boolean)
    .map((fault) => `${letters}: ${fault}`);
}

function soonestReturn(boards) {
  const lastSeen = new Map();
  const gaps = [...boards, ...boards].map(({ letters }, day) => {
    const gap = day - (lastSeen.get(sortedLetters(letters)) ?? -Infinity);
    lastSeen.set(sortedLetters(letters), day);
    return gap;
  });
  return Math.min(...gaps);
}

test('there are at least 730 different boards, each fair', () => {
  expect(new Set(days.map(({ letters }) => letters)).size).toBeGreaterThanOrEqual(730);
  expect(days.flatMap(faults)).toEqual([]);
});

test('no letter set comes back within a year, even as the schedule starts over', () => {
  expect(soonestReturn(days)).toBeGreaterThan(366);
  expect(dailyBoard(days.length + 1, schedule, wordIndex)).toEqual(days[0]);
  expect(dailyBoard(0, schedule, wordIndex)).toEqual(days.at(-1));
});

test('every word that a board can ask for is real, kind and not known to be obscure', () => {
  const isUnkind = unkindness();
  const obscure = new Set(reviewList('not-everyday'));
  const boards = pangramSets(wordIndex).flatMap((set) => fairBoards(set, wordIndex));
  const asked = [...new Set([...days, ...boards].flatMap(({ answers }) => answers))];
  expect(asked.filter((word) => isUnkind(word) || !inDictionary(word))).toEqual([]);
  expect(words.filter((word) => obscure.has(word))).toEqual([]);
});

test('released days are as they were released', async () => {
  await expect(monthlyDigests(entry, days)).toMatchFileSnapshot('fixtures/released.txt');
});

test('an edit to the word list moves no released day, and later days follow the new list', () => {
  const edited = indexWords([...words.filter((_, at) => at % 40 > 0), 'tatt', 'neen']);
  const released = days.slice(0, 400);
  const dealt = dealSpellbound(released, edited);
  const written = dealt.map((board) => writeDay(board, edited));
  expect(written.slice(0, 400).map((day) => readDay(day, edited))).toEqual(released);
  expect(written.slice(0, 400).join(' ')).toMatch(/\+[a-z]+ .*-tatt/);
  expect(written.slice(400).join(' ')).not.toMatch(/[+-]/);
  expect(dealt.flatMap(faults)).toEqual([]);
  expect(soonestReturn(dealt)).toBeGreaterThan(366);
});

test('practice boards are fair and whole, avoid recent ones and favour rarer letters', () => {
  const random = seededRandom('practice');
  const boards = [];
  while (boards.length < 150) {
    const recent = boards.slice(-40).map(({ letters }) => letters);
    const board = newBoard(wordIndex, recent, random);
    expect(recent.map(sortedLetters)).not.toContain(sortedLetters(board.letters));
    const fits = RegExp(`^(?=.*${board.letters[0]})[${board.letters}]+$`);
    expect(board.answers).toEqual(words.filter((word) => fits.test(word)).sort());
    boards.push(board);
  }
  expect(boards.flatMap(faults)).toEqual([]);
  const withRare = (sets) => sets.filter((set) => /[bfhkvwxy]/.test(set)).length / sets.length;
  const playable = pangramSets(wordIndex).filter((set) => fairBoards(set, wordIndex).length > 0);
  expect(withRare(boards.map(({ letters }) => letters))).toBeGreaterThan(withRare(playable) + 0.1);
});

test('practice never runs out', () => {
  expect(faults(newBoard(wordIndex, pangramSets(wordIndex), seededRandom('all')))).toEqual([]);
});
