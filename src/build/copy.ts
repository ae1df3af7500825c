import { existsSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin } from 'vite';
import type { BrandBase } from '../maker/game-folder.ts';

type Copy = Record<string, string | Record<string, string>>;

/** An English copy file. Its translations stand beside it as `<name>.<language>.json`. */
const COPY_FILE = /\/src\/.*\/copy\/[\w-]+\.json$/;

const readJson = (path: string): Copy =>
  existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};

/** A copy file in the brand's language, with the brand's replacements and its own words. */
export function loadCopy(path: string, brand: BrandBase): Copy {
  const name = basename(path, '.json');
  const language = brand.language.code.split('-')[0];
  const copy = { ...readJson(path), ...readJson(path.replace(/json$/, `${language}.json`)) };
  for (const [fullKey, text] of Object.entries(brand.copy)) {
    const [file, key = '', form] = fullKey.split('.');
    const usual = copy[key];
    if (file !== name || usual === undefined) continue;
    if (typeof usual === 'string' || typeof text !== 'string') copy[key] = text;
    else copy[key] = form ? { ...usual, [form]: text } : { other: text };
  }
  const words: Record<string, string | number> = {
    ...brand.tileWords,
    name: brand.name,
    length: brand.wordLength,
    tries: brand.tries,
  };
  return JSON.parse(JSON.stringify(copy), (_, value: unknown) =>
    typeof value === 'string'
      ? value.replace(/\{@(\w+)\}/g, (whole, word: string) => String(words[word] ?? whole))
      : value,
  );
}

export function copyPlugin(brand: BrandBase): Plugin {
  return {
    name: 'tessera:copy',
    enforce: 'pre',
    load: { filter: { id: COPY_FILE }, handler: (id) => JSON.stringify(loadCopy(id, brand)) },
  };
}
