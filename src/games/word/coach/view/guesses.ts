import { h, type Child } from '../../../../ui/dom.ts';
import { formatNumber, plural } from '../../../../ui/format.ts';
import { fill, upper } from '../../../../ui/text.ts';
import playCopy from '../../copy/play.json';
import { ordinal } from '../../view/phrases.ts';
import remarks from '../copy/remarks.json';
import copy from '../copy/review.json';
import { compare } from '../rules/comparison.ts';
import type { ReviewEntry } from '../rules/review.ts';
import { isWon } from '../rules/summary.ts';
import { scoreMeters } from './scores.ts';
import { wordRow } from './word-row.ts';

const remarkText = ({ remark, pick }: ReviewEntry): string =>
  fill(remarks[remark.kind], {
    pick: upper(pick ?? ''),
    letter: 'letter' in remark ? upper(remark.letter) : '',
    place: 'index' in remark ? ordinal(remark.index) : '',
  });

function countsText(entry: ReviewEntry): string {
  const { before, after } = entry;
  if (before.count === 0) return copy.noneKnown;
  const possible = plural(copy.before, before.count);
  if (isWon([entry])) return possible;
  if (after.source === before.source) return `${possible}, ${plural(copy.after, after.count)}`;
  return `${possible}, ${plural(after.count > 0 ? copy.afterOffList : copy.after, after.count)}`;
}

function wordList(kind: 'left' | 'ruledOut', words: readonly string[]): Child {
  return (
    words.length > 0 &&
    h(
      'p',
      { class: `word-list ${kind === 'left' ? 'left' : 'gone'}` },
      h('span', {}, copy[kind]),
      words.map((word) => [' ', h('b', { translate: 'no' }, upper(word))]),
    )
  );
}

/** Together these are the words that were possible before the guess. */
function wordLists(entry: ReviewEntry): Child {
  const left = entry.after.words ?? [];
  const gone = (entry.before.words ?? []).filter((word) => !left.includes(word));
  return [!isWon([entry]) && wordList('left', left), wordList('ruledOut', gone)];
}

const FIGURES = {
  chances: { style: 'percent' },
  toGo: { minimumFractionDigits: 2, maximumFractionDigits: 2 },
} as const;

function comparisonText(entry: ReviewEntry, triesLeft: number): string | null {
  const found = compare(entry, triesLeft);
  if (!found || found.kind === 'asGood') return found && copy.asGood;
  return fill(copy[found.kind], {
    mine: formatNumber(found.pick, FIGURES[found.kind]),
    yours: formatNumber(found.played, FIGURES[found.kind]),
    guess: upper(entry.guess),
  });
}

function pickLine(entry: ReviewEntry, triesLeft: number): Child {
  if (!entry.pick) return null;
  const compared = comparisonText(entry, triesLeft);
  return h(
    'p',
    { class: 'pick' },
    `${copy.pick} `,
    h('b', { translate: 'no' }, upper(entry.pick)),
    compared && [' ', h('span', { class: 'soft' }, compared)],
  );
}

export const guessItem = (entry: ReviewEntry, index: number, tries: number): HTMLElement =>
  h(
    'li',
    {},
    h(
      'div',
      { class: 'guess-facts' },
      h(
        'h3',
        {},
        h('span', { class: 'sr-only' }, `${fill(playCopy.row, { n: index + 1 })}. `),
        wordRow(entry),
      ),
      h('p', { class: 'soft' }, countsText(entry)),
      scoreMeters(entry),
    ),
    h(
      'div',
      { class: 'guess-advice' },
      h('p', { class: 'remark' }, remarkText(entry)),
      pickLine(entry, tries - index),
      wordLists(entry),
    ),
  );
