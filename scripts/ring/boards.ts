import { seededRandom, shuffled } from '../../src/core/random.ts';
import type { RingSize } from '../../src/games/ring/rules/puzzle.ts';
import { fill, lexiconOf } from './fill.ts';
import { MOST_USES, wordsOn } from './games.ts';
import { patternsOf } from './patterns.ts';
import { familyOf } from './stems.ts';

export interface Plan {
  id: string;
  size: RingSize;
  theme: string;
  themeWords: string[];
  /** Boards that were filled before, and stay if they still may. */
  earlier: string[][];
}

const STEPS_A_TRY = 2500;
const MOST_TRIES = 200;
/** The mean cost that a board's first try must beat. Each failure raises it a little. */
const FIRST_CEILING = { 5: 0.7, 6: 0.95, 7: 1 };
const EASING = 0.03;
/** By a word's uses so far. A second use is cheapest, which keeps the vocabulary shared. */
const USE_COSTS = [0.3, 0, 0.2, 0.6, 1.1, 1.8];

/** Two boards with more words than this in common would feel like the same board. */
const MOST_SHARED = 3;

const shapeOf = (rows: string[]): string => rows.join().replace(/[a-z]/g, '.');

/** The boards of each plan. No two words of a game are kin, and none is kin to a theme word. */
export function fillBoards(plans: Plan[], vocabulary: Map<string, number>): string[][][] {
  const families = new Map([...vocabulary.keys()].map((word) => [word, familyOf(word)]));
  const patterns = new Map<RingSize, string[][]>();
  const placed: Set<string>[] = [];
  const uses = new Map<string, number>();
  const usesOf = (word: string): number => uses.get(word) ?? 0;
  const games = plans.map((plan) => ({
    ...plan,
    boards: [] as string[][],
    taken: new Set(plan.themeWords.flatMap(familyOf)),
  }));
  type Game = (typeof games)[number];

  const isFree = (word: string, { taken }: Game): boolean =>
    usesOf(word) < MOST_USES && families.get(word)?.some((kin) => taken.has(kin)) === false;

  function isNew(rows: string[]): boolean {
    const words = wordsOn(rows);
    return placed.every((other) => words.filter((word) => other.has(word)).length <= MOST_SHARED);
  }

  function place(game: Game, index: number, rows: string[]): void {
    placed.push(new Set(wordsOn(rows)));
    game.boards[index] = rows;
    for (const word of wordsOn(rows)) {
      uses.set(word, usesOf(word) + 1);
      for (const kin of familyOf(word)) game.taken.add(kin);
    }
  }

  function newBoard(game: Game, index: number): string[] {
    const { id, size, boards } = game;
    const random = seededRandom(`ring ${id} ${index}`);
    if (!patterns.has(size)) patterns.set(size, patternsOf(size));
    const shapes = new Set(boards.map(shapeOf));
    const unused = shuffled(patterns.get(size)!, random).filter((it) => !shapes.has(shapeOf(it)));
    const lexicon = lexiconOf(
      [...vocabulary]
        .filter(([word]) => word.length <= size && isFree(word, game))
        .map(([word, dullness]) => [word, dullness + USE_COSTS[usesOf(word)]! + random() / 2]),
    );
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const ceiling = FIRST_CEILING[size] + tries * EASING;
      const found = fill(unused[tries % unused.length]!, lexicon, STEPS_A_TRY, ceiling);
      if (found && isNew(found.rows)) return found.rows;
    }
    throw new Error(`Board ${index} of ${id} cannot be filled from the words that are left.`);
  }

  for (const game of games) {
    game.earlier.forEach((rows, index) => {
      if (wordsOn(rows).every((word) => isFree(word, game)) && isNew(rows))
        place(game, index, rows);
    });
  }
  // A board of each game in turn, so that the last games are not left with the worst words.
  for (let index = 0; index < 7; index++) {
    for (const game of games.filter(({ size, boards }) => index < size && !boards[index])) {
      place(game, index, newBoard(game, index));
    }
  }
  return games.map(({ boards }) => boards);
}
