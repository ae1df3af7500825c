import { isOffensiveName, offendingWord } from './offensive.ts';
import { oneLine } from './one-line.ts';

export const NAME_LIMIT = 24;

/**
 * A name or hint as a link carries it: one line, no direction overrides, and nothing offensive.
 * A field with more room than a name holds a sentence, which is judged by whole words.
 */
export function cleanText(text: string, limit: number, language: string): string {
  const kept = oneLine(text, limit);
  const judge = limit > NAME_LIMIT ? offendingWord : isOffensiveName;
  return judge(kept, language) ? '' : kept;
}

export const cleanName = (name: string, language: string): string =>
  cleanText(name, NAME_LIMIT, language);
