// Fits the network that weighs a word's evidence, by softmax over the pool and Adam.
import { seededRandom, shuffled } from '../../src/core/random.ts';
import { createEvidence, MEASURES } from '../../src/games/inkling/rules/guesser/evidence.ts';
import { ruledOutBy, voteOf } from '../../src/games/inkling/rules/guesser/guesser.ts';
import type { Model, Network } from '../../src/games/inkling/rules/guesser/model.ts';
import { createReader } from '../../src/games/inkling/rules/guesser/reader.ts';
import type { Example } from './files.ts';

const UNITS = 12;
const EPOCHS = 30;
const BATCH = 16;
const DECAY = 0.002;
/** An answer is told apart from this many close rivals, and from some others drawn by lot. */
const RIVALS = 80;
const OTHERS = 30;

interface Candidate {
  /** The measures of each word of the clue in turn. */
  measures: Float64Array;
  pairs: number;
}

/** For each clue its candidates, the answer first. */
export function lessonsOf(model: Omit<Model, 'network'>, examples: Example[]): Candidate[][] {
  const [read, evidence] = [createReader(model.vocabulary), createEvidence(model)];
  const random = seededRandom('rivals');
  return examples.map(({ word, clue }) => {
    const places = read(clue).terms.map(([place]) => place!);
    const rows = places.map(evidence.of);
    const paired = places.slice(1).flatMap((place, n) => [...evidence.pairedIn(places[n]!, place)]);
    const said = ruledOutBy(clue);
    const closeness = model.pool.map((_, n) =>
      rows.reduce((sum, row) => sum + row[n * MEASURES + 4]! + row[n * MEASURES + 5]!, 0),
    );
    const answer = model.pool.findIndex((entry) => entry.word === word);
    const rivals = [...model.pool.keys()]
      .filter((n) => n !== answer && !said.has(model.pool[n]!.word))
      .sort((a, b) => closeness[b]! - closeness[a]!);
    const others = shuffled(rivals.slice(RIVALS), random).slice(0, OTHERS);
    return [answer, ...rivals.slice(0, RIVALS), ...others].map((n) => ({
      measures: Float64Array.from(rows.flatMap((row) => [...row.subarray(n * MEASURES, (n + 1) * MEASURES)])),
      pairs: paired.filter((each) => each === n).length,
    }));
  });
}

const networkOf = (weights: number[]): Network => ({
  pair: weights[0]!,
  output: weights.slice(1, 1 + UNITS),
  hidden: Array.from({ length: UNITS }, (_, unit) =>
    weights.slice(startOf(unit), startOf(unit + 1)),
  ),
});

const startOf = (unit: number): number => 1 + UNITS + unit * (MEASURES + 1);

/** Adds the slope of one clue's cross-entropy to `slopes`, which is laid out as the weights are. */
function addSlopes(network: Network, candidates: Candidate[], slopes: Float64Array): void {
  const scores = candidates.map(({ measures, pairs }) => {
    let score = pairs * network.pair;
    for (let at = 0; at < measures.length; at += MEASURES) score += voteOf(network, measures, at);
    return score;
  });
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((sum, each) => sum + each);
  candidates.forEach(({ measures, pairs }, n) => {
    const error = odds[n]! / total - Number(n === 0);
    if (Math.abs(error) < 1e-4) return;
    slopes[0]! += error * pairs;
    for (let at = 0; at < measures.length; at += MEASURES)
      network.hidden.forEach((weights, unit) => {
        let sum = weights[MEASURES]!;
        for (let m = 0; m < MEASURES; m++) sum += weights[m]! * measures[at + m]!;
        if (sum <= 0) return;
        slopes[1 + unit]! += error * sum;
        for (let m = 0; m <= MEASURES; m++)
          slopes[startOf(unit) + m]! += error * network.output[unit]! * (m < MEASURES ? measures[at + m]! : 1);
      });
  });
}

export function train(lessons: Candidate[][]): Network {
  const random = seededRandom('network');
  const weights = Array.from({ length: startOf(UNITS) }, () => random() - 0.5);
  const [drift, spread] = [weights.map(() => 0), weights.map(() => 0)];
  for (let epoch = 0, step = 1; epoch < EPOCHS; epoch++) {
    const order = shuffled(lessons, random);
    for (let from = 0; from < order.length; from += BATCH, step++) {
      const slopes = new Float64Array(weights.length);
      const network = networkOf(weights);
      for (const lesson of order.slice(from, from + BATCH)) addSlopes(network, lesson, slopes);
      weights.forEach((weight, n) => {
        const slope = slopes[n]! / BATCH + DECAY * weight;
        drift[n] = 0.9 * drift[n]! + 0.1 * slope;
        spread[n] = 0.99 * spread[n]! + 0.01 * slope ** 2;
        const size = Math.sqrt(spread[n] / (1 - 0.99 ** step)) + 1e-8;
        weights[n]! -= (0.03 * (1 - epoch / EPOCHS) * drift[n]) / size;
      });
    }
  }
  return networkOf(weights.map((weight) => Number(weight.toFixed(4))));
}
