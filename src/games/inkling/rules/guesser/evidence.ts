import { cosinesWith } from './cosines.ts';
import type { Model } from './model.ts';
import { keyOf } from './reader.ts';

// Sums of integers, the four operations and square roots only: every engine rounds those alike.

/** How many measures tie a word of a clue to a word of the pool. */
export const MEASURES = 13;

export interface Evidence {
  /** The measures of one word of the vocabulary, for each word of the pool in turn. */
  of(place: number): Float64Array;
  /** The pool's words whose descriptions have these two side by side. */
  pairedIn(first: number, second: number): Iterable<number>;
}

function addTo<K>(index: Map<K, Map<number, number>>, key: K, word: number, value: number): void {
  if (!index.has(key)) index.set(key, new Map());
  if (!index.get(key)!.has(word)) index.get(key)!.set(word, value);
}

/** How far each value stands out from the rest, in standard deviations. */
function standardised(values: Float64Array): Float64Array {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) * (value - mean), 0);
  const deviation = Math.sqrt(squares / values.length);
  return values.map((value) => (value - mean) / deviation);
}

/** For each description, the likeness of its closest word, and the mean of its closest three. */
function closest(likeness: Float64Array, described: Int32Array[]): [Float64Array, Float64Array] {
  const [best, mean] = [new Float64Array(described.length), new Float64Array(described.length)];
  for (let word = 0; word < described.length; word++) {
    const slots = described[word]!;
    let first = 0;
    let second = 0;
    let third = 0;
    for (let n = 0; n < slots.length; n++) {
      const value = likeness[slots[n]!]!;
      if (value <= third) continue;
      third = Math.min(value, second);
      second = Math.min(Math.max(value, second), first);
      first = Math.max(value, first);
    }
    best[word] = first;
    mean[word] = (first + second + third) / 3;
  }
  return [best, mean];
}

export function createEvidence(model: Omit<Model, 'network'>): Evidence {
  const { vocabulary, pool } = model;
  const keys: string[] = [];
  const key = (place: number): string => (keys[place] ??= keyOf(vocabulary[place]!));
  const pairKey = (first: number, second: number): string => `${key(first)} ${key(second)}`;
  const [mentions, pairs, links] = [new Map(), new Map(), new Map()] as Map<
    string,
    Map<number, number>
  >[];
  pool.forEach(({ phrases, linked }, word) => {
    phrases.forEach((phrase, order) =>
      phrase.forEach((place, at) => {
        addTo(mentions!, key(place), word, 2 / (2 + order));
        if (at > 0) addTo(pairs!, pairKey(phrase[at - 1]!, place), word, 1);
      }),
    );
    for (const place of linked) addTo(links!, key(place), word, 1);
  });
  // The pool's own words open the vocabulary, so a word's place is the same in both.
  const described = pool.map(({ phrases }) => [...new Set(phrases.flat())]);
  const inUse = [...new Set([...pool.keys(), ...described.flat()])];
  const slots = new Map(inUse.map((place, slot) => [place, slot]));
  const describedBy = described.map((places) => Int32Array.from(places, (at) => slots.get(at)!));
  const cosinesOf = cosinesWith(model, [...inUse, ...pool.map((_, n) => vocabulary.length + n)]);
  const poolKeys = pool.map((_, word) => key(word));
  const namedBy = poolKeys.map((each) => mentions!.get(each));

  return {
    of(place) {
      const likeness = cosinesOf(place);
      const toDescription = likeness.subarray(inUse.length);
      const [best, bestThree] = closest(likeness, describedBy);
      const descriptionStandsOut = standardised(toDescription);
      const bestStandsOut = standardised(best);
      const own = key(place);
      const [mentioning, linking] = [mentions!.get(own), links!.get(own)];
      const rarity = 1 / Math.sqrt(1 + (mentioning?.size ?? 0));
      const measures = new Float64Array(pool.length * MEASURES);
      for (let word = 0, at = 0; word < pool.length; word++) {
        const prominence = mentioning?.get(word) ?? 0;
        measures[at++] = likeness[word]!;
        measures[at++] = toDescription[word]!;
        measures[at++] = best[word]!;
        measures[at++] = bestThree[word]!;
        measures[at++] = descriptionStandsOut[word]! / 5;
        measures[at++] = bestStandsOut[word]! / 5;
        measures[at++] = prominence;
        measures[at++] = prominence && 1;
        measures[at++] = prominence && rarity;
        measures[at++] = linking?.has(word) ? 1 / Math.sqrt(linking.size) : 0;
        measures[at++] = rarity;
        measures[at++] = Number(poolKeys[word] === own);
        // The clue's word is in the pool too, and its own description has this one.
        measures[at++] = (place < pool.length && namedBy[word]?.get(place)) || 0;
      }
      return measures;
    },
    pairedIn: (first, second) => pairs!.get(pairKey(first, second))?.keys() ?? [],
  };
}
