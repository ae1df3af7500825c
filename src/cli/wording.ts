import type { ChangedDay } from '../maker/schedule/plan.ts';

const MAX_DAYS_SHOWN = 7;

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? noun : plural}`;
}

export function someOf(words: readonly string[], limit = 40): string {
  const more = words.length > limit ? ` and ${count(words.length - limit, 'more', 'more')}` : '';
  return words.slice(0, limit).join(', ') + more;
}

/** The path as it must be typed in a shell. */
export const quoted = (path: string): string => (/^[\w./:\\-]+$/.test(path) ? path : `"${path}"`);

export function describeForced(changes: ChangedDay[]): string[] {
  if (changes.length === 0) return [];
  const earlier = changes.slice(0, -MAX_DAYS_SHOWN);
  const span = `${count(earlier.length, 'day')} from ${earlier[0]?.day} to ${earlier.at(-1)?.day}`;
  return [
    `--force changed ${count(changes.length, 'day')} that players may already have:`,
    ...(earlier.length > 0 ? [`  ${span}`] : []),
    ...changes
      .slice(-MAX_DAYS_SHOWN)
      .map(
        ({ day, before = 'no puzzle', after = 'no puzzle' }) => `  ${day} ${before} -> ${after}`,
      ),
  ];
}

export const NO_DICTIONARY =
  'This language has no dictionary here, so only the answers are accepted as guesses. ' +
  'For a fair game, add one: tessera-game words import FILE --guesses';
