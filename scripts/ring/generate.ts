// Writes Ring's 45 games. See README.md in this folder.
import { parseArgs } from 'node:util';
import { seededRandom } from '../../src/core/random.ts';
import type { RingPuzzle, RingSize } from '../../src/games/ring/rules/puzzle.ts';
import { fillBoards, type Plan } from './boards.ts';
import { coverClues } from './covers.ts';
import { readGames, wordsOn, writeGames } from './games.ts';
import { readClues, readTable, readVocabulary } from './lists.ts';
import { circleMetas } from './metas.ts';
import { validate } from './validate.ts';

const { fresh } = parseArgs({ options: { fresh: { type: 'boolean' } } }).values;
const earlier = fresh ? [] : readGames();
const vocabulary = readVocabulary();
const bank = readClues();

const plans = readTable('themes.tsv').map(([id, theme, words]): Plan => ({
  id: id!,
  size: Number(id!.split('-')[1]) as RingSize,
  theme: theme!,
  themeWords: words!.split(' '),
  earlier: earlier.find((game) => game.id === id)?.boards.map(({ rows }) => rows) ?? [],
}));

const games = fillBoards(plans, vocabulary).map((grids, index): RingPuzzle => {
  const { id, size, theme, themeWords } = plans[index]!;
  // Each clue is used once. One that the bank lacks is left empty, for the validator to name.
  const boards = grids.map((rows) => ({
    rows,
    clues: wordsOn(rows).map((word) => ({ text: bank.get(word)?.shift() ?? '' })),
  }));
  return {
    id,
    size,
    theme,
    boards: coverClues(boards, seededRandom(`ring ${id} covers`)),
    metas: circleMetas(grids, themeWords, seededRandom(`ring ${id} metas`)),
  };
});
await writeGames(games);

const faults = validate(games, new Set(vocabulary.keys()));
console.log(faults.join('\n') || `All ${games.length} games are sound.`);
if (faults.length > 0) process.exitCode = 1;
