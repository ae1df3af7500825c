import { h, withVars } from '../../../ui/dom.ts';
import { ticksOf } from '../rules/figures.ts';
import { holds, pointsOnOffer, TOP_SCORE, type Range } from '../rules/margin.ts';
import type { Question } from '../rules/question.ts';
import { positionOf, type Scale } from '../rules/scale.ts';
import './wall.css';

const COLUMNS = 20;
const ROWS = 8;

export interface Wall {
  el: HTMLElement;
  /** Builds the wall over `range`: the more points on offer, the taller. */
  update(range: Range): void;
}

/** Every stone of the mosaic, each knowing how far it lies from the top of column `centre`. */
function stones(kind: string, centre = 0): HTMLElement {
  const stone = (_: unknown, index: number): HTMLElement => {
    const [row, column] = [Math.floor(index / COLUMNS), index % COLUMNS];
    return withVars(h('i'), { far: Math.hypot(column + 0.5 - centre, row).toFixed(1) });
  };
  return h(
    'div',
    { class: `margin-stones ${kind}` },
    Array.from({ length: COLUMNS * ROWS }, stone),
  );
}

export function createWall(scale: Scale, ...layers: HTMLElement[]): Wall {
  const built = layers.length > 0 ? layers : stones('built');
  const el = h('div', { class: 'margin-wall', 'aria-hidden': 'true' }, stones('bed'), built);
  withVars(el, { columns: COLUMNS, rows: ROWS });
  return {
    el,
    update(range) {
      const courses = Math.max(1, Math.round((pointsOnOffer(scale, range) / TOP_SCORE) * ROWS));
      withVars(el, {
        from: positionOf(scale, range.from),
        to: positionOf(scale, range.to),
        courses,
      });
    },
  };
}

/** A locked range with the answer, a gold stone, on top of it or on the ground beside it. */
export function revealedWall(question: Question, range: Range): HTMLElement {
  const truth = positionOf(question, question.answer);
  const outcome = holds(range, question.answer) ? 'hit' : 'miss';
  const wall = createWall(
    question,
    stones('built', truth * COLUMNS),
    stones(outcome, truth * COLUMNS),
    h('div', { class: `margin-truth ${outcome}` }, h('b', {}, h('i'))),
  );
  wall.update(range);
  return withVars(wall.el, { truth });
}

export const axis = (question: Question): HTMLElement =>
  h(
    'div',
    { class: 'margin-axis', 'aria-hidden': 'true' },
    ticksOf(question).map(({ value, label }) =>
      withVars(h('span', {}, label), { at: positionOf(question, value) }),
    ),
  );
