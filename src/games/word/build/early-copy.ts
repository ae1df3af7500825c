import { join } from 'node:path';
import type { Plugin } from 'vite';
import { loadCopy } from '../../../build/copy.ts';
import { packageRoot } from '../../../build/package-root.ts';
import type { BrandBase } from '../../../maker/game-folder.ts';

const MODULE = 'virtual:early-copy';

const KEYS = {
  play: ['blank', 'empty', 'set', 'near', 'out'],
  today: ['number', 'preview'],
};

/** Gives the first page's script its few strings: a copy file would come whole. */
export function earlyCopyPlugin(brand: BrandBase): Plugin {
  function exportOf([file, keys]: [string, string[]]): string {
    const copy = loadCopy(join(packageRoot, `src/games/word/copy/${file}.json`), brand);
    const early = Object.fromEntries(keys.map((key) => [key, copy[key]]));
    return `export const ${file} = ${JSON.stringify(early)};`;
  }
  return {
    name: 'tessera:early-copy',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load: (id) => (id === `\0${MODULE}` ? Object.entries(KEYS).map(exportOf).join('\n') : null),
  };
}
