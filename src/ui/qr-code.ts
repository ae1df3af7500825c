import { encode } from 'uqr';
import { svg } from './dom.ts';
import './page.css';

export function qrCode(text: string, label: string): SVGElement {
  const { data, size } = encode(text, { border: 4, ecc: 'L', boostEcc: true });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return svg(
    'svg',
    { class: 'qr', viewBox: `0 0 ${size} ${size}`, role: 'img', 'aria-label': label },
    svg('path', { d: squares.join('') }),
  );
}
