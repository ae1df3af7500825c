import { h, setAttribute } from '../../../ui/dom.ts';
import { plural } from '../../../ui/format.ts';
import copy from '../copy/margin.json';
import { withUnit } from '../rules/figures.ts';
import type { Range } from '../rules/margin.ts';
import type { Question } from '../rules/question.ts';
import { positionOf, stopsOf } from '../rules/scale.ts';
import { gripAt, nearerEnd, shifted, withEndAt } from '../rules/stops.ts';
import { ENDS, type End } from '../rules/typed-range.ts';
import './range-slider.css';
import { axis, createWall } from './wall.ts';

/** A press that travels less than this is a tap. */
const DRAG_PX = 5;

export interface RangeSlider {
  el: HTMLElement;
  update(range: Range, pointsOnOffer: number): void;
}

/**
 * The wall with a native slider for each end. The wall itself can be tapped and dragged too.
 * `onMove` is given only the ends that moved, so the other keeps a value typed between stops.
 */
export function rangeSlider(
  question: Question,
  onMove: (moved: Partial<Range>) => void,
): RangeSlider {
  const stops = stopsOf(question, question.whole);
  const lastStop = stops.length - 1;
  const wall = createWall(question);
  let shown: Range = { from: question.low, to: question.high };
  let places: Range = { from: 0, to: lastStop };
  let press: { x: number; stop: number; range: Range; dragged: boolean } | undefined;

  const slider = (end: End): HTMLInputElement =>
    h('input', {
      type: 'range',
      class: end,
      max: lastStop,
      'aria-label': copy[`${end}Slider`],
      'aria-describedby': 'margin-scale',
      oninput: () => move(withEndAt(places, end, sliders[end].valueAsNumber)),
    });
  const sliders = { from: slider('from'), to: slider('to') };

  function move(next: Range): void {
    const ends = ENDS.filter((end) => next[end] !== places[end]);
    if (ends.length === 0) return;
    const values = { from: stops[next.from]!, to: stops[next.to]! };
    const moved = Object.fromEntries(ends.map((end) => [end, values[end]]));
    const { from, to } = { ...shown, ...moved };
    onMove(from > to ? values : moved);
  }

  function stopUnder({ clientX }: PointerEvent): number {
    const { left, width } = wall.el.getBoundingClientRect();
    return Math.round(Math.min(1, Math.max(0, (clientX - left) / width)) * lastStop);
  }

  // Nothing moves on the press itself, which may be the start of a scroll.
  function onPress(event: PointerEvent): void {
    if (event.button !== 0 || event.target instanceof HTMLInputElement) return;
    el.setPointerCapture(event.pointerId);
    press = { x: event.clientX, stop: stopUnder(event), range: places, dragged: false };
  }

  function onDrag(event: PointerEvent): void {
    if (!press || !(press.dragged ||= Math.abs(event.clientX - press.x) >= DRAG_PX)) return;
    const [stop, grip] = [stopUnder(event), gripAt(press.range, press.stop, lastStop)];
    move(
      grip === 'both'
        ? shifted(press.range, stop - press.stop, lastStop)
        : withEndAt(press.range, grip, stop),
    );
  }

  function onRelease(): void {
    if (press?.dragged === false)
      move(withEndAt(places, nearerEnd(places, press.stop), press.stop));
    press = undefined;
  }

  const el = h(
    'div',
    {
      class: 'margin-plot margin-slider',
      onpointerdown: onPress,
      onpointermove: onDrag,
      onpointerup: onRelease,
      onpointercancel: () => (press = undefined),
    },
    wall.el,
    h('div', { class: 'margin-rail' }, sliders.from, sliders.to),
    axis(question),
  );

  return {
    el,
    update(range, offer) {
      const placeOf = (end: End): number => Math.round(positionOf(question, range[end]) * lastStop);
      shown = { ...range };
      places = { from: placeOf('from'), to: placeOf('to') };
      for (const end of ENDS) {
        sliders[end].valueAsNumber = places[end];
        const spoken = plural(copy.spokenOffer, offer, {
          value: withUnit(range[end], question.unit),
        });
        setAttribute(sliders[end], 'aria-valuetext', spoken);
      }
      wall.update(range);
    },
  };
}
