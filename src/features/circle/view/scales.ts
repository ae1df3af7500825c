import { button } from '../../../ui/button.ts';
import { soft } from '../../../ui/controls.ts';
import { h, type Child } from '../../../ui/dom.ts';
import { openSheet } from '../../../ui/sheet.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/circle.json';
import { games } from '../group.ts';
import type { Settings } from '../rules/circle.ts';
import { LOSS_POINTS, type CircleGame, type Step } from '../rules/games.ts';
import { clockText } from './phrases.ts';

function stepLabel(
  { unit, range, canLose }: CircleGame,
  steps: readonly Step[],
  index: number,
): string {
  const figure = (value: number): string =>
    unit === 'seconds' ? clockText(value) : String(unit === 'rows' ? value - range[0] : value);
  const [least, most] = [(steps[index - 1]?.[0] ?? range[0] - 1) + 1, steps[index]![0]];
  if (least === most) return figure(most);
  return index === steps.length - 1 && !canLose ? `${figure(least)}+` : `≤${figure(most)}`;
}

function scale(game: CircleGame): Child {
  const { title, scale: steps, unit, canLose } = game;
  if (typeof steps === 'string') return h('div', {}, h('h3', {}, title), soft(steps));
  const pairs = steps.map(([, points], index) => [stepLabel(game, steps, index), points]);
  if (canLose) pairs.push([copy.loss, LOSS_POINTS]);
  return h(
    'div',
    {},
    h('div', { class: 'spread' }, h('h3', {}, title), soft(copy[`${unit}Unit`])),
    h(
      'dl',
      { class: 'scale' },
      pairs.map(([label, points]) => h('div', {}, h('dt', {}, label), h('dd', {}, points))),
    ),
  );
}

export function scalesButton({ bar, seasonDays, countingDays }: Settings): HTMLElement {
  const rules = [copy.roundRule, copy.barRule, copy.seasonRule]
    .map((rule) => fill(rule, { bar, seasonDays, countingDays }))
    .join(' ');
  return button(
    copy.scales,
    () => openSheet(copy.scales, h('p', {}, rules), games.map(scale)),
    'small',
  );
}
