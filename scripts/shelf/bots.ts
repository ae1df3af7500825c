// Finds the pace at which each of Spellbound's bots scores its share of a board, and shows how the
// levels as they are set now compare:   npx tsx scripts/shelf/bots.ts
import { seededRandom } from '../../src/core/random.ts';
import { newBoard } from '../../src/games/spellbound/rules/boards.ts';
import { botRun, BOTS } from '../../src/games/spellbound/rules/bot.ts';
import { totalScore } from '../../src/games/spellbound/rules/game.ts';
import { tierOf, wordIndex } from '../../src/games/spellbound/words.ts';

const random = seededRandom('bots');
const boards = Array.from({ length: 1000 }, () => newBoard(wordIndex, [], random));
const answers = new Set(boards.flatMap((board) => board.answers));
const tiers = new Map([...answers].map((word) => [word, tierOf(word)]));

const quantile = (values: number[], at: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * at)]!;

function race(pace: number): { words: number[]; shares: number[] } {
  const luck = seededRandom(`race ${pace}`);
  const runs = boards.map((board) =>
    botRun(board, pace, (word) => tiers.get(word)!, luck).map(({ word }) => word),
  );
  return {
    words: runs.map((run) => run.length),
    shares: runs.map((run, at) => totalScore(run) / totalScore(boards[at]!.answers)),
  };
}

function paceFor(share: number): number {
  let [slow, fast] = [0, 0.25];
  while (fast - slow > 0.0005) {
    const pace = (slow + fast) / 2;
    if (quantile(race(pace).shares, 0.5) < share) slow = pace;
    else fast = pace;
  }
  return fast;
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;
let below: number[] | undefined;
console.table(
  Object.entries(BOTS).map(([level, { share, pace }]) => {
    const { words, shares } = race(pace);
    const wins = below && shares.filter((mine, at) => mine > below![at]!).length / shares.length;
    below = shares;
    return {
      level,
      'pace needed': paceFor(share).toFixed(3),
      'pace set': pace,
      'median words': quantile(words, 0.5),
      'share: 10th, 50th, 90th': [0.1, 0.5, 0.9].map((at) => percent(quantile(shares, at))).join(),
      'beats the level below': wins === undefined ? '' : percent(wins),
    };
  }),
);
