/** A whole number of up to four figures, or null. */
export function readCount(text: string): number | null {
  const digits = text.normalize('NFKC').trim();
  return /^\d{1,4}$/.test(digits) ? Number(digits) : null;
}

/** Seconds from `52`, `52s`, `0:52`, `1.37` or `1:02:03`, or null. */
export function readClock(text: string): number | null {
  const clock = text.normalize('NFKC').trim().replace(/ ?s$/i, '');
  if (!/^(?:\d{1,5}|\d{0,4}(?:[:.][0-5]\d){1,2})$/.test(clock)) return null;
  return secondsOf(clock);
}

export const secondsOf = (clock: string): number =>
  clock.split(/[:.]/).reduce((sum, part) => sum * 60 + Number(part), 0);
