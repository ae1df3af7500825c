import * as v from 'valibot';
import type { Upgrade } from '../../../core/format-1.ts';
import type { Game } from '../../../core/game.ts';
import { finite, type Schema } from '../../../core/schema.ts';
import { dailyQuestion, practiceQuestion, type Bank, type Question } from './question.ts';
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

export type Why = { kind: 'reversed' | 'tooWide' } | { kind: 'offScale'; end: keyof Range };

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

export function checkRange(question: Question, range: Range): Why | null {
  for (const end of ['from', 'to'] as const) {
    if (!onScale(question, range[end])) return { kind: 'offScale', end };
  }
  if (range.from > range.to) return { kind: 'reversed' };
  return pointsOnOffer(question, range) === 0 ? { kind: 'tooWide' } : null;
}

export const rules: Game<Question, State, Range, Bank, Why> = {
  id: 'margin',
  puzzle: v.pipe(
    v.object({
      ...v.entriesFromList(['text', 'unit', 'subject', 'source'], v.string()),
      ...v.entriesFromList(['answer', 'low', 'high'], finite),
      ...v.entriesFromList(['log', 'whole'], v.optional(v.boolean())),
      year: v.optional(finite),
      note: v.optional(v.string()),
    }),
    v.check(({ low, high, log }) => low < high && (!log || low > 0)),
  ) as Schema<Question>,
  move: v.object({ from: finite, to: finite }),
  daily: (bank, { number }) => dailyQuestion(bank, number),
  deal: (bank, seed, _, recent) => practiceQuestion(bank, recent.toReversed(), seed),
  start: (question) => ({ question, range: null }),
  check: ({ question }, { move }) => checkRange(question, move),
  // The first range stands, should two tabs each lock one in.
  apply: (state, { move }) => (state.range ? state : { ...state, range: move }),
  result({ question, range }) {
    const status = !range ? 'playing' : holds(range, question.answer) ? 'won' : 'lost';
    return { status, score: range ? scoreOf(question, range) : 0, outOf: TOP_SCORE, tags: [] };
  },
};

export const upgradeMargin: Upgrade = ({ puzzle, moves }, at) => ({
  puzzle,
  turns: moves.slice(0, 1).map((move) => ({ id: `range ${at}`, at, move })),
});
