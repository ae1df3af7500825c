import { svg } from './dom.ts';

/** A decorative line icon from a path on a 24-unit grid. */
export const icon = (path: string): SVGElement =>
  svg(
    'svg',
    { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svg('path', { d: path }),
  );

export const CLOSE = 'M6 6l12 12M18 6 6 18';
export const BACK = 'M14 5l-7 7 7 7';
export const FORWARD = 'M10 5l7 7-7 7';
export const HELP = 'M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.3-1.5 2.3m0 4v.5';
export const SHELF = 'M4 4h6v6H4zm0 10h6v6H4zm10 0h6v6h-6zm3-11 4 4-4 4-4-4z';
export const SHARE = 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8';
export const COPY = 'M9 9h11v11H9zM5 15H4V4h11v1';
export const BACKSPACE = 'M9 5h12v14H9l-7-7zm3 4 6 6m0-6-6 6';
export const ARCHIVE = 'M4 6h16v14H4zm0 5h16M8 3v4m8-4v4';
export const PEOPLE = 'M6 5h6v6H6zM3 20v-5h12v5m1-15h3v6h-3m3 4h3v5';
