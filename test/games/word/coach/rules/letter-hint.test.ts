import { expect, it } from 'vitest';
import { letterHint } from '../../../../../src/games/word/coach/rules/letter-hint.ts';
import { cluesFor } from '../../../../../src/games/word/rules/clues.ts';

it.each([
  [[], { letter: 'm', index: null }],
  [['metal'], { letter: 'p', index: null }],
  [['metal', 'ample'], { letter: 'a', index: 1 }],
  [['mayor', 'ample'], null],
])('after %j tells something new about MAPLE', (guesses, hint) => {
  expect(letterHint(cluesFor(guesses, 'maple'), 'maple')).toEqual(hint);
});
