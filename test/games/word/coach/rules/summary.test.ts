import { expect, it } from 'vitest';
import { summarise } from '../../../../../src/games/word/coach/rules/summary.ts';

const turn = (guess, skill, before, after, luck = 50) => ({
  guess,
  skill,
  luck,
  pick: 'slate',
  marks: ['out'],
  before: { count: before },
  after: { count: after },
  estimate: false,
});
const win = (before = 1) => ({ ...turn('maple', 99, before, 1), marks: ['set'] });
const miss = turn('crane', 90, 100, 10);

it.each([
  ['ahead', [win()], [miss, win()]],
  ['level', [miss, win()], [miss, win()]],
  ['behind', [miss, win()], [win()]],
  ['onlyYou', [win()], [miss]],
  ['onlyCoach', [miss], [win()]],
  ['neither', [miss], [miss]],
])('calls the race %s', (race, yours, coachs) => {
  expect(summarise(yours, coachs).race).toBe(race);
});

it('praises a guess that narrowed the field, and points to the weakest', () => {
  const game = [
    turn('fuzzy', 40, 900, 500, 10),
    turn('crane', 90, 500, 5, 20),
    turn('match', 99, 5, 4, 0),
    win(),
  ];
  expect(summarise(game, [win()])).toMatchObject({
    skill: 82,
    luck: 10,
    grade: 'strong',
    best: { guess: 'crane' },
    lesson: { guess: 'fuzzy' },
    flawless: false,
    fortune: 'unlucky',
  });
});

it('finds no fault with a winning guess, and does not call a loss beautiful', () => {
  expect(summarise([{ ...win(900), skill: 40 }], [win()]).lesson).toBeNull();
  expect(summarise([turn('match', 99, 5, 4)], [win()])).toMatchObject({
    grade: 'fought',
    flawless: true,
    best: null,
  });
});
