import { h, setAttribute } from '../../../ui/dom.ts';
import { feedback } from '../../../ui/feedback.ts';
import { submit } from '../../../ui/form.ts';
import { plural } from '../../../ui/format.ts';
import { shake } from '../../../ui/motion.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/margin.json';
import { figure, inImperial } from '../rules/figures.ts';
import { onScale, pointsOnOffer, type Range } from '../rules/margin.ts';
import type { Question } from '../rules/question.ts';
import {
  ENDS,
  readEnd,
  readRange,
  type End,
  type Typed,
  type TypedRefusal,
} from '../rules/typed-range.ts';
import { rangeSlider } from './range-slider.ts';
import { questionHeader, rangeText, refusalText, scaleEnds } from './wording.ts';

export interface FormHandlers {
  onEdit(typed: Typed): void;
  onLock(range: Range): void;
}

/** Past this, typing `2.5m` beats a row of noughts, so a phone shows its letters too. */
const LONG_FIGURE = 1e6;

/** The question with its sliders and fields. The fields' text is the one source of the range. */
export function rangeForm(question: Question, draft: Typed, handlers: FormHandlers): HTMLElement {
  const { low, high, unit } = question;
  const slider = rangeSlider(question, slide);
  /** The last value of each end that lay on the scale. */
  const shown: Range = { from: low, to: high };

  const field = (end: End): HTMLInputElement =>
    h('input', {
      id: `margin-${end}`,
      value: draft[end],
      // A phone's number pad has no minus sign.
      inputmode: low >= 0 && high <= LONG_FIGURE && 'decimal',
      enterkeyhint: end === 'from' ? 'next' : 'done',
      autocomplete: 'off',
      autocapitalize: 'off',
      spellcheck: 'false',
      'aria-describedby': 'margin-scale margin-refusal',
      onfocus: () => fields[end].select(),
      oninput: edit,
      onchange: () => review(end),
      onkeydown: (event: KeyboardEvent) => {
        if (event.key !== 'Enter') return;
        // There is one try, so only Lock in may spend it.
        event.preventDefault();
        (end === 'from' ? fields.to : lockButton).focus();
      },
    });
  const lockButton = submit(copy.lock);
  const fields = { from: field('from'), to: field('to') };
  const [points, pointsLabel] = [h('b'), h('span')];
  const hint = h('p', { class: 'soft' });
  const refusalLine = h('p', { class: 'error', id: 'margin-refusal', role: 'alert' });

  const typed = (): Typed => ({ from: fields.from.value, to: fields.to.value });

  function render(): void {
    for (const end of ENDS) {
      const value = readEnd(question, fields[end].value);
      if (typeof value === 'number' && onScale(question, value)) shown[end] = value;
    }
    const read = readRange(question, typed());
    const offer = 'kind' in read ? 0 : pointsOnOffer(question, read);
    slider.update(shown, offer);
    points.textContent = String(offer);
    pointsLabel.textContent = plural(copy.onOffer, offer);
    const imperial = offer > 0 && inImperial(question, shown);
    const converted = imperial
      ? fill(copy.converted, { range: rangeText(imperial, imperial.unit) })
      : '';
    hint.textContent = offer > 0 ? converted : copy.start;
  }

  function refuse(refusal?: TypedRefusal): void {
    refusalLine.replaceChildren(...(refusal ? [refusalText(question, refusal)] : []));
    for (const end of ENDS) {
      setAttribute(
        fields[end],
        'aria-invalid',
        !!refusal && 'end' in refusal && refusal.end === end && 'true',
      );
    }
  }

  function edit(): void {
    refuse();
    render();
    handlers.onEdit(typed());
  }

  function slide(moved: Partial<Range>): void {
    for (const end of ENDS) {
      if (moved[end] !== undefined) fields[end].value = figure(moved[end], unit, 'short');
    }
    edit();
  }

  /** On leaving a field, only its own fault is told: the other may be about to change. */
  function review(end: End): void {
    const read = readRange(question, typed());
    if ('end' in read && read.end === end) refuse(read);
  }

  function lock(event: SubmitEvent): void {
    event.preventDefault();
    const read = readRange(question, typed());
    if (!('kind' in read)) return handlers.onLock(read);
    refuse(read);
    feedback('refuse');
    shake(fieldRow);
    if ('end' in read) fields[read.end].focus();
  }

  const shownUnit = unit !== 'year' && h('span', { lang: 'en' }, ` (${unit})`);
  const fieldRow = h(
    'div',
    { class: 'margin-fields' },
    ENDS.map((end) =>
      h(
        'div',
        {},
        h('label', { for: fields[end].id }, copy[end], shownUnit && shownUnit.cloneNode(true)),
        fields[end],
      ),
    ),
  );
  const scaleText = [fill(copy.scale, scaleEnds(question)), question.log && ` ${copy.logHint}`];
  render();
  return h(
    'form',
    { class: 'margin-form', 'aria-label': question.text, novalidate: true, onsubmit: lock },
    questionHeader(question),
    h('p', { class: 'sr-only', id: 'margin-scale' }, scaleText),
    slider.el,
    h(
      'div',
      { class: 'margin-entry' },
      fieldRow,
      h('div', { class: 'margin-message' }, refusalLine, hint),
    ),
    h(
      'div',
      { class: 'spread' },
      h('p', { class: 'margin-offer' }, points, ' ', pointsLabel),
      lockButton,
    ),
  );
}
