import { h, type Child } from './dom.ts';
import './page.css';
import { revealOnScroll } from './scroll-reveal.ts';

let lastId = 0;
const nextId = (): string => `control-${++lastId}`;

/** A titled panel of a page. */
export const card = (title: string, ...content: Child[]): HTMLElement =>
  revealOnScroll(h('section', { class: 'card' }, h('h2', {}, title), content));

function labelled(kind: string, label: string, control: HTMLElement, help?: string): HTMLElement {
  control.id = nextId();
  const helpId = help && nextId();
  if (helpId) control.setAttribute('aria-describedby', helpId);
  return h(
    'div',
    { class: kind },
    h('label', { for: control.id }, label),
    control,
    help && h('p', { class: 'soft', id: helpId }, help),
  );
}

/** A label above an input, select or textarea, with optional help below. */
export const field = (label: string, control: HTMLElement, help?: string): HTMLElement =>
  labelled('field', label, control, help);

/** A native checkbox drawn as a switch. */
export function toggle(
  label: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
  help?: string,
): HTMLElement {
  const box: HTMLInputElement = h('input', {
    type: 'checkbox',
    checked,
    onchange: () => onChange(box.checked),
  });
  return labelled('toggle', label, box, help);
}

/** Native radio buttons drawn as one segmented control. */
export function choice<T extends string>(
  legend: string,
  options: Record<T, string>,
  chosen: T,
  onChange: (value: T) => void,
): HTMLElement {
  const name = nextId();
  const option = (value: T): HTMLElement =>
    h(
      'label',
      {},
      h('input', {
        type: 'radio',
        name,
        value,
        checked: value === chosen,
        onchange: () => onChange(value),
      }),
      options[value],
    );
  return h(
    'fieldset',
    { class: 'choice' },
    h('legend', {}, legend),
    h('div', { class: 'segments' }, (Object.keys(options) as T[]).map(option)),
  );
}

export interface Figure {
  label: string;
  value: string | number;
  /** The `data-stat` hook, for the word game's own figures. */
  stat?: string;
}

/** A row of big numbers. */
export const figures = (items: Figure[]): HTMLElement =>
  h(
    'dl',
    { class: 'figures' },
    items.map(({ label, value, stat }) =>
      h('div', {}, h('dt', {}, label), h('dd', { 'data-stat': stat }, value)),
    ),
  );

/** A line of quieter text. */
export const soft = (...text: Child[]): HTMLElement => h('p', { class: 'soft' }, text);

export const tag = (text: string): HTMLElement => h('span', { class: 'tag' }, text);
