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
function standardised(values: number[]): number[] {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) * (value - mean), 0);
  const deviation = Math.sqrt(squares / values.length);
  return values.map((value) => (value - mean) / deviation);
}

export function createEvidence(model: Omit<Model, 'network'>): Evidence {
  const { vocabulary, pool, dimensions } = model;
  const vectors = new Int8Array(model.vectors.length);
  for (let at = 0; at < vectors.length; at++) vectors[at] = model.vectors[at]! * 2 - 15;

  function dot(a: number, b: number): number {
    let sum = 0;
    for (let n = 0, i = a * dimensions, j = b * dimensions; n < dimensions; n++)
      sum = (sum + Math.imul(vectors[i + n]!, vectors[j + n]!)) | 0;
    return sum;
  }
  const norms = new Float64Array(vectors.length / dimensions);
  const norm = (row: number): number => (norms[row] ||= Math.sqrt(dot(row, row)));
  const cosine = (a: number, b: number): number => dot(a, b) / (norm(a) * norm(b));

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
  const likeness = new Float64Array(vocabulary.length);

  function closestThree(places: number[]): [best: number, mean: number] {
    let [first, second, third] = [0, 0, 0];
    for (const place of places) {
      const value = likeness[place]!;
      if (value <= third) continue;
      third = Math.min(value, second);
      second = Math.min(Math.max(value, second), first);
      first = Math.max(value, first);
    }
    return [first, (first + second + third) / 3];
  }

  return {
    of(place) {
      for (const other of inUse) likeness[other] = cosine(place, other);
      const toDescription = pool.map((_, word) => cosine(place, vocabulary.length + word));
      const closest = described.map(closestThree);
      const descriptionStandsOut = standardised(toDescription);
      const closestStandsOut = standardised(closest.map(([best]) => best));
      const [mentioning, linking] = [mentions!.get(key(place)), links!.get(key(place))];
      const rarity = 1 / Math.sqrt(1 + (mentioning?.size ?? 0));
      const measures = new Float64Array(pool.length * MEASURES);
      pool.forEach((_, word) => {
        const prominence = mentioning?.get(word) ?? 0;
        const row = [
          likeness[word]!,
          toDescription[word]!,
          ...closest[word]!,
          descriptionStandsOut[word]! / 5,
          closestStandsOut[word]! / 5,
          prominence,
          prominence && 1,
          prominence && rarity,
          linking?.has(word) ? 1 / Math.sqrt(linking.size) : 0,
          rarity,
          Number(key(word) === key(place)),
          // The clue's word is in the pool too, and its own description has this one.
          mentions!.get(key(word))?.get(place) ?? 0,
        ];
        measures.set(row, word * MEASURES);
      });
      return measures;
    },
    pairedIn: (first, second) => pairs!.get(pairKey(first, second))?.keys() ?? [],
  };
}
