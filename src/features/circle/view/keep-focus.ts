import { markFocus, successorOf } from '../../../ui/focus.ts';

type Field = HTMLInputElement | HTMLSelectElement;

const isEdited = (field: Field): boolean =>
  field instanceof HTMLSelectElement
    ? field.selectedIndex > 0
    : field.type === 'checkbox'
      ? field.checked !== field.defaultChecked
      : field.type !== 'file' && field.value !== field.defaultValue;

/** Redraws, and gives each control its typing and its focus back. The heading takes a lost focus. */
export function keepingFocus(page: HTMLElement, draw: () => void): void {
  const wasLost = document.activeElement === document.body;
  const refocus = markFocus(page);
  const edited = [...page.querySelectorAll<Field>('input, select')]
    .filter(isEdited)
    .map((old) => [old, successorOf(old, page)] as const);
  draw();
  for (const [old, successor] of edited) {
    const field = successor();
    if (field) Object.assign(field, { value: old.value, checked: 'checked' in old && old.checked });
  }
  if (wasLost) document.querySelector('h1')?.focus({ preventScroll: true });
  else refocus();
}
