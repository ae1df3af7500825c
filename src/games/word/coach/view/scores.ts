import { h, withVars } from '../../../../ui/dom.ts';
import { fill } from '../../../../ui/text.ts';
import copy from '../copy/review.json';
import { ESTIMATE_ABOVE } from '../rules/plan.ts';
import type { ReviewEntry } from '../rules/review.ts';
import { TOP_SCORE } from '../rules/scores.ts';

const meter = (name: 'skill' | 'luck', score: number, estimate = false): HTMLElement =>
  h(
    'div',
    { class: name },
    h('dt', {}, copy[name], estimate && [' ', h('small', {}, copy.estimate)]),
    withVars(h('dd', {}, score), { share: score / TOP_SCORE }),
  );

export const scoreMeters = ({ skill, luck, estimate }: ReviewEntry): HTMLElement =>
  h('dl', { class: 'meters' }, meter('skill', skill, estimate), meter('luck', luck));

export const scoresExplained = (): HTMLElement =>
  h(
    'details',
    { class: 'card scores-explained' },
    h('summary', {}, copy.explained),
    [copy.aboutSkill, copy.aboutLuck, fill(copy.aboutEstimates, { n: ESTIMATE_ABOVE })].map(
      (text) => h('p', {}, text),
    ),
  );
