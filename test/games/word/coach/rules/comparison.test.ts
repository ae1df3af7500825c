import { expect, it } from 'vitest';
import { compare } from '../../../../../src/games/word/coach/rules/comparison.ts';
import { createCoach } from '../../../../../src/package/coach.ts';

const answers = 'batch catch hatch latch match patch watch'.split(' ');

function lastOf(played, answer, tries) {
  const coach = createCoach({ answers, guesses: ['climb', 'natch', 'fuzzy'], tries });
  const guesses = played.split(' ');
  return compare(coach.review(guesses, answer).at(-1), tries - guesses.length + 1);
}

it('gives chances of winning, not guesses to go, on the last try', () => {
  expect(lastOf('watch batch catch hatch climb fuzzy', 'latch', 6)).toEqual({
    kind: 'chances',
    pick: 1,
    played: 0,
  });
});

it('gives chances for an earlier guess that risks the game', () => {
  expect(lastOf('watch batch', 'latch', 4).kind).toBe('chances');
});

it('gives guesses to go when both are safe', () => {
  const { kind, pick, played } = lastOf('watch fuzzy', 'latch', 6);
  expect(kind).toBe('toGo');
  expect(played - pick).toBeCloseTo(1);
});

it('gives no figures with one word left, or for a win that it thought impossible', () => {
  expect(lastOf('climb fuzzy', 'latch', 6)).toBeNull();
  expect(lastOf('watch natch', 'natch', 2)).toBeNull();
});
