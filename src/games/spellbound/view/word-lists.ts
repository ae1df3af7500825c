import { h, type Child } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import { fill } from '../../../ui/text.ts';
import { capitals, WORD_ATTRIBUTES, wordChips } from '../../hunt/word-pad.ts';
import copy from '../copy/spellbound.json';
import { isPangram, type Board } from '../rules/boards.ts';
import { answersAmong, type State } from '../rules/game.ts';
import { hintGrid } from '../rules/hints.ts';

const prize = { look: 'prize', meaning: copy.pangram };

/** A heading and its words, pangrams first; nothing when there are none. */
export function wordGroup(title: string, words: readonly string[]): Child {
  const sorted = words.toSorted().sort((a, b) => Number(isPangram(b)) - Number(isPangram(a)));
  const chips = wordChips(sorted, (word) => (isPangram(word) ? prize : undefined));
  return words.length > 0 && h('div', { class: 'spell-group' }, h('h3', {}, title), chips);
}

/** A player's words, and how many the board has. */
export interface Haul {
  found: readonly string[];
  bonus: readonly string[];
  total: number;
}

export function haulOf({ puzzle, finds }: State): Haul {
  const found = answersAmong(finds, puzzle);
  const bonus = finds.map(({ word }) => word).filter((word) => !found.includes(word));
  return { found, bonus, total: puzzle.answers.length };
}

export const foundWords = ({ found, bonus, total }: Haul): Child => [
  found.length + bonus.length === 0 && h('p', { class: 'soft' }, copy.noWords),
  wordGroup(fill(copy.foundOf, { n: found.length, total }), found),
  wordGroup(plural(copy.bonusWords, bonus.length), bonus),
];

/** Every answer of a board that is over, those missed first. */
export function allAnswers({ answers }: Board, found: readonly string[]): Child {
  const missed = answers.filter((word) => !found.includes(word));
  return [
    wordGroup(plural(found.length > 0 ? copy.missedWords : copy.words, missed.length), missed),
    wordGroup(fill(copy.foundOf, { n: found.length, total: answers.length }), found),
  ];
}

export const letterRow = ({ letters }: Board): HTMLElement =>
  h(
    'p',
    { class: 'spell-letters', ...WORD_ATTRIBUTES },
    [...capitals(letters)].map((letter, at) =>
      h('span', { class: at === 0 && 'centre' }, letter, ' '),
    ),
  );

export function hints({ puzzle, finds }: State): Child {
  const found = answersAmong(finds, puzzle);
  const { lengths, rows } = hintGrid(puzzle.answers, found);
  const pangrams = puzzle.answers.filter((word) => isPangram(word) && !found.includes(word));
  const cell = (left: number | null): HTMLElement =>
    left === 0
      ? h('td', { class: 'done' }, h('span', { role: 'img', 'aria-label': copy.allFound }, '✓'))
      : h('td', { class: left !== null && 'open' }, left);
  return [
    h(
      'table',
      { class: 'spell-hints' },
      h('caption', {}, copy.hintCaption),
      h(
        'thead',
        {},
        h(
          'tr',
          {},
          h('td'),
          lengths.map((length) => h('th', { scope: 'col' }, length)),
        ),
      ),
      h(
        'tbody',
        {},
        rows.map(({ letter, left }) =>
          h('tr', {}, h('th', { scope: 'row', translate: 'no' }, capitals(letter)), left.map(cell)),
        ),
      ),
    ),
    h(
      'p',
      {},
      pangrams.length > 0 ? plural(copy.pangramsLeft, pangrams.length) : copy.noPangramsLeft,
    ),
  ];
}
