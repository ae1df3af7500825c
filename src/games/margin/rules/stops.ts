import type { Range } from './margin.ts';
import type { End } from './typed-range.ts';

// How a range moves along a slider. Its ends here are places among the slider's stops, not values.

/** An end that passes the other takes it along. */
export function withEndAt({ from, to }: Range, end: End, stop: number): Range {
  return end === 'from'
    ? { from: stop, to: Math.max(to, stop) }
    : { from: Math.min(from, stop), to: stop };
}

/** The range moved whole, as far as the slider lets it keep its width. */
export function shifted({ from, to }: Range, by: number, lastStop: number): Range {
  const shift = Math.min(Math.max(by, -from), lastStop - to);
  return { from: from + shift, to: to + shift };
}

export const nearerEnd = ({ from, to }: Range, stop: number): End =>
  stop < (from + to) / 2 ? 'from' : 'to';

/** A drag carries a range whole when it starts well inside one that has room to move. */
export function gripAt(range: Range, stop: number, lastStop: number): End | 'both' {
  const width = range.to - range.from;
  const inside = Math.abs(stop - (range.from + range.to) / 2) < width * 0.35;
  return inside && width < lastStop * 0.7 ? 'both' : nearerEnd(range, stop);
}
