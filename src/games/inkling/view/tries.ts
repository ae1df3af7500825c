import { tag } from '../../../ui/controls.ts';
import { h, withVars } from '../../../ui/dom.ts';
import { fill, upper } from '../../../ui/text.ts';
import copy from '../copy/inkling.json';
import type { Puzzle } from '../rules/bank.ts';
import { hitOf, type Try } from '../rules/game.ts';
import { characters, ordinal } from './wording.ts';

/** A place further down the ranking than this tells a player nothing. */
const FAR_OFF = 100;
/** A miss this near is worth another go along the same lines. */
const WARM = 10;

const isFarOff = ({ place = Infinity }: Try): boolean => place > FAR_OFF;

/** The guesses that were made: none follows a right one. */
export const guessesMade = (puzzle: Puzzle, tried: Try): string[] =>
  tried.guesses.slice(0, hitOf(puzzle, tried) + 1 || undefined);

export const isWarm = ({ place = Infinity }: Try): boolean => place <= WARM;

export const guessText = ({ word }: Puzzle, guess: string): string =>
  fill(guess === word ? copy.guessRight : copy.guessWrong, { guess });

export const nearnessText = ({ word }: Puzzle, tried: Try): string =>
  fill(isFarOff(tried) ? copy.farOff : copy.place, {
    word: upper(word),
    place: ordinal(tried.place ?? 0),
  });

function nearnessTag(puzzle: Puzzle, tried: Try): HTMLElement {
  const el = tag(
    isFarOff(tried)
      ? copy.farOffTag
      : fill(copy.placeTag, { word: upper(puzzle.word), place: ordinal(tried.place!) }),
  );
  el.classList.toggle('warm', isWarm(tried));
  return el;
}

/** A clue, its guesses as stones, and after a miss how near the word came. */
export function tryRow(puzzle: Puzzle, tried: Try, clue?: string): HTMLElement {
  const stones = guessesMade(puzzle, tried).map((guess, n) => {
    const state = guess === puzzle.word ? 'set' : 'out';
    const stone = h(
      'span',
      { class: 'stone', 'data-state': state, 'data-guess': guess, translate: 'no' },
      h('span', { 'aria-hidden': 'true' }, guess),
      h('span', { class: 'sr-only' }, guessText(puzzle, guess)),
    );
    return withVars(stone, { n, letters: guess.length });
  });
  const said = clue ? h('q', {}, clue) : h('span', {}, fill(copy.elsewhere, { characters: characters(tried.length) }));
  return h(
    'li',
    { class: 'inkling-try' },
    h('p', {}, said, hitOf(puzzle, tried) < 0 && nearnessTag(puzzle, tried)),
    h('div', { class: 'inkling-guesses' }, stones),
  );
}
