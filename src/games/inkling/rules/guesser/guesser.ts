import { wordsOf } from '../clue.ts';
import { createEvidence, MEASURES } from './evidence.ts';
import type { Model, Network } from './model.ts';
import { createReader, type Reading } from './reader.ts';

export interface Ranker {
  words: string[];
  read(clue: string): Reading;
  /** The pool, likeliest first. It is empty for a clue with no word to go on. */
  rank(clue: string): string[];
}

/** How much of its vote a word of a clue loses for each commoner way to read it. */
const RARER_READING = 0.3;

export function voteOf({ hidden, output }: Network, measures: Float64Array, from: number): number {
  let vote = 0;
  for (let unit = 0; unit < hidden.length; unit++) {
    const weights = hidden[unit]!;
    let sum = weights[MEASURES]!;
    for (let n = 0; n < MEASURES; n++) sum += weights[n]! * measures[from + n]!;
    if (sum > 0) vote += sum * output[unit]!;
  }
  return vote;
}

/** A clue may not hold its answer, so a word that it does hold is no guess. */
export const ruledOutBy = (clue: string): Set<string> =>
  new Set(wordsOf(clue).flatMap((word) => [word, word.replace(/s$/, '')]));

/** Each word of a clue votes on every word of the pool. `remembered` is how many words' votes are kept. */
export function createRanker(model: Model, remembered = 200): Ranker {
  const words = model.pool.map(({ word }) => word);
  const read = createReader(model.vocabulary);
  const evidence = createEvidence(model);
  const memory = new Map<number, Float64Array>();

  function votesOf(place: number): Float64Array {
    if (memory.has(place)) return memory.get(place)!;
    if (memory.size >= remembered) memory.clear();
    const measures = evidence.of(place);
    const votes = Float64Array.from(words, (_, n) => voteOf(model.network, measures, n * MEASURES));
    const mean = votes.reduce((sum, vote) => sum + vote, 0) / votes.length;
    memory.set(
      place,
      votes.map((vote) => vote - mean),
    );
    return memory.get(place)!;
  }

  function rank(clue: string): string[] {
    const { terms } = read(clue);
    if (terms.length === 0) return [];
    const totals = new Float64Array(words.length);
    terms.forEach((term, at) => {
      const readings = term.map(votesOf);
      for (let word = 0; word < totals.length; word++) {
        let best = -Infinity;
        for (let n = 0; n < readings.length; n++)
          best = Math.max(best, readings[n]![word]! - n * RARER_READING);
        totals[word]! += best;
      }
      for (const before of terms[at - 1] ?? [])
        for (const place of term)
          for (const word of evidence.pairedIn(before, place)) totals[word]! += model.network.pair;
    });
    const said = ruledOutBy(clue);
    return [...words.keys()]
      .sort((a, b) => totals[b]! - totals[a]! || a - b)
      .map((word) => words[word]!)
      .filter((word) => !said.has(word));
  }

  // The first clue is slow until the engine has compiled all this, so it is not the player's.
  rank('lapis stones laid mosaic pttrn');
  return { words, read, rank };
}
