import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';
import type { BrandBase } from '../maker/game-folder.ts';
import { lengthsOf } from '../maker/spelling.ts';

type Copy = Record<string, string | Record<string, string>>;

/** An English copy file. */
const COPY_FILE = /\/src\/.*\/copy\/[\w-]+\.json$/;

/** A text with the brand's own words in place of `{@name}` and its like. */
export function withBrandWords(text: string, brand: BrandBase): string {
  const words: Record<string, string | number> = {
    ...brand.tileWords,
    name: brand.name,
    length: lengthsOf(brand),
    tries: brand.tries,
  };
  return text.replace(/\{@(\w+)\}/g, (whole, word: string) => String(words[word] ?? whole));
}

/** A copy file in the brand's language, with the brand's replacements and its own words. */
export function loadCopy(path: string, brand: BrandBase): Copy {
  const name = basename(path, '.json');
  const copy: Copy = JSON.parse(readFileSync(path, 'utf8'));
  for (const [fullKey, text] of Object.entries(brand.copy)) {
    const [file, key = '', form] = fullKey.split('.');
    const usual = copy[key];
    if (file !== name || usual === undefined) continue;
    if (typeof usual === 'string' || typeof text !== 'string') copy[key] = text;
    else copy[key] = form ? { ...usual, [form]: text } : { other: text };
  }
  return JSON.parse(JSON.stringify(copy), (_, value: unknown) =>
    typeof value === 'string' ? withBrandWords(value, brand) : value,
  );
}

export function copyPlugin(brand: BrandBase): Plugin {
  return {
    name: 'tessera:copy',
    enforce: 'pre',
    load: { filter: { id: COPY_FILE }, handler: (id) => JSON.stringify(loadCopy(id, brand)) },
  };
}
