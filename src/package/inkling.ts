import { loadRanker } from '../games/inkling/guesser/bundled.ts';
import { GUESSES } from '../games/inkling/rules/game.ts';

export { checkClue } from '../games/inkling/check.ts';
export type { ClueRefusal, Forbidden } from '../games/inkling/rules/check.ts';

export interface Guesser {
  /** Its pool. */
  words: readonly string[];
  /** Three words, best first. A clue with no word that it can read gets none. */
  guess(clue: string): Promise<string[]>;
}

/** The guesser that plays on the device. It asks nothing of the network. */
export async function loadGuesser(): Promise<Guesser> {
  const { words, rank } = await loadRanker();
  return { words: [...words], guess: async (clue) => rank(clue).slice(0, GUESSES) };
}
