import { setAttribute } from './dom.ts';
import './keyboard.css';
import { actOnPress } from './taps.ts';
import { upper } from './text.ts';
import { sendKey, sinkKey } from './typing.ts';

const keysIn = (within: ParentNode): NodeListOf<HTMLElement> =>
  within.querySelectorAll('[data-key]');

/** Makes every on-screen keyboard type, and sink each key while it is held. */
export function startKeyboards(): void {
  actOnPress(document, '[data-key]', (key) => {
    sinkKey(key.dataset.key!);
    sendKey(key.dataset.key!);
  });
  for (const type of ['keyup', 'pointerup', 'pointercancel', 'blur', 'click']) {
    addEventListener(type, () =>
      document.querySelectorAll('.key.down').forEach((key) => key.classList.remove('down')),
    );
  }
}

/** Puts Backspace on the left and Enter on the right. */
export function swapWideKeys(within: ParentNode): void {
  const row = within.querySelector('[data-key=enter]')!.parentElement!;
  const [first, last] = [row.firstElementChild!, row.lastElementChild!];
  row.prepend(last);
  row.append(first);
}

/** Shows each letter's state, and says it in the key's label. */
export function markKeys(
  within: ParentNode,
  states: ReadonlyMap<string, string>,
  names: Record<string, string>,
): void {
  for (const key of keysIn(within)) {
    const letter = key.dataset.key!;
    const state = states.get(letter);
    if (state === key.dataset.state) continue;
    setAttribute(key, 'data-state', state);
    setAttribute(key, 'aria-label', upper(letter) + (state ? `, ${names[state]}` : ''));
  }
}
