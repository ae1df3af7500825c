import type { Rules } from '../../../core/round.ts';
import type { Question } from './question.ts';
import { positionOf, type Scale } from './scale.ts';

/** The one move of a round. Both ends count as inside. */
export interface Range {
  from: number;
  to: number;
}

export interface State {
  question: Question;
  range: Range | null;
}

export type Refusal =
  { kind: 'locked' | 'reversed' | 'tooWide' } | { kind: 'offScale'; end: keyof Range };

export const TOP_SCORE = 100;

/** The share of the scale that a range covers. */
export const widthOf = (scale: Scale, { from, to }: Range): number =>
  positionOf(scale, to) - positionOf(scale, from);

/** What a range earns if it holds the answer: the share of the scale that it rules out, squared. */
export const pointsOnOffer = (scale: Scale, range: Range): number =>
  Math.round(TOP_SCORE * (1 - widthOf(scale, range)) ** 2);

export const holds = ({ from, to }: Range, answer: number): boolean =>
  from <= answer && answer <= to;

export const scoreOf = (question: Question, range: Range): number =>
  holds(range, question.answer) ? pointsOnOffer(question, range) : 0;

export const onScale = ({ low, high }: Scale, value: number): boolean =>
  holds({ from: low, to: high }, value);

export const rules: Rules<Question, State, Range, Refusal> = {
  start: (question) => ({ question, range: null }),

  check({ question, range: locked }, range) {
    if (locked) return { kind: 'locked' };
    for (const end of ['from', 'to'] as const) {
      if (!onScale(question, range[end])) return { kind: 'offScale', end };
    }
    if (range.from > range.to) return { kind: 'reversed' };
    return pointsOnOffer(question, range) === 0 ? { kind: 'tooWide' } : null;
  },

  // The first range stands, should two tabs each lock one in.
  apply: (state, range) => (state.range ? state : { ...state, range }),

  result({ question, range }) {
    if (!range) return { status: 'playing', score: 0, outOf: TOP_SCORE };
    const status = holds(range, question.answer) ? 'won' : 'lost';
    return { status, score: scoreOf(question, range), outOf: TOP_SCORE };
  },
};
