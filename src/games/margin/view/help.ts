import { ruleList } from '../../../host/frame.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/margin.json';
import { pointsOnOffer, type Range } from '../rules/margin.ts';
import { createWall } from './wall.ts';
import { creditsLink } from './wording.ts';

const SCALE = { low: 0, high: 100, log: false };

function example(caption: string, range: Range): HTMLElement {
  const wall = createWall(SCALE);
  wall.update(range);
  const text = fill(caption, { n: pointsOnOffer(SCALE, range) });
  return h('figure', {}, wall.el, h('figcaption', { class: 'soft' }, text));
}

export const help = (): Child => [
  h(
    'div',
    { class: 'margin-examples' },
    example(copy.helpWide, { from: 25, to: 75 }),
    example(copy.helpNarrow, { from: 45, to: 55 }),
  ),
  ruleList(copy.helpAim, copy.helpSet, copy.helpScore, copy.helpScale, copy.helpGauge),
  h('p', { class: 'soft' }, creditsLink()),
];
