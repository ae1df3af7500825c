// Prints how often each guesser finds the word from the held-out clues, by the clue's length.
import { bank } from '../../src/games/inkling/bank.ts';
import { checkClue } from '../../src/games/inkling/check.ts';
import { puzzleOf, wordOf } from '../../src/games/inkling/rules/bank.ts';
import { createRanker } from '../../src/games/inkling/rules/guesser/guesser.ts';
import { unpackModel } from '../../src/games/inkling/rules/guesser/model.ts';
import { wholeModel, wordOverlap } from './baselines.ts';
import { readClues, readParts, type Example } from './files.ts';
import { readFileSync } from 'node:fs';

const ranker = createRanker(unpackModel(readParts()), Infinity);
const puzzles = new Map(
  [...bank.daily, ...bank.practice].map((row) => [wordOf(row), puzzleOf(row)!]),
);
const isPlayable = ({ word, clue }: Example): boolean =>
  !checkClue(clue, puzzles.get(word) ?? { word, blocked: [] });

/** The daily game's definitions, which were written before this game and for another purpose. */
const definitions = [
  ...readFileSync(new URL('../../words/review/en-meanings.tsv', import.meta.url), 'utf8').matchAll(
    /^(\w+)\tnoun\t(.+)/gm,
  ),
]
  .map(([, word, clue]) => ({ word: word!, clue: clue! }))
  .filter(
    ({ word, clue }) => ranker.words.includes(word) && !checkClue(clue, { word, blocked: [] }),
  );

const heldOut = readClues('held-out');
const blind = readClues('blind').filter(isPlayable);
const all = [...heldOut, ...blind, ...definitions];
const clues = all.map(({ clue }) => clue);
const rankings = {
  device: clues.map(ranker.rank),
  'whole model': await wholeModel(clues),
  'word overlap': await wordOverlap(clues),
};

const between = (least: number, most: number): Example[] =>
  heldOut.filter(({ clue }) => clue.length >= least && clue.length <= most);
const sets = {
  'up to 15': between(1, 15),
  '16 to 25': between(16, 25),
  '26 to 40': between(26, 40),
  '41 to 60': between(41, 60),
  'up to 30': between(1, 30),
  'up to 30, no blocked word': between(1, 30).filter(isPlayable),
  blind,
  definitions,
};

console.table(
  Object.entries(sets).map(([name, set]) => {
    const figures = Object.entries(rankings).map(([guesser, ranking]) => {
      const within = (guesses: number): string => {
        const hits = set.filter((each) =>
          ranking[all.indexOf(each)]!.slice(0, guesses).includes(each.word),
        );
        return `${((100 * hits.length) / set.length).toFixed(0)}%`;
      };
      return [guesser, `${within(1)} / ${within(3)}`];
    });
    return { set: name, clues: set.length, ...Object.fromEntries(figures) };
  }),
);
const unread = heldOut.filter(({ clue }) => ranker.read(clue).unknown.length > 0);
console.log(
  `${unread.length} of ${heldOut.length} held-out clues have a word that it does not know.`,
);
