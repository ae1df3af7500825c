import { seededRandom } from '../../../core/random.ts';
import { h, withVars } from '../../../ui/dom.ts';
import { MEDALLION_SIZE, medallionStones } from '../rules/medallion.ts';
import './medallion.css';

/** `seed` gives each stone its tilt and shade, so a game's medallion is always the same. */
export function createMedallion(guessCount: number, seed: string, label: string): HTMLElement {
  const random = seededRandom(seed);
  const stones = medallionStones(guessCount).map((stone, index) =>
    withVars(h('i', { class: stone }), {
      wave: Math.floor(index / MEDALLION_SIZE) + (index % MEDALLION_SIZE),
      tilt: `${(random() * 9 - 4.5).toFixed(1)}deg`,
      wear: `${Math.round(random() * 13)}%`,
    }),
  );
  return h('div', { class: 'medallion', role: 'img', 'aria-label': label }, stones);
}
