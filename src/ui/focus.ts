type Field = HTMLInputElement | HTMLSelectElement;

const labelOf = (control: Element): string =>
  control.getAttribute('aria-label') ?? ((control as Field).labels?.[0] ?? control).textContent;

/** Gives a search for the control that a redraw has put in this one's place. */
export function successorOf<E extends HTMLElement>(old: E, page: ParentNode): () => E | undefined {
  // A control has no label once it has left the page.
  const label = labelOf(old);
  return () => [...page.querySelectorAll<E>(old.localName)].find((one) => labelOf(one) === label);
}

/** Gives a way back to the focused control, should a redraw replace it. Failing that, the heading. */
export function markFocus(page: ParentNode): () => void {
  const old = document.activeElement as HTMLElement | null;
  if (!old || old === document.body) return () => {};
  const successor = successorOf(old, page);
  return () => {
    if (old.isConnected || document.activeElement !== document.body) return;
    const next = successor() ?? document.querySelector('h1');
    next?.focus({ preventScroll: true });
    if (old instanceof HTMLInputElement && next instanceof HTMLInputElement && next.type === 'text')
      next.setSelectionRange(old.selectionStart, old.selectionEnd);
  };
}
