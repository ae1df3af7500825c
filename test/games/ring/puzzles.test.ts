import { describe, expect, test } from 'vitest';
import { fill, lexiconOf } from '../../../scripts/ring/fill.ts';
import { isSolo, readGames, wordsOn } from '../../../scripts/ring/games.ts';
import { readClues, readVocabulary } from '../../../scripts/ring/lists.ts';
import { faultsOf, validate } from '../../../scripts/ring/validate.ts';
import { entriesOf } from '../../../src/games/ring/rules/puzzle.ts';

const games = readGames();
const everyday = new Set(readVocabulary().keys());

test('entries are numbered as in a newspaper, across and then down', () => {
  expect(entriesOf(['#...', '....', '....', '...#']).map(Object.values)).toEqual([
    [1, 'across', [1, 2, 3]],
    [4, 'across', [4, 5, 6, 7]],
    [5, 'across', [8, 9, 10, 11]],
    [6, 'across', [12, 13, 14]],
    [1, 'down', [1, 5, 9, 13]],
    [2, 'down', [2, 6, 10, 14]],
    [3, 'down', [3, 7, 11]],
    [4, 'down', [4, 8, 12]],
  ]);
});

test('all 45 games are sound', () => {
  expect(games).toHaveLength(45);
  expect(validate(games, everyday)).toEqual([]);
});

test('each clue is one that the bank has for its answer', () => {
  const bank = readClues();
  const strays = games
    .flatMap(({ boards }) => boards)
    .flatMap(({ rows, clues }) =>
      wordsOn(rows).filter((word, index) => !bank.get(word)?.includes(clues[index].text)),
    );
  expect(strays).toEqual([]);
});

test('the filler finds the cheapest grid, and none where the words cannot cross', () => {
  const pattern = ['...', '...', '...'];
  const priced = (words, cost) => words.split(' ').map((word) => [word, cost]);
  const cheap = priced('cab ore wet cow are bet', 1);
  const lexicon = lexiconOf([...priced('sow saw not', 0), ...priced('lab low', 2), ...cheap]);
  const found = fill(pattern, lexicon, 1000, 9);
  expect(wordsOn(found.rows).sort()).toEqual(['are', 'bet', 'cab', 'cow', 'ore', 'wet']);
  expect(fill(pattern, lexiconOf(cheap.slice(1)), 1000, 9)).toBeUndefined();
});

describe('the validator names the fault in a game with', () => {
  const firstWord = (game) => wordsOn(game.boards[0].rows)[0];
  const cover = (game, board, opens) => {
    for (const clue of game.boards[board].clues) clue.opens = opens;
  };
  const firstCell = (game, board) => [board, entriesOf(game.boards[board].rows)[0].cells[0]];
  const regrid = (rows) => (game) => (game.boards[0].rows = rows.split(' '));

  test.each([
    ['a board missing', (game) => game.boards.pop(), 'does not have 5 boards'],
    ['a short row', regrid('abcde abcde abcde abcde abcd'), 'is not 5 by 5'],
    ['a two-letter entry', regrid('###ab abcde abcde abcde abcde'), 'under three letters'],
    ['an unchecked cell', regrid('####a abcde abcde abcde abcde'), 'unchecked cell'],
    ['a non-word', regrid('zzzzz abcde abcde abcde abcde'), 'ZZZZZ is not an everyday word'],
    ['an unkind word', regrid('idiot abcde abcde abcde abcde'), 'IDIOT is unkind'],
    ['a word twice', (game) => (game.boards[1] = game.boards[0]), 'is used twice'],
    ['a clue missing', (game) => game.boards[0].clues.pop(), 'a clue for each entry'],
    ['a blank clue', (game) => (game.boards[0].clues[0].text = ' '), 'has no clue'],
    [
      'a form of the answer in its clue',
      (game) => (game.boards[0].clues[0].text = `Some ${firstWord(game)}ing`),
      'given away',
    ],
    ['a misspelt meta word', (game) => game.metas[0].cells.reverse().pop(), 'is not spelt'],
    ['a shared circle', (game) => (game.metas[1] = game.metas[0]), 'circled twice'],
    ['too many words to wait for', (game) => cover(game, 0, { words: 41 }), 'never be uncovered'],
    ['too many turns to wait for', (game) => cover(game, 0, { rotations: 99 }), 'never be'],
    [
      'two boards that wait for each other',
      (game) => {
        cover(game, 0, { letter: firstCell(game, 1) });
        cover(game, 1, { letter: firstCell(game, 0) });
      },
      'never be uncovered',
    ],
  ])('%s', (_, damage, fault) => {
    const game = structuredClone(games[0]);
    damage(game);
    expect(faultsOf(game, everyday).join('\n')).toContain(fault);
  });
});

test('the validator refuses a room’s board among the solo games', () => {
  const leaky = structuredClone(games);
  leaky[0].boards[0] = games.find((game) => !isSolo(game)).boards[0];
  const faults = validate(leaky, everyday).join('\n');
  expect(faults).toContain('Two boards are the same');
  expect(faults).toContain('ships with the solo games');
});
