import { h } from '../../../ui/dom.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/margin.json';
import creditsUrl from '../data/credits.txt?url';
import { figure, withUnit } from '../rules/figures.ts';
import type { Range } from '../rules/margin.ts';
import type { Question } from '../rules/question.ts';
import type { TypedRefusal } from '../rules/typed-range.ts';

export const rangeText = ({ from, to }: Range, unit: string): string =>
  fill(copy.range, { from: figure(from, unit), to: withUnit(to, unit) });

export const scaleEnds = ({ low, high, unit }: Question): Record<'low' | 'high', string> => ({
  low: figure(low, unit),
  high: withUnit(high, unit),
});

export const refusalText = (question: Question, refusal: TypedRefusal): string =>
  fill(copy[refusal.kind], {
    ...refusal,
    ...scaleEnds(question),
    end: 'end' in refusal ? copy[refusal.end] : '',
  });

export const questionHeader = ({ subject, log, text }: Question): HTMLElement =>
  h(
    'div',
    { class: 'margin-question' },
    h(
      'p',
      {},
      h('span', { class: 'tag', lang: 'en' }, subject),
      log && h('span', { class: 'tag' }, copy.logScale),
    ),
    h('h2', { lang: 'en' }, text),
  );

export const creditsLink = (): HTMLElement =>
  h('a', { href: creditsUrl, target: '_blank' }, copy.credits);
