import { isOffensiveName } from './offensive.ts';
import { oneLine } from './one-line.ts';

export const NAME_LIMIT = 24;

/** A name or hint as a link carries it: one line, no direction overrides, and nothing offensive. */
export function cleanText(text: string, limit: number, language: string): string {
  const kept = oneLine(text, limit);
  return isOffensiveName(kept, language) ? '' : kept;
}

export const cleanName = (name: string, language: string): string =>
  cleanText(name, NAME_LIMIT, language);
