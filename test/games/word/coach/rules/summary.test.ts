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
])('calls the outcome %s', (outcome, yours, coachTurns) => {
  expect(summarise(yours, coachTurns, yours.length).outcome).toBe(outcome);
});

it('praises a guess that narrowed the words down, and points to the weakest', () => {
  const game = [
    turn('fuzzy', 40, 900, 500, 10),
    turn('crane', 90, 500, 5, 20),
    turn('match', 99, 5, 4, 0),
    win(),
  ];
  expect(summarise(game, [win()], 6)).toMatchObject({
    skill: 82,
    luck: 10,
    grade: 'strong',
    best: { guess: 'crane' },
    lesson: { guess: 'fuzzy' },
    flawless: false,
    luckNote: 'unlucky',
  });
});

it('finds no fault with a winning guess, and does not call a loss beautiful', () => {
  expect(summarise([{ ...win(900), skill: 40 }], [win()], 6).lesson).toBeNull();
  expect(summarise([turn('match', 99, 5, 4)], [win()], 1)).toMatchObject({
    grade: 'fought',
    flawless: true,
    best: null,
  });
});

it('passes no judgement on a game that was given up', () => {
  for (const luck of [5, 95]) {
    expect(summarise([turn('stare', 97, 900, 50, luck)], [win()], 6)).toMatchObject({
      grade: 'gaveUp',
      outcome: 'stopped',
      flawless: false,
      luckNote: null,
    });
  }
});

it('does not praise a missed shot at the answer for narrowing the words down', () => {
  const missed = turn('stare', 99, 2, 1);
  expect(summarise([miss, missed, win()], [win()], 6).best.guess).toBe('crane');
  expect(summarise([missed, win()], [win()], 6).best).toBeNull();
});

it('sees neither use nor good luck in the narrowing of a losing guess', () => {
  expect(summarise([turn('stare', 99, 40, 1, 95)], [win()], 1)).toMatchObject({
    best: null,
    luckNote: null,
  });
});
