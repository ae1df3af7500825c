import type { CatalogEntry } from '../core/catalog-entry.ts';
import { h, withVars } from '../ui/dom.ts';
import './emblem.css';

const STONES: Record<string, string> = { '#': 'light', o: 'accent', '.': 'ground' };

/** A game's small mosaic, on its band colour. */
export function emblem(game: Pick<CatalogEntry, 'emblem' | 'band'>): HTMLElement {
  const rows = game.emblem;
  const stone = (mark: string, at: number): HTMLElement =>
    withVars(h('i', { class: STONES[mark] ?? 'light' }, !STONES[mark] && mark), {
      tilt: `${((at * 7) % 9) - 4}deg`,
    });
  const across = Math.max(...rows.map((row) => row.length));
  const isHoneycomb = rows.some((row) => row.length < across);
  const el = h(
    'span',
    { class: isHoneycomb ? 'emblem honeycomb' : 'emblem', 'aria-hidden': 'true', translate: 'no' },
    rows.map((row, y) =>
      h(
        'span',
        {},
        [...row].map((mark, x) => stone(mark, y * across + x)),
      ),
    ),
  );
  return withVars(el, { across, band: `var(${game.band})` });
}
