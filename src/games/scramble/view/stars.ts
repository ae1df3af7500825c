import { svg } from '../../../ui/dom.ts';
import { fill } from '../../../ui/text.ts';
import copy from '../copy/scramble.json';

/** An eight-pointed star. */
const STAR =
  'M12 0 14.5 5.9 20.5 3.5 18.1 9.5 24 12 18.1 14.5 20.5 20.5 14.5 18.1 12 24 9.5 18.1 3.5 20.5 5.9 14.5 0 12 5.9 9.5 3.5 3.5 9.5 5.9z';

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
