import { svg } from '../../../ui/dom.ts';
import { animate } from '../../../ui/motion.ts';

const RINGS = 5;
const HEXAGON = 'm-.45-.78h.9l.45.78-.45.78h-.9l-.45-.78z';
const GROUT = 'M0-10.3l8.9 5.15v10.3L0 10.3l-8.9-5.15v-10.3z';
const LAYING_MS = 1000;

export interface Rosette {
  el: SVGElement;
  /** Shows that share of the stones as laid. With `fall`, the new ones drop into place. */
  lay(share: number, fall: boolean): void;
}

/** Six petals: `step` counts along one side of a ring from its corner. */
function colourOf(ring: number, step: number): string {
  if (ring === 0) return 'gold';
  if (ring === 1) return 'terracotta';
  if (ring === RINGS) return step === 0 ? 'gold' : 'terracotta';
  if (step === 0) return 'set';
  return ring === 4 && step === 2 ? 'gold' : 'stone-light';
}

/** Each stone's place, spiralling out from the centre. */
function spiral(): { x: number; y: number; colour: string }[] {
  const corner = (side: number, ring: number): [number, number] => {
    const angle = (side * Math.PI) / 3;
    return [Math.sin(angle) * ring * Math.sqrt(3), -Math.cos(angle) * ring * Math.sqrt(3)];
  };
  const stones = [{ x: 0, y: 0, colour: colourOf(0, 0) }];
  for (let ring = 1; ring <= RINGS; ring++) {
    for (let at = 0; at < 6 * ring; at++) {
      const [side, step] = [Math.floor(at / ring), at % ring];
      const [[x, y], [dx, dy]] = [corner(side, ring), corner(side + 2, step)];
      stones.push({ x: x + dx, y: y + dy, colour: colourOf(ring, step) });
    }
  }
  return stones;
}

const PLACES = spiral();
/** One path for every bed, which keeps a new board quick to draw. */
const BEDS = PLACES.map(({ x, y }) => `M${x} ${y}${HEXAGON}`).join('');

/** A mosaic of 91 hexagons that is laid as a board's points are found. */
export function createRosette(): Rosette {
  const el = svg(
    'svg',
    { class: 'rosette', viewBox: '-9.2 -10.6 18.4 21.2', 'aria-hidden': 'true' },
    svg('path', { class: 'grout', d: GROUT }),
    svg('path', { class: 'beds', d: BEDS }),
  );
  let laid = 0;

  return {
    el,
    lay(share, fall) {
      const all = PLACES.length;
      const count = share < 1 ? Math.min(Math.ceil(share * all), all - 1) : all;
      PLACES.slice(laid, count).forEach(({ x, y, colour }, at) => {
        const stone = svg('path', { d: `M0 0${HEXAGON}` });
        stone.style.fill = `var(--${colour})`;
        const tilt = (((laid + at) * 7) % 9) - 4;
        el.append(svg('g', { transform: `translate(${x} ${y}) rotate(${tilt})` }, stone));
        if (!fall) return;
        const delay = at * Math.min(45, LAYING_MS / (count - laid));
        const transform = ['translateY(-2.4px) rotate(-50deg) scale(1.9)', 'scale(.86)', 'none'];
        const timing = { duration: 380, delay, easing: 'ease-in', fill: 'backwards' } as const;
        animate(stone, { transform, opacity: [0, 1, 1], offset: [0, 0.7, 1] }, timing);
      });
      laid = Math.max(laid, count);
    },
  };
}
