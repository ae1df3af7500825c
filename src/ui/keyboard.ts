import { settings } from '../store/settings.ts';
import copy from './copy/ui.json';
import { h, setAttribute, withVars } from './dom.ts';
import { BACKSPACE, icon } from './icons.ts';
import './keyboard.css';
import { upper } from './text.ts';

export interface Keyboard {
  el: HTMLElement;
  /** Shows each letter's state, and says it in the key's label. */
  update(states: ReadonlyMap<string, string>, names: Record<string, string>): void;
  /** Sinks a key for physical typing, until any key comes up. */
  press(key: string): void;
}

/** A click this soon after a pointer is that same tap, which has already typed. */
const ECHO_MS = 500;

export function createKeyboard(
  rows: readonly string[],
  onKey: (key: string) => void,
  signal: AbortSignal,
): Keyboard {
  const keys = new Map<string, HTMLElement>();
  const wide = ['enter', 'backspace'];
  if (settings.get().swapKeys) wide.reverse();
  let pointerAt = -Infinity;

  function makeKey(key: string): HTMLElement {
    const face = key === 'backspace' ? icon(BACKSPACE) : key === 'enter' ? copy.enter : key;
    const label = key === 'backspace' ? copy.backspace : key === 'enter' ? copy.enter : upper(key);
    const button = h('button', { class: 'key stone', 'data-key': key, 'aria-label': label }, face);
    keys.set(key, button);
    return button;
  }

  const keyAt = ({ target }: Event): string | undefined =>
    (target as Element).closest<HTMLElement>('[data-key]')?.dataset.key;
  const press = (key: string): void => keys.get(key)?.classList.add('down');
  const release = (): void => keys.forEach((key) => key.classList.remove('down'));

  const layout = rows.map((row, index) =>
    index < rows.length - 1 ? [...row] : [wide[0]!, ...row, wide[1]!],
  );
  const el = h(
    'div',
    {
      class: 'keyboard',
      role: 'group',
      'aria-label': copy.keyboard,
      translate: 'no',
      // Typing on the way down keeps both of two overlapping thumbs' letters.
      onpointerdown(event: PointerEvent) {
        const key = keyAt(event);
        pointerAt = event.timeStamp;
        if (!key || event.button) return;
        press(key);
        onKey(key);
      },
      onpointerup: (event: Event) => (pointerAt = event.timeStamp),
      onmousedown: (event: Event) => event.preventDefault(),
      onclick(event: Event) {
        const key = keyAt(event);
        const byKeyboard = key && keys.get(key) === document.activeElement;
        if (key && (byKeyboard || event.timeStamp - pointerAt > ECHO_MS)) onKey(key);
      },
    },
    layout.map((row) => h('div', {}, row.map(makeKey))),
  );
  const across = layout.map((row, index) => row.length + (index < rows.length - 1 ? 0 : 1));
  withVars(el, { across: Math.max(...across) });
  for (const type of ['keyup', 'pointerup', 'pointercancel', 'blur']) {
    addEventListener(type, release, { signal });
  }

  return {
    el,
    press,
    update(states, names) {
      for (const [letter, key] of keys) {
        const state = states.get(letter);
        if (state === key.dataset.state) continue;
        setAttribute(key, 'data-state', state);
        setAttribute(key, 'aria-label', upper(letter) + (state ? `, ${names[state]}` : ''));
      }
    },
  };
}
