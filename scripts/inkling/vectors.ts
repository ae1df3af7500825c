// Distils the sentence model into one short vector a word.
import { dot, embed, unit, WIDTH } from './teacher.ts';
import type { Meaning } from './wordnet.ts';

/** The step between the 16 levels that loses least of a normal distribution, in deviations. */
const STEP = 0.335;
const GLOSS_WORDS = 14;

/** A description as the sentence model is given it. */
export const sentenceOf = (word: string, phrases: string[]): string =>
  `${word}: ${phrases.join(', ')}`;

/** Each word alone, blended with its definition. The rarer the word, the more that counts. */
async function wordVectors(
  vocabulary: string[],
  meanings: Map<string, Meaning[]>,
  pieces: Set<string>,
): Promise<Float32Array[]> {
  const defined = vocabulary.filter((word) => meanings.has(word));
  const definitions = await embed(
    defined.map((word) => `${word}: ${meanings.get(word)![0]!.gloss.split(' ', GLOSS_WORDS).join(' ')}`),
  );
  const definitionOf = new Map(defined.map((word, row) => [word, definitions[row]!]));
  return (await embed(vocabulary)).map((alone, row) => {
    const word = vocabulary[row]!;
    const share = pieces.has(word) ? 0.35 : 0.7;
    const definition = definitionOf.get(word) ?? alone;
    return unit(alone.map((value, n) => (1 - share) * value + share * definition[n]!));
  });
}

function centred(vectors: Float32Array[], sample = vectors): Float32Array[] {
  const mean = new Float32Array(WIDTH);
  for (const vector of sample) vector.forEach((value, n) => (mean[n]! += value / sample.length));
  return vectors.map((vector) => vector.map((value, n) => value - mean[n]!));
}

/** A basis of the directions in which the sample varies most, by subspace iteration. */
function mainDirections(sample: Float32Array[], count: number): Float32Array[] {
  const columns = Array.from({ length: WIDTH }, (_, n) => Float32Array.from(sample, (row) => row[n]!));
  const covariance = columns.map((a) => Float32Array.from(columns, (b) => dot(a, b)));
  let basis: Float32Array[] = sample.slice(0, count);
  for (let round = 0; round < 12; round++) {
    const next: Float32Array[] = [];
    for (const direction of basis) {
      const vector = Float32Array.from(covariance, (row) => dot(row, direction));
      for (const earlier of next) {
        const overlap = dot(vector, earlier);
        for (let n = 0; n < WIDTH; n++) vector[n]! -= overlap * earlier[n]!;
      }
      next.push(unit(vector));
    }
    basis = next;
  }
  return basis;
}

export interface Sources {
  vocabulary: string[];
  meanings: Map<string, Meaning[]>;
  /** The words that the sentence model knows whole. */
  pieces: Set<string>;
  pool: Map<string, string[]>;
}

/** The model's `vectors`: centred, cut down to the main directions and rounded to four bits. */
export async function distil(sources: Sources, dimensions: number): Promise<Uint8Array> {
  const { vocabulary, meanings, pieces, pool } = sources;
  const whole = await wordVectors(vocabulary, meanings, pieces);
  // The everyday words at the head of the vocabulary choose the directions.
  const everyday = 7000;
  const words = centred(whole, whole.slice(0, everyday));
  const descriptions = centred(await embed([...pool].map((entry) => sentenceOf(...entry))));
  const basis = mainDirections([...words.slice(0, everyday), ...descriptions], dimensions);
  const projected = [...words, ...descriptions].map((vector) =>
    Float32Array.from(basis, (direction) => dot(vector, direction)),
  );
  // Damping the strongest directions lets the finer ones count, and suits the rounding.
  const spreads = basis.map((_, n) =>
    projected.slice(0, everyday).reduce((sum, vector) => sum + vector[n]! ** 2, 0),
  );
  const levels = new Uint8Array(projected.length * dimensions);
  projected.forEach((vector, row) =>
    unit(vector.map((value, n) => value / spreads[n]! ** 0.2)).forEach((value, n) => {
      const level = Math.floor((value * Math.sqrt(dimensions)) / STEP) + 8;
      levels[row * dimensions + n] = Math.min(15, Math.max(0, level));
    }),
  );
  return levels;
}
