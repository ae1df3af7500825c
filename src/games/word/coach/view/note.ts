import { figures } from '../../../../ui/controls.ts';
import { h } from '../../../../ui/dom.ts';
import { formatNumber } from '../../../../ui/format.ts';
import { fill, upper } from '../../../../ui/text.ts';
import { difficultyOf, type WordRound } from '../../rules/game.ts';
import copy from '../copy/review.json';
import type { CoachTurn } from '../rules/coach.ts';
import type { ReviewEntry } from '../rules/review.ts';
import { summarise, type Summary } from '../rules/summary.ts';

/** The coach's face, in stones: an owl. */
const PORTRAIT = ['s...s', 'sssss', 'seses', 'ssnss', '.sss.'];
const STONES: Record<string, string> = { s: 'plume', e: 'eye', n: 'beak' };

const portrait = (): HTMLElement =>
  h(
    'div',
    { class: 'coach-portrait', 'aria-hidden': 'true' },
    [...PORTRAIT.join('')].map((stone) => h('i', { class: STONES[stone] })),
  );

export const thinking = (): HTMLElement =>
  h('div', { class: 'thinking' }, portrait(), h('p', { role: 'status' }, copy.thinking));

function advice({ best, lesson, flawless, luckNote }: Summary): string {
  return [
    best &&
      fill(copy.best, {
        guess: upper(best.guess),
        before: formatNumber(best.before.count),
        after: formatNumber(best.after.count),
      }),
    lesson && fill(copy.lesson, { guess: upper(lesson.guess), pick: upper(lesson.pick!) }),
    flawless && copy.flawless,
    luckNote && copy[luckNote],
  ]
    .filter(Boolean)
    .join(' ');
}

export function coachNote(
  round: WordRound,
  entries: readonly ReviewEntry[],
  coachTurns: readonly CoachTurn[],
): HTMLElement {
  const summary = summarise(entries, coachTurns, round.puzzle.tries);
  const gaveUp = summary.grade === 'gaveUp';
  const word = upper(round.puzzle.shown ?? round.puzzle.answer);
  const outcome = fill(copy[summary.outcome], {
    word,
    yours: entries.length,
    mine: coachTurns.length,
  });
  const isOffList = coachTurns.some(({ after }) => after.source !== 'answers');
  const rule = { normal: '', hard: copy.hard, strict: copy.strict }[difficultyOf(round)];
  const asides = [
    isOffList && fill(copy.offList, { word }),
    rule,
    gaveUp ? copy.noScore : round.tags.includes('hinted') && copy.hinted,
  ].filter(Boolean);
  return h(
    'section',
    { class: 'card coach-note' },
    h('div', { class: 'coach-greeting' }, portrait(), h('h2', {}, copy[summary.grade])),
    h('p', {}, `${outcome} ${advice(summary)}`),
    asides.length > 0 && h('p', { class: 'soft' }, asides.join(' ')),
    !gaveUp &&
      figures([
        { label: summary.estimate ? copy.skillEstimated : copy.skillOutOf, value: summary.skill },
        { label: copy.luckOutOf, value: summary.luck },
      ]),
  );
}
