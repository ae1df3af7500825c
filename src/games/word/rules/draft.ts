import { BLANK } from '../../../core/language.ts';

export const isFull = (draft: string, length: number): boolean =>
  draft.length === length && !draft.includes(BLANK);

/** The row being typed, after a key other than Enter. In a full row a letter replaces the first blank. */
export function typed(draft: string, key: string, length: number): string {
  if (key === 'backspace') return draft.slice(0, -1);
  const at = draft.length < length ? draft.length : draft.indexOf(BLANK);
  return at < 0 ? draft : draft.slice(0, at) + key + draft.slice(at + 1);
}
