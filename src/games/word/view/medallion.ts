import { seededRandom } from '../../../core/random.ts';
import { h, withVars } from '../../../ui/dom.ts';
import { MEDALLION_SIZE, medallionStones } from '../rules/medallion.ts';
import './medallion.css';

const WAVE_STEP_MS = 45;

/** `seed` gives each stone its tilt and shade, so a game's medallion is always the same. */
export function createMedallion(guessCount: number, seed: string, label: string): HTMLElement {
  const random = seededRandom(seed);
  const stones = medallionStones(guessCount).map((stone, index) =>
    withVars(h('i', { class: index % 2 ? `${stone} other` : stone }), {
      place: `${Math.floor(index / MEDALLION_SIZE) + 1}/${(index % MEDALLION_SIZE) + 1}`,
      tilt: `${(random() * 9 - 4.5).toFixed(1)}deg`,
      wear: `${Math.round(random() * 13)}%`,
    }),
  );
  return h('div', { class: 'medallion', role: 'img', 'aria-label': label }, stones);
}

/**
 * Takes the stones out, and gives a function that lets them fall a diagonal at a time: styling all
 * 81 at once would stall a slow phone.
 */
export function liftMedallion(medallion: HTMLElement): () => void {
  const stones = [...medallion.children];
  medallion.replaceChildren();
  return () =>
    stones.forEach((stone, index) => {
      const diagonal = Math.floor(index / MEDALLION_SIZE) + (index % MEDALLION_SIZE);
      setTimeout(() => medallion.append(stone), diagonal * WAVE_STEP_MS);
    });
}
