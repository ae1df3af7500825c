import { h } from '../../../../ui/dom.ts';
import type { Clue } from '../../rules/clues.ts';
import { clueText } from '../../view/phrases.ts';

/** A guess as small stones, which a screen reader reads as the board announces it. */
export const wordRow = (clue: Clue): HTMLElement =>
  h(
    'span',
    { class: 'word-row', role: 'img', 'aria-label': clueText(clue), translate: 'no' },
    [...clue.guess].map((letter, at) =>
      h('b', { class: 'stone', 'data-state': clue.marks[at] }, letter),
    ),
  );
