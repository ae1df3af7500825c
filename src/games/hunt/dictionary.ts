import { wordLookup } from '../../core/word-pack.ts';
import dictionaryUrl from './data/accepted.txt?url';

export type IsWord = (word: string) => boolean;

let loading: Promise<IsWord | null> | undefined;

async function download(): Promise<IsWord> {
  const response = await fetch(dictionaryUrl);
  const packed = await response.text();
  // A host or a captive portal may answer with a page of its own.
  if (!response.ok || !/^[A-Za-z\r\n]+$/.test(packed)) throw new Error('Not the dictionary.');
  return wordLookup(packed);
}

/** Every word that the shelf's games accept, or null if it cannot be had; the next call retries. */
export function loadDictionary(): Promise<IsWord | null> {
  return (loading ??= download().catch(() => {
    loading = undefined;
    return null;
  }));
}
