import { h, withVars } from '../../ui/dom.ts';
import './emblem.css';

const STONES: Record<string, string> = { '#': 'light', o: 'accent', '.': 'ground' };

/** A game's small mosaic, on its band colour. */
export function emblem({
  emblem: rows,
  band,
}: {
  emblem: readonly string[];
  band: string;
}): HTMLElement {
  const stones = [...rows.join('')].map((mark, at) =>
    withVars(h('i', { class: STONES[mark] }), { tilt: `${((at * 7) % 9) - 4}deg` }),
  );
  return withVars(h('span', { class: 'emblem', 'aria-hidden': 'true' }, stones), {
    across: rows.length,
    band: `var(${band})`,
  });
}
