import copy from './copy/ui.json';
import { h, withVars } from './dom.ts';
import { BACKSPACE, icon } from './icons.ts';
import { upper } from './text.ts';

function keyMarkup(key: string): HTMLElement {
  const face = key === 'backspace' ? icon(BACKSPACE) : key === 'enter' ? copy.enter : key;
  const label = key === 'backspace' ? copy.backspace : key === 'enter' ? copy.enter : upper(key);
  return h('button', { class: 'key stone', 'data-key': key, 'aria-label': label }, face);
}

/** An on-screen keyboard. keyboard.ts makes every such one type. */
export function keyboardMarkup(rows: readonly string[]): HTMLElement {
  const isLast = (index: number): boolean => index === rows.length - 1;
  const layout = rows.map((row, index) =>
    isLast(index) ? ['enter', ...row, 'backspace'] : [...row],
  );
  const el = h(
    'div',
    { class: 'keyboard', role: 'group', 'aria-label': copy.keyboard, translate: 'no' },
    layout.map((row) => h('div', {}, row.map(keyMarkup))),
  );
  return withVars(el, {
    across: Math.max(...layout.map((row, index) => row.length + Number(isLast(index)))),
  });
}
