import { holds, pointsOnOffer, widthOf, type Range } from './margin.ts';
import type { Question } from './question.ts';

export type Verdict = 'bullseye' | 'tight' | 'hit' | 'safe' | 'nearMiss' | 'tooLow' | 'tooHigh';

const WHISKER = 0.025;
const SHARE_SIDE = 4;

export function verdictOf(question: Question, range: Range): Verdict {
  const { answer } = question;
  if (holds(range, answer)) {
    const points = pointsOnOffer(question, range);
    return points >= 90 ? 'bullseye' : points >= 65 ? 'tight' : points >= 30 ? 'hit' : 'safe';
  }
  const low = range.to < answer;
  const gap = widthOf(
    question,
    low ? { from: range.to, to: answer } : { from: answer, to: range.from },
  );
  if (gap <= WHISKER) return 'nearMiss';
  return low ? 'tooLow' : 'tooHigh';
}

/** A range's width and fate. It is always centred, since its place would hint at the answer. */
export function shareSymbols(question: Question, range: Range): string {
  const filled = Math.round(widthOf(question, range) * SHARE_SIDE);
  const [wall, gap] = ['🟪'.repeat(filled), '⬜'.repeat(SHARE_SIDE - filled)];
  return gap + wall + (holds(range, question.answer) ? '🎯' : '❌') + wall + gap;
}
