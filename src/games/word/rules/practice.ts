import type { Random } from '../../../core/random.ts';

export const RECENT_WORDS = 40;
export const DAYS_AHEAD = 30;
/** Exclusions give way rather than leave fewer words than this to draw from. */
const FEWEST_CHOICES = 2;

/**
 * Draws a practice word. `coming` starts with today's word and `recent` ends with the latest
 * practice word. With a short list the farthest exclusions go first, and today's last.
 */
export function pickPracticeWord(
  answers: readonly string[],
  coming: readonly string[],
  recent: readonly string[],
  random: Random,
): string {
  const choices = new Set(answers);
  if (choices.size > 1) choices.delete(coming[0] ?? '');
  if (choices.size > 1) choices.delete(recent.at(-1) ?? '');
  const fewest = Math.max(FEWEST_CHOICES, Math.min(10, Math.floor(choices.size / 3)));
  for (let step = 1; step <= Math.max(RECENT_WORDS, DAYS_AHEAD); step++) {
    for (const word of [coming[step], recent.at(-step)]) {
      if (word && choices.size > fewest) choices.delete(word);
    }
  }
  return [...choices][Math.floor(random() * choices.size)]!;
}
