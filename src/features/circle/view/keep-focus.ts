const labelOf = (control: Element): string =>
  control.getAttribute('aria-label') ??
  ((control as HTMLInputElement).labels?.[0] ?? control).textContent;

/** Redraws, and gives the focus back to the same control, or to the heading if that has gone. */
export function keepingFocus(page: HTMLElement, draw: () => void): void {
  const before = document.activeElement;
  draw();
  if (!before || (before.isConnected && before !== document.body)) return;
  const alike = page.querySelectorAll<HTMLElement>(before.localName);
  const same = [...alike].find((control) => labelOf(control) === labelOf(before));
  (same ?? document.querySelector('h1'))?.focus({ preventScroll: true });
}
