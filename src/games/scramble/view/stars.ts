import { svg } from '../../../ui/dom.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/scramble.json';

/** An eight-pointed star: two squares, one turned. */
const STAR = 'M12 0l3.5 3.5h5v5L24 12l-3.5 3.5v5h-5L12 24l-3.5-3.5h-5v-5L0 12l3.5-3.5v-5h5z';

export const stars = (earned: number): SVGElement =>
  svg(
    'svg',
    {
      class: 'nine-stars',
      viewBox: '-1 -1 82 26',
      role: 'img',
      'aria-label': fill(copy.stars, { n: earned }),
    },
    [0, 1, 2].map((at) =>
      svg('path', { d: STAR, class: at < earned && 'earned', transform: `translate(${at * 28})` }),
    ),
  );
