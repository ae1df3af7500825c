type Field = HTMLInputElement | HTMLSelectElement;

const labelOf = (control: Element): string =>
  control.getAttribute('aria-label') ?? ((control as Field).labels?.[0] ?? control).textContent;

const isEdited = (field: Field): boolean =>
  field instanceof HTMLSelectElement
    ? field.selectedIndex > 0
    : field.type === 'checkbox'
      ? field.checked !== field.defaultChecked
      : field.type !== 'file' && field.value !== field.defaultValue;

/** Redraws, and gives each control its typing and its focus back. The heading takes a lost focus. */
export function keepingFocus(page: HTMLElement, draw: () => void): void {
  const focused = document.activeElement as HTMLElement | null;
  const edited = [...page.querySelectorAll<Field>('input, select')].filter(isEdited);
  // A control has no label once it has left the page.
  const labels = new Map([...edited, focused].map((old) => [old, old && labelOf(old)]));
  draw();
  const successor = <E extends HTMLElement>(old: E): E | undefined =>
    [...page.querySelectorAll<E>(old.localName)].find((one) => labelOf(one) === labels.get(old));
  for (const old of edited) {
    const field = successor(old);
    if (field) Object.assign(field, { value: old.value, checked: 'checked' in old && old.checked });
  }
  if (!focused || (focused.isConnected && focused !== document.body)) return;
  const next = successor(focused) ?? document.querySelector('h1');
  next?.focus({ preventScroll: true });
  if (
    focused instanceof HTMLInputElement &&
    next instanceof HTMLInputElement &&
    next.type === 'text'
  ) {
    next.setSelectionRange(focused.selectionStart, focused.selectionEnd);
  }
}
