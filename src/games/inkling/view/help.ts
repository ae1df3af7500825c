import { ruleList } from '../../../host/frame.ts';
import { h, type Child } from '../../../ui/dom.ts';
import copy from '../copy/inkling-help.json';
import credits from '../data/credits.txt?url';
import { plaque } from './plaque.ts';

const EXAMPLE = { word: 'sandcastle', blocked: ['sand', 'castle', 'beach', 'bucket', 'spade'] };

export const help = (): Child => [
  h('figure', { class: 'inkling-example' }, plaque(EXAMPLE), h('figcaption', { class: 'soft' }, copy.example)),
  ruleList(copy.aim, copy.blocked, copy.score, copy.tries, copy.par, copy.tip),
  h('p', { class: 'soft' }, h('a', { href: credits, target: '_blank' }, copy.credits)),
];
