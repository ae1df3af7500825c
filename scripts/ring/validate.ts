import { groupBy } from '../../src/core/lists.ts';
import {
  BLOCK,
  entriesOf,
  type RingBoard,
  type RingPuzzle,
} from '../../src/games/ring/rules/puzzle.ts';
import { unkindness } from '../shelf/word-lists.ts';
import { isSolo, MOST_USES, SIZES, wordsOn } from './games.ts';
import { isConnected } from './patterns.ts';
import { familyOf } from './stems.ts';
import { neverUncovered } from './uncover.ts';

/** Two lines of the clue bar on a narrow phone. */
const LONGEST_CLUE = 60;

const isUnkind = unkindness();

const repeatsIn = (items: string[], most = 1): string[] =>
  [...groupBy(items, (item) => item)].filter(([, all]) => all.length > most).map(([item]) => item);

const failed = (checks: Record<string, boolean>): string[] =>
  Object.keys(checks).filter((fault) => !checks[fault]);

/** Whether a clue holds its answer, a form of it, or a longer word that is built on it. */
function givesAway(text: string, answer: string): boolean {
  const family = familyOf(answer);
  return (text.toLowerCase().match(/[a-z]+/g) ?? []).some(
    (word) =>
      familyOf(word).some((kin) => family.includes(kin)) ||
      (answer.length > 3 && (word.startsWith(answer) || word.endsWith(answer))),
  );
}

function shapeFaults({ rows, clues }: RingBoard, size: number): string[] {
  if (rows.length !== size || rows.some((row) => row.length !== size || /[^a-z#]/.test(row))) {
    return [`is not ${size} by ${size} letters and blocks`];
  }
  const entries = entriesOf(rows);
  const whites = rows.join('').replaceAll(BLOCK, '').length;
  return failed({
    'has an entry under three letters': entries.every(({ cells }) => cells.length >= 3),
    'has an unchecked cell': entries.flatMap(({ cells }) => cells).length === 2 * whites,
    'is not in one piece': whites > 0 && isConnected(rows),
    'does not have a clue for each entry': clues.length === entries.length,
  });
}

function entryFaults({ rows, clues }: RingBoard, board: number, everyday: Set<string>): string[] {
  return wordsOn(rows).flatMap((word, index) => {
    const { text, opens } = clues[index]!;
    return failed({
      'is not an everyday word': everyday.has(word),
      'is unkind': !isUnkind(word),
      'has no clue': text.trim() !== '',
      'has too long a clue': text.length <= LONGEST_CLUE,
      'is given away by its clue': !givesAway(text, word),
      'waits for a letter on its own board': !(
        opens &&
        'letter' in opens &&
        opens.letter[0] === board
      ),
    }).map((fault) => `${word.toUpperCase()} ${fault}`);
  });
}

function metaFaults({ size, boards, metas }: RingPuzzle): string[] {
  const circled = metas.flatMap(({ cells }) => cells);
  return [
    ...failed({
      [`it does not have ${size} meta words`]: metas.length === size,
      'a cell is circled twice': repeatsIn(circled.map(String)).length === 0,
      'a board has no circle': new Set(circled.map(([board]) => board)).size >= size,
    }),
    ...metas.flatMap(({ word, cells }) =>
      failed({
        'has the wrong length': word.length >= 3 && word.length <= size + 2,
        'is unkind': !isUnkind(word),
        'is not spelt by its cells':
          cells.map(([board, cell]) => boards[board]?.rows.join('')[cell] ?? '?').join('') === word,
        'lies on one board': new Set(cells.map(([board]) => board)).size > 1,
      }).map((fault) => `meta word ${word.toUpperCase()} ${fault}`),
    ),
  ];
}

function coverFaults(game: RingPuzzle): string[] {
  const clues = game.boards.flatMap((board) => board.clues);
  const kinds = clues.flatMap(({ opens }) => Object.keys(opens ?? {}));
  const share = kinds.length / clues.length;
  const stuck = game.boards.flatMap((_, index) => neverUncovered(game, index + 1));
  return [
    ...failed({
      'it lacks a kind of covered clue': new Set(kinds).size === 3,
      'it does not cover about a fifth of its clues': share >= 0.15 && share <= 0.25,
    }),
    ...[...new Set(stuck)].map(({ text }) => `"${text}" can never be uncovered`),
  ];
}

/** Everything that is wrong with one game. */
export function faultsOf(game: RingPuzzle, everyday: Set<string>): string[] {
  const { size, theme, boards, metas } = game;
  const misshapen = [
    ...failed({ [`it does not have ${size} boards`]: boards.length === size }),
    ...boards.flatMap((board, n) => shapeFaults(board, size).map((fault) => `board ${n} ${fault}`)),
  ];
  if (misshapen.length > 0) return misshapen;

  const words = [...boards.flatMap(({ rows }) => wordsOn(rows)), ...metas.map(({ word }) => word)];
  return [
    ...failed({ 'it has no theme': theme.trim() !== '' }),
    ...boards.flatMap((board, index) => entryFaults(board, index, everyday)),
    ...repeatsIn(words).map((word) => `${word.toUpperCase()} is used twice`),
    ...metaFaults(game),
    ...coverFaults(game),
  ];
}

/** Everything that is wrong with the whole set of games, solo and rooms' together. */
export function validate(games: RingPuzzle[], everyday: Set<string>): string[] {
  const boards = games.flatMap((game) => game.boards);
  const texts = boards.flatMap(({ clues }) => clues.map(({ text }) => text)).filter(Boolean);
  const shipped = JSON.stringify(games.filter(isSolo));
  const secrets = games
    .filter((game) => !isSolo(game))
    .flatMap((game) => game.boards.flatMap(({ clues }) => clues.filter(({ opens }) => opens)));
  const count = (size: number, solo: boolean): number =>
    games.filter((game) => game.size === size && isSolo(game) === solo).length;
  return [
    ...SIZES.filter((size) => count(size, true) !== 5 || count(size, false) !== 10).map(
      (size) => `Mode ${size} does not have five solo games and ten for rooms`,
    ),
    ...games.flatMap((game) => faultsOf(game, everyday).map((fault) => `${game.id}: ${fault}`)),
    ...repeatsIn(games.map(({ id }) => id)).map((id) => `Two games are called ${id}`),
    ...repeatsIn(boards.map(({ rows }) => wordsOn(rows).sort().join(' '))).map(
      (words) => `Two boards are the same: ${words}`,
    ),
    ...repeatsIn(
      boards.flatMap(({ rows }) => wordsOn(rows)),
      MOST_USES,
    ).map((word) => `${word.toUpperCase()} is in more than ${MOST_USES} games`),
    ...repeatsIn(texts).map((text) => `The clue "${text}" is used twice`),
    ...secrets
      .filter(({ text }) => shipped.includes(text))
      .map(({ text }) => `A room's covered clue, "${text}", ships with the solo games`),
  ];
}
