import { oneAtATime } from './button.ts';
import { h, type Child } from './dom.ts';

export const errorLine = (): HTMLElement => h('p', { class: 'error', role: 'alert' });

export function form(onSubmit: () => unknown, ...content: Child[]): HTMLFormElement {
  const act = oneAtATime(onSubmit);
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    void act();
  };
  return h('form', { class: 'stack', novalidate: true, onsubmit }, content);
}

export const submit = (label: string): HTMLButtonElement =>
  h('button', { class: 'button primary' }, label);

export const select = (
  options: [value: string, label: string][],
  chosen?: string,
): HTMLSelectElement =>
  h(
    'select',
    {},
    options.map(([value, label]) => h('option', { value, selected: value === chosen }, label)),
  );
