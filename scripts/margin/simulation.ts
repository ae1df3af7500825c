import { seededRandom } from '../../src/core/random.ts';
import { scoreOf, type Range } from '../../src/games/margin/rules/margin.ts';
import type { Question } from '../../src/games/margin/rules/question.ts';
import { positionOf, valueAt } from '../../src/games/margin/rules/scale.ts';
import { mean } from './candidate.ts';

/** A stretch of the slider, from 0 at its left end to 1 at its right. */
type Stretch = [from: number, to: number];

export interface Outcome {
  score: number;
  hitRate: number;
  /** The share of the slider that the ranges covered. */
  width: number;
}

const WIDTHS = Array.from({ length: 45 }, (_, step) => (step + 1) / 50);

const around = (centre: number, width: number): Stretch => [centre - width / 2, centre + width / 2];

function rangeAt(question: Question, stretch: Stretch): Range {
  const [from, to] = stretch.map((at) => valueAt(question, Math.min(1, Math.max(0, at))));
  return { from: from!, to: to! };
}

function play(questions: Question[], width: number, centreFor: (index: number) => number): Outcome {
  const scores = questions.map((question, index) =>
    scoreOf(question, rangeAt(question, around(centreFor(index), width))),
  );
  return { score: mean(scores), hitRate: mean(scores.map((score) => Number(score > 0))), width };
}

const best = (outcomes: Outcome[]): Outcome =>
  outcomes.reduce((a, b) => (b.score > a.score ? b : a));

/** Players who never read the question, each at the width that serves them best in hindsight. */
export function blindPlayers(
  questions: Question[],
): Record<'middle' | 'left' | 'right' | 'anywhere', Outcome> {
  const at = (centreOf: (width: number) => number): Outcome =>
    best(WIDTHS.map((width) => play(questions, width, () => centreOf(width))));
  return {
    middle: at(() => 0.5),
    left: at((width) => width / 2),
    right: at((width) => 1 - width / 2),
    anywhere: best(Array.from({ length: 19 }, (_, step) => at(() => (step + 1) / 20))),
  };
}

/** A player whose guess is off by a normal error of `spread` sliders, at their best width. */
export function informedPlayer(questions: Question[], spread: number): Outcome {
  const random = seededRandom('margin-simulation');
  const normal = (): number =>
    Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const rounds = Array.from({ length: 5 }, () => questions).flat();
  const guesses = rounds.map(
    (question) => positionOf(question, question.answer) + spread * normal(),
  );
  return best(WIDTHS.map((width) => play(rounds, width, (index) => guesses[index]!)));
}

/** The share of answers in each fifth of the slider. */
export function fifths(questions: Question[]): number[] {
  const places = questions.map((question) =>
    Math.min(4, Math.floor(5 * positionOf(question, question.answer))),
  );
  return [0, 1, 2, 3, 4].map((fifth) => mean(places.map((place) => Number(place === fifth))));
}
