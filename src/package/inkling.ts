import { GUESSES } from '../games/inkling/rules/game.ts';
import { createRanker } from '../games/inkling/rules/guesser/guesser.ts';
import { unpackModel } from '../games/inkling/rules/guesser/model.ts';

export { checkClue } from '../games/inkling/check.ts';
export type { ClueRefusal, Forbidden } from '../games/inkling/rules/check.ts';

export interface Guesser {
  /** Its pool. */
  words: readonly string[];
  /** Three words, best first. A clue with no word that it can read gets none. */
  guess(clue: string): Promise<string[]>;
}

/** The model's parts as data addresses, so that the entry is one file. */
const parts = import.meta.glob<string>('../games/inkling/data/guesser-*.bin', {
  query: '?url&inline',
  import: 'default',
  eager: true,
});

const bytesAt = async (url: string): Promise<Uint8Array> =>
  new Uint8Array(await (await fetch(url)).arrayBuffer());

/** The guesser that plays on the device. It asks nothing of the network. */
export async function loadGuesser(): Promise<Guesser> {
  const model = unpackModel(await Promise.all(Object.values(parts).map(bytesAt)));
  const { words, rank } = createRanker(model);
  return { words: [...words], guess: async (clue) => rank(clue).slice(0, GUESSES) };
}
