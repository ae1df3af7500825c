import { expect, it } from 'vitest';
import { createDesk } from '../../../../../src/games/word/coach/rules/desk.ts';

function deskFor(words, dictionary, avoided = []) {
  const desk = createDesk();
  const language = { code: 'es', fold: { í: 'i', ó: 'o' } };
  desk.open({ schedule: { words: words.split(' ') }, dictionary, avoided, language, tries: 6 });
  return desk;
}

const game = (guesses, answer, rest = {}) => ({
  guesses,
  answer,
  difficulty: 'normal',
  tries: 6,
  ...rest,
});
const RHYMES = 'batch catch hatch latch match patch watch';

it('knows answers as they are played, at any length', () => {
  const desk = deskFor('jardín camión ciudad', 'camion ciudad jardin');
  expect(desk.review(game(['ciudad', 'jardin'], 'jardin'))[0].before.words).toEqual([
    'camion',
    'ciudad',
    'jardin',
  ]);
  expect(desk.play(game([], 'jardin')).at(-1).guess).toBe('jardin');
});

it('never picks an avoided word, and still scores a player who used one', () => {
  const played = game(['watch', 'climb'], 'latch');
  expect(deskFor(RHYMES, 'climb').review(played)[1].pick).toBe('climb');
  const entry = deskFor(RHYMES, 'climb', ['climb']).review(played)[1];
  expect(RHYMES).toContain(entry.pick);
  expect(entry.skill).toBe(99);
});

it('keeps to the rule and the tries of the stored game', () => {
  const desk = deskFor(RHYMES, 'climb');
  const played = game(['watch', 'batch'], 'latch');
  expect(RHYMES).toContain(desk.review({ ...played, difficulty: 'hard' })[1].pick);
  expect(RHYMES).toContain(desk.review({ ...played, tries: 2 })[1].pick);
});

it('suggests a guess that uses the hinted letter', () => {
  expect(deskFor(RHYMES, 'climb').hints(game(['watch'], 'latch'))).toEqual({
    count: 6,
    letter: { letter: 'l', index: null },
    pick: 'latch',
  });
});
